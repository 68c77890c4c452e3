import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distributionOf, toNumber } from './distribution.js';
import { canShow, diceAlone, diceOf, parseDice } from './notation.js';
import { generatorAt, generatorFor, rollDice } from './random.js';

const SEEDED = { seed: 1, numRuns: 300 };

/** Sums of up to three terms, with every total that they can give, one for each way. */
const sums = fc
  .array(fc.tuple(fc.constantFrom(1, -1), fc.integer({ min: 0, max: 2 }), fc.integer({ min: 1, max: 5 })), {
    minLength: 1,
    maxLength: 3,
  })
  .map((terms) => {
    let totals = [0];
    for (const [sign, count, size] of terms) {
      const faces = count === 0 ? [size] : Array.from({ length: size }, (_, face) => face + 1);
      for (let die = 0; die < Math.max(1, count); die++)
        totals = totals.flatMap((total) => faces.map((face) => total + sign * face));
    }
    const text = terms
      .map(([sign, count, size]) => `${sign < 0 ? '-' : '+'}${count ? `${count}d` : ''}${size}`)
      .join('');
    return { text, totals };
  });

describe('notation', () => {
  test.each([
    ['2d6+1d4-1', '2d6+1d4-1', 2, 15],
    [' 2 D 6 + 3 ', '2d6+3', 5, 15],
    ['d12', '1d12', 1, 12],
    ['1+1d6+2', '1d6+3', 4, 9],
    ['1d6−1d4', '1d6-1d4', -3, 5],
    ['1d6—1', '1d6-1', 0, 5],
    ['1d6 + -1', '1d6-1', 0, 5],
    ['d%', '1d100', 1, 100],
    ['2d6x2', '2d6×2', 4, 24],
    ['1d4 * 10 - 1d2×3 + 2x2', '1d4×10-1d2×3+4', 8, 41],
    ['7', '7', 7, 7],
    ['-0', '0', 0, 0],
    ['100d100', '100d100', 100, 10_000],
  ])('reads "%s" as %s', (written, text, min, max) => {
    expect(parseDice(written)).toMatchObject({ text, min, max });
  });

  test.each([
    [
      'dice-syntax',
      [
        '',
        ' ',
        'd',
        '2d',
        '0d6',
        '1d6+',
        '1d6 2',
        '1d6++1',
        '2,5',
        '1.5',
        '1e9',
        '1d6/0',
        '1d6+fue',
        '1+'.repeat(600),
      ],
    ],
    ['dice-too-wide', ['100d100x2', '1d6x2000']],
    ['dice-sides', ['1d0', '1d101']],
    ['dice-too-many', ['101d6', '60d6+41d4', `${'9'.repeat(400)}d6`]],
    ['dice-too-large', ['1000001', '9'.repeat(400)]],
  ])('refuses with %s', (fault, cases) => {
    expect(cases.map(parseDice)).toEqual(cases.map(() => fault));
  });

  test('answers any text with a fault, or with dice whose spelling reads back the same', () => {
    const likely = fc.string({ unit: fc.constantFrom(...'0123456789ddDx%++--− \t.'), maxLength: 12 });
    const property = fc.property(fc.oneof(likely, likely, fc.string({ unit: 'binary' })), (written) => {
      const dice = parseDice(written);
      if (typeof dice === 'string') return void expect(dice).toMatch(/^dice-/);
      expect(parseDice(dice.text)).toEqual(dice);
      expect(dice.sides.length).toBeLessThanOrEqual(100);
      expect(Number.isSafeInteger(dice.min) && dice.min <= dice.max).toBe(true);
    });
    fc.assert(property, { ...SEEDED, numRuns: 10_000 });
  });

  test('multiplied dice roll, show and are counted in steps', () => {
    const dice = diceOf('2d6×2+1');
    const { total, faces } = rollDice(dice, generatorFor(1));
    expect(total).toBe(2 * (faces[0] + faces[1]));
    expect([2, 4, 5, 24].map((shown) => canShow(dice, shown))).toEqual([false, true, false, true]);
    // 2d6 shows 11 or more in 3 ways of 36, and 12 in one.
    const ways = (least) => distributionOf(dice.text).exactAtLeast(least);
    expect([ways(23), ways(24)]).toEqual([3n, 1n].map((count) => ({ count, cases: 36n })));
    expect(toNumber(distributionOf('1d4×10-1d2×3').exactMean((sum) => sum))).toBe(25 - 4.5);
  });

  test('a typed total leaves out the constant', () => {
    expect(diceAlone('2d6+1')).toBe('2d6');
    expect([1, 2, 7.5, 12, 13].map((total) => canShow(diceOf('2d6+1'), total))).toEqual([
      false,
      true,
      false,
      true,
      false,
    ]);
  });
});

describe('distributions', () => {
  test('agree with listing every way that the dice can fall', () => {
    const property = fc.property(sums, fc.integer({ min: -20, max: 20 }), ({ text, totals }, threshold) => {
      const distribution = distributionOf(text);
      const above = totals.filter((total) => total >= threshold);
      const excess = above.reduce((sum, total) => sum + total - threshold, 0);
      expect(diceOf(text)).toMatchObject({ min: Math.min(...totals), max: Math.max(...totals) });
      expect(distribution.exactAtLeast(threshold)).toEqual({
        count: BigInt(above.length),
        cases: BigInt(totals.length),
      });
      expect(distribution.atLeast(threshold)).toBeCloseTo(above.length / totals.length, 12);
      expect(distribution.meanAbove(threshold)).toBeCloseTo(excess / totals.length, 10);
    });
    fc.assert(property, SEEDED);
  });

  test('stay exact at the limit of 100d100', () => {
    const mean = distributionOf('100d100').exactMean((total) => total);
    expect(mean).toEqual({ count: 5050n * 100n ** 100n, cases: 100n ** 100n });
    expect(toNumber(mean)).toBeCloseTo(5050, 9);
  });
});

describe('rolls', () => {
  test('a seed repeats its rolls, from the start or from a kept position', () => {
    const next = (generator) => rollDice(diceOf('20d20'), generator).faces;
    const generator = generatorFor(7);
    expect(next(generator)).toEqual(next(generatorFor(7)));
    const resumed = generatorAt(generator.getState());
    expect(next(resumed)).toEqual(next(generator));
    expect(next(generatorFor(7))).not.toEqual(next(generatorFor(2 ** 32 + 7)));
  });

  test('the total adds the faces, less those subtracted, without the constant', () => {
    expect(rollDice(diceOf('3d1-1d1+5'), generatorFor(1))).toEqual({
      dice: '3d1-1d1+5',
      total: 2,
      faces: [1, 1, 1, -1],
    });
  });

  test('the first rolls of neighbouring seeds are even and independent', () => {
    const first = (seed) => rollDice(diceOf('1d6'), generatorFor(seed)).total - 1;
    const pairs = new Array(36).fill(0);
    for (let seed = 0; seed < 7200; seed += 2) pairs[6 * first(seed) + first(seed + 1)]++;
    // Chi-squared with 35 degrees of freedom passes 66.6 once in a thousand.
    expect(pairs.reduce((sum, seen) => sum + (seen - 100) ** 2 / 100, 0)).toBeLessThan(66.6);
  });
});
