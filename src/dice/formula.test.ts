import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distributionOf } from './distribution.js';
import { evaluate, parseFormula, storedFormula } from './formula.js';
import { diceOf, totalsOf } from './notation.js';
import { generatorFor, rollDice } from './random.js';

const FIGURES = { strength: 13, reflexes: 7, grabSkill: -3 };
const KEYS = Object.keys(FIGURES);
const keyOf = (name) => (name === 'fue' ? 'strength' : KEYS.find((key) => key.toLowerCase() === name));
const worked = (text) => evaluate(parseFormula(text, keyOf), (key) => FIGURES[key]).text;

test.each([
  ['2d6 + strength/5', '2d6+2'],
  ['1D8+FUE', '1d8+13'],
  ['2d6x2', '2d6×2'],
  ['8 + reflexes/2', '11'],
  ['2*strength + reflexes', '33'],
  ['reflexesx2', '14'],
  ['2xreflexes', '14'],
  ['strength*2/3', '8'],
  ['strength/2 + reflexes/2', '9'],
  ['1d6 - strength/5', '1d6-2'],
  ['grabSkill/2', '-2'],
  ['3d6 ÷ 2 + 7/2', '3d6/2+3'],
])('%s comes to %s', (text, dice) => {
  expect(worked(text)).toBe(dice);
});

test.each([
  'strength/0',
  'strength*reflexes',
  '(strength)/2',
  'strength/2.5',
  'strength+',
  '2 strength',
  '/2',
])('%s is refused', (text) => expect(parseFormula(text, keyOf)).toBe('dice-syntax'));

test('a name that is no statistic is given back', () => {
  expect(parseFormula('1d6 + luck/2', keyOf)).toEqual({ unknown: 'luck' });
});

test('divided dice have the totals that counting every throw gives', () => {
  const ways = new Map();
  for (let throws = 0; throws < 6 * 6 * 4; throws++) {
    const [a, b, c] = [throws % 6, Math.floor(throws / 6) % 6, Math.floor(throws / 36)].map(
      (face) => face + 1,
    );
    const total = Math.floor(((a + b) * 3) / 2) - Math.floor(c / 3);
    ways.set(total, (ways.get(total) ?? 0) + 1);
  }
  const text = '2d6×3/2-1d4/3';
  expect(totalsOf(diceOf(text))).toEqual([...ways.keys()].sort((a, b) => a - b));
  for (const [total, count] of ways)
    expect(distributionOf(text).exactMean((shown) => Number(shown === total))).toEqual({
      count: BigInt(count),
      cases: 144n,
    });
});

test('whatever is typed is refused, or is stored in a form that reads back the same and rolls within its bounds', () => {
  const operand = fc.constantFrom('2d6', 'd%', '1d4', '7', '0', '999999', 'strength', 'FUE', 'grabSkill');
  const noise = fc.constantFrom(...'+-−x×*/÷ d.,(0123é\u0301💥', '__proto__', '1e9', '9'.repeat(30));
  const typed = fc.array(fc.oneof(operand, fc.constantFrom('+', '-', '/3', 'x2'), noise), { maxLength: 7 });
  let accepted = 0;
  const holds = (parts) => {
    const formula = parseFormula(parts.join(''), keyOf);
    if (typeof formula === 'string' || 'unknown' in formula) return;
    accepted++;
    expect(storedFormula(formula.text, KEYS)).toEqual(formula);
    const dice = evaluate(formula, (key) => FIGURES[key]);
    if (typeof dice === 'string') return void expect(dice).toBe('dice-too-large');
    expect(diceOf(dice.text)).toEqual(dice);
    const value = rollDice(dice, generatorFor(accepted)).total + dice.constant;
    expect(Number.isSafeInteger(value) && value >= dice.min && value <= dice.max).toBe(true);
  };
  fc.assert(fc.property(typed, holds), { seed: 4, numRuns: 5000 });
  expect(accepted).toBeGreaterThan(300);
});
