import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadEncounter, runFight } from '../index.js';

function firstRoundOf(name) {
  const file = readFileSync(new URL(`../../examples/${name}.yaml`, import.meta.url));
  const report = runFight(loadEncounter(file), { seed: 1, rounds: 1 });
  return { ...report, of: (...types) => report.events.filter(({ type }) => types.includes(type)) };
}

test.each([
  ['delay', [5, 8, 12], 0],
  ['delay-cascade', [1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12], 1],
])('%s acts in %j and loses %i', (name, seconds, lost) => {
  const { of } = firstRoundOf(name);
  expect(
    of('acted')
      .filter(({ by }) => by !== 'witness')
      .map(({ second }) => second),
  ).toEqual(seconds);
  expect(of('action-lost')).toHaveLength(lost);
});

test('the duel: +3 and −3, a parry at +8, then +5 with no parry left', () => {
  const { of, result } = firstRoundOf('duel');
  expect(of('attack', 'parry', 'parry-declined', 'damage')).toMatchObject([
    { type: 'attack', second: 6, by: 'uno', margin: 3, hit: true },
    { type: 'attack', second: 6, by: 'dos', margin: -3, hit: false },
    { type: 'parry', second: 6, by: 'dos', against: 'uno', margin: 8, success: true },
    { type: 'attack', second: 12, by: 'uno', margin: 5, hit: true },
    { type: 'damage', second: 12, by: 'uno', target: 'dos', amount: 7 },
  ]);
  expect(result).toBe('in-progress');
});

test('initiative: 10, 10 and 14, then 18 and 11', () => {
  const { of, order } = firstRoundOf('initiative');
  expect(of('initiative').map(({ by, total }) => `${by}${total}`)).toEqual([
    'a10',
    'b10',
    'c14',
    'a18',
    'b11',
  ]);
  expect(order).toEqual(['c', 'a', 'b']);
});
