import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { loadEncounter, narrate, openFight, runFight } from '../index.js';
import { promisedPart, released } from '../testing/released.js';

const release = released(1);

function expectAt(fight, { decision, report }) {
  expect({ decision: fight.decision }).toMatchObject({ decision });
  expect(promisedPart(fight.report())).toEqual(report);
}

describe.each(release.saves)("the first release's save %s", (name) => {
  const open = () => openFight(release.text(`saves/${name}.save.json`));
  const expected = release.json(`saves/${name}.expected.json`);

  it('opens where it stopped, and again once saved anew', () => {
    for (const fight of [open(), openFight(open().save())]) {
      expectAt(fight, expected);
      expect([fight.canUndo, fight.canRedo]).toEqual([expected.canUndo, expected.canRedo]);
      for (const lang of ['es', 'en'] as const)
        expect(JSON.stringify(narrate(fight.report(), lang))).not.toMatch(/undefined|NaN|\[object/);
    }
  });

  it('undoes to the start and redoes to the last entry', () => {
    const fight = open();
    while (fight.canUndo) fight.undo();
    while (fight.canRedo) fight.redo();
    expect(promisedPart(fight.report())).toEqual((expected.redone ?? expected).report);
  });

  // What a report hides (a guard, a wind-up, the tray, the generator) shows in what happens next.
  it('goes on as it would have, and plays to an end', () => {
    const fight = open();
    while (fight.canRedo) fight.redo();
    const before = promisedPart(fight.report()).events.length;
    for (const order of expected.next.orders) fight.answer(fight.decision.id, order);
    const { combatants, events } = promisedPart(fight.report());
    expect(events.slice(before)).toEqual(expected.next.events);
    expect(combatants).toEqual(expected.next.combatants);

    for (let step = 0; fight.decision && step < 2000; step++)
      fight.answer(fight.decision.id, fight.suggestion());
    expect(fight.report().result).not.toBe('in-progress');
  });
});

it("the first release's 12Plus fights go on with no backing up or climbing", () => {
  const save = JSON.parse(openFight(release.text('saves/12plus-windup-dive.save.json')).save());
  expect(save.encounter.rules.windUpMoves).toBe(false);
});

it.each(release.list('encounters'))("the first release's %s opens with everyone, and plays", (file) => {
  const text = release.text(`encounters/${file}`);
  const written = parse(text).combatants.reduce((sum, { count = 1 }) => sum + count, 0);
  const { combatants, result } = runFight(loadEncounter(text), { seed: 1 });
  expect(combatants).toHaveLength(written);
  expect(result).not.toBe('in-progress');
});
