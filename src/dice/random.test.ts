import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { expect, test } from 'vitest';
import { diceOf } from './notation.js';
import { generatorAt, generatorFor, rollDice, rollTotal } from './random.js';

test('every die shows what pure-rand would draw, so that seeded fights stay the same', () => {
  for (let sides = 2; sides <= 100; sides++) {
    const reference = generatorFor(sides);
    const expected = Array.from({ length: 20 }, () => uniformInt(reference, 1, sides));
    expect(rollDice(diceOf(`20d${sides}`), generatorFor(sides)).faces).toEqual(expected);
  }
});

test('the highest draws, which would favour the low faces, are drawn again as pure-rand does', () => {
  for (let below = 0; below < 8; below++) {
    const position = [1, 2 ** 31 - 1 - below, 1, 0];
    const [ours, reference] = [generatorAt(position), generatorAt(position)];
    expect(rollTotal(diceOf('1d6'), ours)).toBe(uniformInt(reference, 1, 6));
    expect(ours.getState()).toEqual(reference.getState());
  }
});
