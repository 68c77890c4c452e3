import { describe, expect, test } from 'vitest';
import { playersVersion } from '../../testing/players-version.js';
import { Scene } from '../../testing/scene.js';
import { rollsToldBy } from './journal.js';

const first = (initiative) => ({ script: { rolls: { initiative: [initiative] } } });
/** In either game `ana` acts first, and her throw hits on 11, and misses on 3. */
const SHEETS = {
  'espacio-salvaje': { ana: { actions: 12, vac: 7, vdc: 5 }, foe: () => ({ actions: 1, vac: 0, vdc: 5 }) },
  '12plus': {
    ana: { reflexes: 2, constitution: 5, power: 5, ...first(12) },
    foe: (nth) => ({ reflexes: 1, constitution: 5, power: 5, defense: 12, ...first(nth) }),
  },
};

describe.each(Object.keys(SHEETS))("in %s, a real-dice player's blast", (ruleset) => {
  const { ana, foe } = SHEETS[ruleset];
  const weapons = [{ id: 'grenade', damage: '5d6', range: 30, blast: 3 }];
  function thrownAt(...foes) {
    const combatants = [
      { id: 'ana', team: 'crew', control: 'person', dice: 'real', at: [0, 0], weapons, ...ana },
      ...foes.map((more, nth) => ({ team: 'foes', at: [6, nth], ...foe(nth + 1), ...more })),
    ].map((each) => ({ ...each, hp: 50 }));
    return new Scene({ ruleset, combatants }).play({ do: 'attack', at: [6, 0] }, 11);
  }
  const LURKER = { id: 'lurker', hidden: true };
  const last = ({ fight }, purpose) => fight.rolls().findLast((roll) => roll.purpose === purpose);

  test('that hits only the unseen keeps its damage, which is corrected in secret', () => {
    const scene = thrownAt(LURKER);
    const { id, by, total } = last(scene, 'damage');
    expect(by).toBe('ana');
    scene.fight.correct(last(scene, 'attack').id, 12);
    expect(scene.who('lurker').hp).toBe(50 - total);
    const seen = JSON.stringify(playersVersion(scene.fight));
    scene.fight.correct(id, 6);
    expect(scene.who('lurker').hp).toBe(50 - 6);
    expect(JSON.stringify(playersVersion(scene.fight))).toBe(seen);
  });

  test("keeps the app's damage once its thrower has the app's dice", () => {
    const scene = thrownAt(LURKER);
    const { total } = last(scene, 'damage');
    scene.fight.handOver(['ana'], { dice: 'app' });
    scene.fight.correct(last(scene, 'attack').id, 12);
    expect([scene.who('lurker').hp, scene.all('supplied')]).toEqual([50 - total, []]);
  });

  test("is offered for correction from each victim's lines", () => {
    const { fight } = thrownAt(LURKER, { id: 'bo' }).play(19);
    const offered = fight.events.flatMap(({ type }, place) =>
      ['blast', 'attack', 'damage', 'round-started'].includes(type)
        ? `${type} ${rollsToldBy(fight.rolls(), fight.events, place).map(({ total }) => total)}`
        : [],
    );
    expect(offered).toEqual([
      'round-started ',
      'blast 11',
      'attack 11',
      'attack 11',
      'damage 19',
      'damage 19',
    ]);
  });
});
