import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generatorFor } from '../dice/random.js';
import { loadEncounter, simulate } from '../index.js';
import { estimate } from './estimate.js';
import { fightSeeds } from './trials/playout.js';

// The answers here are worked out from the rules by carrying probabilities forward, with none of the product's code.

const FIGHTS = 100_000;
const faces = (sides) => Array.from({ length: sides }, (_, face) => face + 1);
const totals = (count, sides, plus = 0) =>
  count === 0
    ? [plus]
    : totals(count - 1, sides, plus).flatMap((sum) => faces(sides).map((face) => sum + face));
const share = (list, holds) => list.filter(holds).length / list.length;
const OPPOSED = totals(3, 6).flatMap((mine) => totals(3, 6).map((theirs) => mine - theirs));
const beats = (mine, theirs) => share(OPPOSED, (dice) => dice + mine - theirs >= 1);

/**
 * A position is `[a's hp, b's hp, whether a has lent its next action]`. Each step of a round turns one position
 * into weighted others.
 */
function solve(start, steps) {
  let open = new Map([[`${start}`, 1]]);
  const sums = { a: 0, rounds: 0, squares: 0 };
  for (let round = 1; round <= 60; round++) {
    for (const step of steps) {
      const next = new Map();
      for (const [key, before] of open) {
        for (const [weight, [a, b, lent]] of step(key.split(',').map(Number))) {
          const chance = before * weight;
          if (a > 0 && b > 0) next.set(`${[a, b, lent]}`, (next.get(`${[a, b, lent]}`) ?? 0) + chance);
          else {
            sums.a += a > 0 ? chance : 0;
            sums.rounds += round * chance;
            sums.squares += round * round * chance;
          }
        }
      }
      open = next;
    }
  }
  return sums;
}

function blow(hit, damages, hurt) {
  const spread = [...new Set(damages)].map((damage) => [
    hit * share(damages, (each) => each === damage),
    Math.max(0, damage),
  ]);
  return (position) => [
    [1 - hit, position],
    ...spread.map(([weight, damage]) => [weight, hurt(position, damage)]),
  ];
}
const onA = ([a, b, lent], damage) => [a - damage, b, lent];
const onB = ([a, b, lent], damage) => [a, b - damage, lent];

function expectWithinFourSigma(result, { a, rounds, squares }) {
  expect(result.wins.a + result.wins.b).toBe(FIGHTS);
  expect(Math.abs(result.wins.a / FIGHTS - a)).toBeLessThan(4 * Math.sqrt((a * (1 - a)) / FIGHTS));
  // Two sigma reach to the end of an interval.
  const [{ chance, low, high }] = result.teams;
  expect(Math.abs(chance - a)).toBeLessThan(high - low);
  expect(high - low).toBeLessThan(2 * Math.sqrt((a * (1 - a)) / FIGHTS));
  expect(Math.abs(result.meanRounds - rounds)).toBeLessThan(4 * Math.sqrt((squares - rounds ** 2) / FIGHTS));
}

const benchmarkDuel = () => loadEncounter(readFileSync('fixtures/cases/benchmark-duel.yaml'));

test('the Espacio Salvaje reference duel comes out as the exact answer', async () => {
  const [blade, axe] = [totals(2, 6, -1), totals(2, 6, 1 - 2)];
  const strike = blow(beats(6, 5), blade, onB);
  const quick = ([a, b, lent]) => (lent ? [[1, [a, b, 0]]] : strike([a, b, 0]));
  const hit = beats(7, 6);
  const afterParry = blow(1 - beats(6, 7), axe, onA);
  const parried = ([a, b]) => [
    [1 - hit, [a, b, 0]],
    ...afterParry([a, b, 1]).map(([weight, to]) => [hit * weight, to]),
  ];
  // Seconds 3, 4, 6, 8, 9 and 12, where the quick one has acted first and has nothing left to parry with.
  const exact = solve([24, 24, 0], [quick, parried, quick, parried, quick, quick, blow(hit, axe, onA)]);
  expect(exact.a).toBeCloseTo(0.68887, 5);
  expect(exact.rounds).toBeCloseTo(2.7486, 4);

  const result = await simulate(benchmarkDuel(), { fights: FIGHTS, seed: 1 });
  expectWithinFourSigma(result, exact);
  const works = (team, id) => {
    const { worked, rolled } = result.actions.find((action) => action.team === team && action.do === id);
    return worked / rolled;
  };
  expect(works('a', 'parry')).toBeCloseTo(beats(6, 7), 2);
  expect(works('b', 'attack')).toBeCloseTo(hit, 2);
  expect(result.combatants[0].falls).toBe(result.wins.b / FIGHTS);
  expect(result.combatants[0].meanDamageDealt).toBe(result.combatants[1].meanDamageTaken);
});

