import { describe, expect, test } from 'vitest';
import { narrate, openFight } from '../index.js';
import { nextDice, PICTURES, picturesOf, standingOf } from '../testing/release-2.js';
import { released } from '../testing/released.js';

const release = released(2);

describe.each(release.saves)("the second release's save %s", (name) => {
  const open = () => openFight(release.text(`saves/${name}.save.json`));
  const expected = release.json(`saves/${name}.expected.json`);

  test('opens where it stopped with its dice and pictures, and again once saved anew', () => {
    for (const fight of [open(), openFight(open().save())]) {
      expect(standingOf(fight)).toMatchObject(expected.standing);
      expect(picturesOf(fight.save())).toEqual(PICTURES);
      for (const lang of ['es', 'en'])
        expect(JSON.stringify(narrate(fight.report(), lang))).not.toMatch(/undefined|NaN|\[object/);
      expect(nextDice(fight)).toBe(expected.nextDice);
    }
  });

  test('undoes through its correction to the start, and redoes to where it stopped', () => {
    const [fight, undone] = [open(), []];
    while (fight.canUndo) {
      fight.undo();
      undone.push(
        fight
          .report()
          .combatants.map(({ hp }) => hp)
          .join(' '),
      );
    }
    expect(undone).toEqual(expected.hitPointsAtEachUndo);
    for (const _step of undone) fight.redo();
    expect(standingOf(fight)).toMatchObject(expected.standing);
  });

  test('has its blast corrected again, and plays on with its doors as they were', () => {
    const fight = open();
    const hitPoints = () => fight.report().combatants.reduce((sum, { hp }) => sum + hp, 0);
    const [before, damage] = [hitPoints(), fight.rolls().at(-1)];
    fight.correct(damage.id, damage.total + 5);
    // It caught two.
    expect(hitPoints()).toBe(before - 2 * 5);
    const enemies = () => fight.report().combatants.slice(-3);
    for (let step = 0; step < 2000 && enemies().filter(({ out }) => out).length < 2; step++)
      fight.answer(fight.decision.id, fight.suggestion());
    // The last is behind the locked door.
    expect(enemies()).toMatchObject([{ out: true }, { out: true }, { hp: 60 }]);
  });
});

describe("the second release's corrections", () => {
  const open = (name) => openFight(release.text(`corrections/${name}.save.json`));

  test.each(['espacio-salvaje', '12plus'])(
    '%s: a blast that did 23 to someone unseen keeps it, or takes 6',
    (game) => {
      const fight = open(`${game}-unseen-blast`);
      const lurker = () => fight.report().combatants[1].hp;
      const [attack, damage] = fight.rolls().slice(-2);
      expect(damage).toMatchObject({ by: 'ana', purpose: 'damage', total: 23 });
      fight.correct(attack.id, 12);
      expect(lurker()).toBe(50 - 23);
      fight.undo();
      fight.correct(damage.id, 6);
      expect(lurker()).toBe(50 - 6);
    },
  );

  test("an initiative corrected to 2 after a switch to the app's dice is listed, and can be corrected again", () => {
    const fight = open('12plus-switched-dice');
    const totals = () => fight.rolls().map(({ total }) => total);
    expect(totals()).toEqual([12, 2]);
    fight.correct(2, 5);
    expect(totals()).toEqual([12, 5]);
  });
});
