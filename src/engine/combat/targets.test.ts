import { expect, test } from 'vitest';
import { Scene } from '../../testing/scene.js';
import { enemiesOf, likelyTargets, nearestEnemy } from './targets.js';

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.altitude - b.altitude);

/** By a look at every one of them. The sort keeps the roster's order among equals. */
function nearestOf(some, from, count, perHp = 0) {
  const rank = (one) => Math.round(1e8 * (gap(from, one) + perHp * one.hp));
  return some.toSorted((a, b) => rank(a) - rank(b)).slice(0, count);
}

function expectTrueTargets({ state }) {
  for (const self of state.combatants.filter((_, place) => place % 6 === 0)) {
    const standing = state.combatants.filter((each) => !each.out && each.profile.team !== self.profile.team);
    const enemies = standing.every(({ hidden }) => hidden)
      ? standing
      : standing.filter(({ hidden }) => !hidden);
    const ids = (some) => some.map(({ id }) => id);
    expect(ids(enemiesOf(state, self))).toEqual(ids(enemies));
    expect(nearestEnemy(state, self)?.id).toBe(nearestOf(enemies, self, 1)[0]?.id);
    if (enemies.length > 8)
      expect(ids(likelyTargets(state, self))).toEqual(ids(nearestOf(enemies, self, 8, 0.01)));
  }
}

test.each([
  ['with positions', (x, y) => ({ at: [x, y] })],
  ['with none', () => ({})],
])('a crowd %s keeps its targets true through each change to its roster', (_, at) => {
  const line = (id, team, x) => ({ id, team, from: 'orc', count: 12, control: 'person', ...at(x, 0) });
  const late = { id: 'late', team: 'blue', from: 'orc', arrives: 9, ...at(1, 1) };
  const scene = new Scene({
    ruleset: '12plus',
    combatants: [line('a', 'red', 0), line('b', 'blue', 30), late],
  });
  const blues = Array.from({ length: 11 }, (_, index) => `b-${index + 1}`);
  const rulings = [
    { do: 'damage', targets: ['b-12'], amount: 9 },
    { do: 'damage', targets: ['b-1'], amount: 99 },
    { do: 'heal', targets: ['b-1'], amount: 1 },
    { do: 'move', target: 'b-11', ...(at().at ? { to: [2, 2] } : { altitude: 0 }) },
    { do: 'edit', targets: ['a-5'], changes: { team: 'blue' } },
    { do: 'add', combatant: { id: 'new', team: 'blue', from: 'orc', ...at(3, 3) } },
    { do: 'arrive', targets: ['late'] },
    { do: 'hide', targets: blues },
    { do: 'reveal', targets: ['b-2'] },
    { do: 'remove', targets: ['b-2', 'b-12', 'a-5', 'new', 'late'] },
  ];
  expectTrueTargets(scene.fight);
  for (const ruling of rulings) expectTrueTargets(scene.rule(ruling).fight);
});