test('a 12Plus duel comes out as the exact answer', async () => {
  const gaps = faces(12).flatMap((a) => faces(12).map((b) => a + 8 - (b + 6)));
  const aFirst = share(gaps, (gap) => gap > 0) / share(gaps, (gap) => gap !== 0);
  const aStrikes = blow(
    share(faces(12), (die) => die + 6 >= 6 + 6),
    totals(1, 8, -1),
    onB,
  );
  const bStrikes = blow(
    share(faces(12), (die) => die + 7 >= 6 + 8),
    totals(1, 10),
    onA,
  );
  const [first, second] = [
    solve([15, 18, 0], [aStrikes, bStrikes]),
    solve([15, 18, 0], [bStrikes, aStrikes]),
  ];
  const exact = Object.fromEntries(
    Object.keys(first).map((key) => [key, aFirst * first[key] + (1 - aFirst) * second[key]]),
  );

  const fighter = (id, damage, sheet) => ({
    id,
    team: id,
    tactic: 'aggressive',
    weapons: [{ kind: 'melee', damage }],
    ...sheet,
  });
  const encounter = loadEncounter({
    ruleset: '12plus',
    combatants: [
      fighter('a', '1d8', { reflexes: 8, constitution: 5, power: 6 }),
      fighter('b', '1d10', { reflexes: 6, constitution: 6, power: 7, protection: 1 }),
    ],
  });
  expectWithinFourSigma(await simulate(encounter, { fights: FIGHTS, seed: 2 }), exact);
});

test('equals who act at once can fell each other, and that is a draw', async () => {
  const fighter = (id) => ({
    id,
    team: id,
    tactic: 'aggressive',
    actions: 1,
    vac: 5,
    vdc: 5,
    hp: 1,
    weapons: [{ damage: 1 }],
  });
  const duel = loadEncounter({ ruleset: 'espacio-salvaje', combatants: [fighter('a'), fighter('b')] });
  const { draws } = await simulate(duel, { fights: FIGHTS, seed: 3 });
  const hit = beats(5, 5);
  expect(draws / FIGHTS).toBeCloseTo(hit ** 2 / (1 - (1 - hit) ** 2), 2);
});

test('the 95% interval holds the true chance about 95 times in 100', async () => {
  const duel = benchmarkDuel();
  const runs = await Promise.all(faces(400).map((seed) => simulate(duel, { fights: 100, seed })));
  const holds = ({ low, high }) => low <= 0.68887 && 0.68887 <= high;
  const covered = share(runs, ({ wins }) => holds(estimate(wins.a, 100)));
  expect(covered).toBeGreaterThan(0.91);
  expect(covered).toBeLessThan(0.985);
  // Without luck it is under half as wide, and holds more often, since it allows for upsets not yet seen.
  expect(share(runs, ({ teams: [a] }) => holds(a))).toBeGreaterThan(0.95);
  const plain = estimate(69, 100);
  const meanWidth = runs.reduce((sum, { teams: [a] }) => sum + a.high - a.low, 0) / runs.length;
  expect(meanWidth).toBeLessThan((plain.high - plain.low) / 2);
});

test.each([
  ['consecutive fights', (index) => [fightSeeds(0)(index), fightSeeds(0)(index + 1)]],
  ['the same fight of consecutive seeds', (index) => [fightSeeds(index)(1), fightSeeds(index + 1)(1)]],
  [
    'a fight and the one before it in the next seed',
    (index) => [fightSeeds(index)(2), fightSeeds(index + 1)(1)],
  ],
])('the first dice of %s are independent', (_, seedsOf) => {
  const pairs = 72_000;
  const counts = new Array(144).fill(0);
  for (let pair = 0; pair < pairs; pair++) {
    const [a, b] = seedsOf(2 * pair + 1).map((seed) => (generatorFor(seed).next() >>> 0) % 12);
    counts[a * 12 + b]++;
  }
  const chiSquare = counts.reduce((sum, count) => sum + (count - pairs / 144) ** 2 / (pairs / 144), 0);
  // The 0.1% and 99.9% points for 143 degrees of freedom.
  expect(chiSquare).toBeGreaterThan(96);
  expect(chiSquare).toBeLessThan(201);
});
