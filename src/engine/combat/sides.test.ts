import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../testing/random-encounters.js';
import { act, attempt, plays } from '../../testing/random-play.js';
import { Scene } from '../../testing/scene.js';
import { byTactic, Referee } from '../core/referee.js';
import { LineUp } from './line-up.js';
import { enemiesOf, likelyTargets, nearestEnemy } from './targets.js';

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.altitude - b.altitude);

/** By a look at every one of them. The sort keeps the roster's order among equals. */
function nearestOf(some, from, count, perHp = 0) {
  const rank = (one) => Math.round(1e8 * (gap(from, one) + perHp * one.hp));
  return some.toSorted((a, b) => rank(a) - rank(b)).slice(0, count);
}

test.each(['x', 'y', undefined])('a line-up along %s finds the nearest as they move and fall', (axis) => {
  const metres = axis ? fc.integer({ min: -6, max: 6 }) : fc.constant(0);
  const spot = fc.record({ x: metres, y: metres, altitude: fc.constantFrom(0, 0, 3), hp: fc.nat(3) });
  const steps = fc.array(fc.tuple(fc.nat(), fc.option(spot), spot), { minLength: 1 });
  const property = fc.property(fc.array(spot, { minLength: 30, maxLength: 40 }), steps, (spots, changes) => {
    const standing = spots.map((each, id) => ({ id, ...each }));
    const lineUp = new LineUp(standing, axis, 0.01);
    for (const [pick, change, from] of changes) {
      const place = pick % standing.length;
      if (change) lineUp.update(Object.assign(standing[place], change));
      else lineUp.remove(standing.splice(place, 1)[0]);
      expect(lineUp.nearest(from, 8)).toEqual(nearestOf(standing, from, 8, 0.01));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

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

/** The same play with six of each, which is a crowd. */
function crowded(play) {
  const { objectives, ...file } = play.file;
  return { ...play, file: { ...file, combatants: file.combatants.map((line) => ({ ...line, count: 6 })) } };
}

describe.each(GAMES)('through orders and rulings in %s', (game) => {
  const holds = (arbitrary, check) =>
    fc.assert(
      fc.property(arbitrary, (play) =>
        act(play, (fight, command) => {
          attempt(command, fight);
          check(fight);
        }),
      ),
      { seed: 1, numRuns: 15, endOnFailure: true },
    );
  const inTheOpen = plays(game).filter(({ file }) => !file.map);

  test('a crowd’s targets are those that a look at the whole roster gives', () => {
    holds(inTheOpen.map(crowded), expectTrueTargets);
  });

  test.each([
    ['a few', plays(game)],
    ['a crowd', inTheOpen.map(crowded)],
  ])('what is kept between decisions changes no decision of %s', (_, arbitrary) => {
    holds(arbitrary, ({ state, ruleset, decision }) => {
      if (!decision || decision.kind === 'roll' || decision.kind === 'ruling') return;
      // A copy has had nothing worked out about it.
      const afresh = new Referee(ruleset, structuredClone(state), undefined);
      expect(decision).toMatchObject(ruleset.advance(afresh));
      expect(byTactic(new Referee(ruleset, state, undefined), decision)).toEqual(byTactic(afresh, decision));
    });
  });
});
