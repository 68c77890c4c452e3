import { parseFormula } from '../../dice/formula.js';
import { parseDice } from '../../dice/notation.js';
import { otherNotation } from '../../dice/other-notations.js';
import type { Field } from '../../schema/fields.js';
import { type Problem, problem } from '../../schema/problem.js';
import { fold } from '../../text/language.js';

const SHOWN_LENGTH = 40;
/** No number, flag, point, key or name is longer. Length is checked first, since patterns are slow on long text. */
export const MAX_WORD = 200;
/** Room for spare spaces, and for accents apart from their letters. */
const SLACK = 4;

/** A value as an error quotes it. */
export function shown(value: unknown): string {
  const text =
    typeof value === 'object' && value !== null ? (Array.isArray(value) ? '[…]' : '{…}') : String(value);
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
}

const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const THOUSANDS = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;

/** Takes `+6`, `12,0` and, for lengths, `40 m`. */
export function readNumber(
  value: unknown,
  { min, max, whole }: Field & { kind: 'number' },
): number | Problem {
  const params = { value: shown(value), min, max };
  let number = value;
  if (typeof value === 'string' && value.length <= MAX_WORD) {
    const typed = value.trim().replace(/[\p{Pd}−]/u, '-');
    const digits = whole ? typed : typed.replace(/\s*(m|metros?|metres?|meters?)\.?$/i, '');
    const separator = THOUSANDS.exec(digits)?.[1];
    // In YAML and JSON a point in a length is a decimal point; in a whole number it can only be a doubt.
    if (separator === ',' || (separator && whole)) return problem('ambiguous-number', params);
    if (NUMBER.test(digits)) number = Number(digits.replace(',', '.'));
  }
  if (typeof number !== 'number' || Number.isNaN(number)) return problem('expected-number', params);
  if (number < min || number > max) return problem('out-of-range', params);
  return whole && !Number.isInteger(number) ? problem('expected-whole', params) : number + 0;
}

const YES = ['true', 'yes', 'y', 'on', 'si', 's', 'verdadero', 'x', '1'];
const NO = ['false', 'no', 'n', 'off', 'falso', '0'];

export function readFlag(value: unknown): boolean | Problem {
  const text = typeof value === 'object' ? '' : String(value);
  const typed = text.length > MAX_WORD || /[-.,]/.test(text) ? '' : fold(text);
  return (
    YES.includes(typed) || (NO.includes(typed) ? false : problem('expected-flag', { value: shown(value) }))
  );
}

export function readText(value: unknown, max: number, multiline = false): string | Problem {
  if (typeof value === 'object') return problem('expected-text');
  if (String(value).length > max * SLACK) return problem('text-too-long', { max });
  const typed = String(value).normalize('NFC');
  const text = (multiline ? typed : typed.replace(/\s+/g, ' ')).trim();
  if (text === '' && !multiline) return problem('expected-text');
  return text.length > max ? problem('text-too-long', { max }) : text;
}

export function readDice(value: unknown): string | Problem {
  const typed = typeof value === 'object' ? '' : String(value);
  const other = otherNotation(typed);
  if (other) return problem(`dice-${other.kind}`, { value: shown(value), suggestion: other.dice });
  const dice = parseDice(typed);
  return typeof dice === 'string' ? problem(dice, { value: shown(value) }) : dice.text;
}

/** G4: dice that may name these statistics, or with `isFixed` a sum that rolls nothing. */
export function readFormula(
  value: unknown,
  { statistics = [], isFixed }: Field & { kind: 'dice' },
  keyOf: (name: string) => string | undefined,
  guess: (name: string) => string | undefined,
): string | Problem {
  const plain = readDice(value);
  const fault = problem(isFixed ? 'fixed-formula-syntax' : 'dice-syntax', { value: shown(value) });
  // With no dice in it, "10-12" is a sum and no range.
  if (!isFixed && (typeof plain === 'string' || plain.code !== 'dice-syntax')) return plain;
  const formula = parseFormula(typeof value === 'object' ? '' : String(value), keyOf);
  if (formula === 'dice-syntax') return fault;
  if (typeof formula === 'string') return problem(formula, { value: shown(value) });
  if ('text' in formula) return isFixed && formula.dice.sides.length > 0 ? fault : formula.text;
  const { unknown } = formula;
  // A stray "d" or "x" is a slip in the dice.
  if (unknown.length < 2) return fault;
  return problem('unknown-statistic', {
    value: unknown,
    values: statistics,
    kind: 'keys',
    suggestion: guess(unknown),
  });
}

/** `3, 4`, `(3,5; 4)` or `3 4`. A comma with no space after it may be a decimal one, so it parts nothing. */
export function splitPoint(typed: string): string[] {
  if (typed.length > MAX_WORD) return [];
  const bare = typed.trim().replace(/^[([]\s*|\s*[)\]]$/g, '');
  return bare.split(bare.includes(';') ? ';' : /,\s+|\s+/);
}
