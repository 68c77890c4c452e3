import { Memo } from '../collections/memo.js';

const MAX_DICE = 100;
const MAX_SIDES = 100;
const MAX_CONSTANT = 1_000_000;
const MAX_LENGTH = 1000;
const MAX_FACTOR = 1_000_000;

/** Some like dice, such as `-2d6×3`. */
export interface Handful {
  readonly count: number;
  /** Negative for dice that are subtracted. */
  readonly sides: number;
  readonly times: number;
  /** Their sum is divided by this, and rounded down. */
  readonly over: number;
}

/** A sum of dice and a number, such as `2d6+1d4-1`. */
export interface Dice {
  /** The one spelling that we store and show. */
  readonly text: string;
  readonly handfuls: readonly Handful[];
  /** The sides of each die; negative for a die that is subtracted. */
  readonly sides: readonly number[];
  readonly constant: number;
  readonly min: number;
  readonly max: number;
}

export type DiceFault = 'dice-syntax' | 'dice-too-many' | 'dice-sides' | 'dice-too-large' | 'dice-too-wide';

/** One term of the sum as it was typed, before any limit is checked. */
export type Term = { readonly sign: number; readonly times: number; readonly over: number } & (
  | { readonly kind: 'dice'; readonly count: number; readonly sides: number }
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'statistic'; readonly name: string }
);

const SIGN = /(?<sign>\+ ?-|[+-]|^)/.source;
const LEADING_FACTOR = /(?:(?<lead>\d+) ?[x×*] ?)?/.source;
const OPERAND = /(?:(?<count>\d*) ?d ?(?<sides>\d+|%)|(?<value>\d+)|(?<name>\p{L}[\p{L}\p{M}. ]{0,40}?))/u
  .source;
const FACTORS = /(?: ?[x×*] ?(?<times>\d+))?(?: ?[/÷] ?(?<over>\d+))?/.source;
const TERM = new RegExp(`${SIGN} ?${LEADING_FACTOR}${OPERAND}${FACTORS} ?(?=[+-]|$)`, 'guy');

/** With one kind of dash and of space; undefined if it is too long to be looked at. */
export const plainNotation = (written: string): string | undefined =>
  written.length > MAX_LENGTH
    ? undefined
    : written
        .toLowerCase()
        .replace(/[\p{Pd}−]/gu, '-')
        .replace(/\s+/g, ' ')
        .trim();

function termOf(parts: Record<string, string | undefined>): Term {
  const { sign = '', lead = '1', count, sides, value, name, times = '1', over = '1' } = parts;
  const scale = {
    sign: sign.includes('-') ? -1 : 1,
    times: Number(lead) * Number(times),
    over: Number(over),
  };
  if (name !== undefined) return { ...scale, kind: 'statistic', name: name.trim() };
  return value === undefined
    ? { ...scale, kind: 'dice', count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides) }
    : { ...scale, kind: 'number', value: Number(value) };
}

const isFactor = (factor: number) => factor >= 1 && factor <= MAX_FACTOR;

export function termsOf(written: string): Term[] | undefined {
  const source = plainNotation(written);
  const matches = [...(source ?? '').matchAll(TERM)];
  const isWhole = matches.length > 0 && matches.map(([text]) => text).join('') === source;
  const terms = matches.map(({ groups = {} }) => termOf(groups));
  return isWhole && terms.every(({ times, over }) => isFactor(times) && isFactor(over)) ? terms : undefined;
}

export const scaleText = ({ times, over }: Pick<Term, 'times' | 'over'>): string =>
  `${times === 1 ? '' : `×${times}`}${over === 1 ? '' : `/${over}`}`;

function spelt(handfuls: readonly Handful[], constant: number): string {
  const parts = handfuls.map(
    (handful) =>
      `${handful.sides < 0 ? '-' : '+'}${handful.count}d${Math.abs(handful.sides)}${scaleText(handful)}`,
  );
  if (constant !== 0 || parts.length === 0) parts.push(constant < 0 ? `${constant}` : `+${constant}`);
  return parts.join('').replace(/^\+/, '');
}

/** What a handful is worth when its faces, without their sign, add up to this. */
export const scaled = ({ sides, times, over }: Handful, faces: number): number =>
  Math.sign(sides) * Math.floor((faces * times) / over) + 0;

export const lowest = (handful: Handful): number =>
  scaled(handful, handful.count * (handful.sides > 0 ? 1 : -handful.sides));
const highest = (handful: Handful) =>
  scaled(handful, handful.count * (handful.sides > 0 ? handful.sides : 1));

export function sumOf(terms: readonly Term[]): Dice | DiceFault {
  const handfuls: Handful[] = [];
  let constant = 0;
  for (const term of terms) {
    const { sign, times, over } = term;
    if (term.kind === 'statistic' || (term.kind === 'dice' && term.count < 1)) return 'dice-syntax';
    if (term.kind === 'number') constant += sign * Math.floor((term.value * times) / over);
    else if (term.sides < 1 || term.sides > MAX_SIDES) return 'dice-sides';
    else handfuls.push({ count: term.count, sides: sign * term.sides, times, over });
    if (!(Math.abs(constant) <= MAX_CONSTANT)) return 'dice-too-large';
  }
  const total = (of: (handful: Handful) => number) => handfuls.reduce((sum, each) => sum + of(each), 0);
  if (total(({ count }) => count) > MAX_DICE) return 'dice-too-many';
  // Exact odds keep a figure for every total.
  if (total(({ count, sides, times }) => count * Math.abs(sides) * times) > MAX_DICE * MAX_SIDES)
    return 'dice-too-wide';
  return {
    text: spelt(handfuls, constant),
    handfuls,
    sides: handfuls.flatMap(({ count, sides }) => Array<number>(count).fill(sides)),
    constant,
    min: total(lowest) + constant,
    max: total(highest) + constant,
  };
}

export function parseDice(written: string): Dice | DiceFault {
  const terms = termsOf(written);
  return terms ? sumOf(terms) : 'dice-syntax';
}

const known = new Memo<string, Dice>(2000);

/** The dice of a notation that has already been validated. */
export function diceOf(text: string): Dice {
  const cached = known.get(text);
  if (cached) return cached;
  const dice = parseDice(text);
  if (typeof dice === 'string') throw new Error(`Unvalidated dice notation: ${text}`);
  return known.keep(text, dice);
}

/** What the dice alone can come to, from the least up. Multiplied dice leave gaps. */
export function totalsOf({ handfuls }: Dice): number[] {
  let totals = [0];
  for (const handful of handfuls) {
    const next = new Set<number>();
    for (let faces = handful.count; faces <= handful.count * Math.abs(handful.sides); faces++)
      for (const total of totals) next.add(total + scaled(handful, faces));
    totals = [...next];
  }
  return totals.sort((a, b) => a - b);
}

/** Whether the dice alone, without their constant, can come to this total. */
export function canShow(dice: Dice, total: number): boolean {
  if (dice.handfuls.some(({ times }) => times > 1)) return totalsOf(dice).includes(total);
  return Number.isInteger(total) && total >= dice.min - dice.constant && total <= dice.max - dice.constant;
}

/** The dice as a person picks them up: `2d6` for `2d6+1`. */
export const diceAlone = (notation: string): string => notation.replace(/[+-]\d+$/, '');
