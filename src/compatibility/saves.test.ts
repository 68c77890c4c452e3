import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { loadEncounter, narrate, openFight, runFight } from '../index.js';
import { KEPT_SAVES, keptJson, keptText, promisedPart } from '../testing/release-1.js';

function expectAt(fight, { decision, report }) {
  expect({ decision: fight.decision }).toMatchObject({ decision });
  expect(promisedPart(fight.report())).toEqual(report);
}

describe.each(KEPT_SAVES)("the first release's save %s", (name) => {
  const open = () => openFight(keptText(`saves/${name}.save.json`));
  const expected = keptJson(`saves/${name}.expected.json`);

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

describe("the first release's seeded fights", () => {
  const CHANGES = {
    'as written': (combatant) => combatant,
    aggressive: (combatant) => ({ ...combatant, tactic: 'aggressive' }),
    'aggressive, no map': ({ at: _, ...combatant }) => ({ ...combatant, tactic: 'aggressive' }),
  };
  const AS_IT_WAS = { windUpMoves: false, ridersDouble: 'mount', pushDistance: 0 };
  /**
   * No house rule takes back a better `smart`: it finishes the wounded first, leaps less when it is winning, and uses
   * the run and the trample's longer reach. The fights where that shows are pinned all `aggressive` instead.
   */
  const SMART_IS_UNCHANGED = ['delay-cascade.yaml', 'delay.yaml', 'duel.yaml', 'joust.yaml'];
  const cases = [
    ['as written', keptJson('checksums.json')],
    ['aggressive', keptJson('checksums-12plus.json').aggressive],
    ...Object.entries(keptJson('checksums-aggressive.json')),
  ]
    .flatMap(([change, files]) =>
      Object.entries<string[]>(files).map(([file, sums]) => ({ file, change, sums })),
    )
    .filter(({ file, change }) => change !== 'as written' || SMART_IS_UNCHANGED.includes(file));

  it.each(cases)('$file, $change, keeps its checksums', ({ file, change, sums }) => {
    const written = parse(keptText(`encounters/${file}`));
    const encounter = loadEncounter({
      ...written,
      houseRules: { ...written.houseRules, ...(written.ruleset === '12plus' && AS_IT_WAS) },
      combatants: written.combatants.map(CHANGES[change]),
    });
    const checksum = (seed: number) =>
      createHash('sha256')
        .update(JSON.stringify(promisedPart(runFight(encounter, { seed }))))
        .digest('hex')
        .slice(0, 12);
    expect(sums.map((_, index) => checksum(index + 1))).toEqual(sums);
  });
});
