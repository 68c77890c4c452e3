const MAX_DICE = 100;
const MAX_SIDES = 100;
const MAX_CONSTANT = 1_000_000;
const MAX_LENGTH = 1000;

/** A sum of dice and a number, such as `2d6+1d4-1`. */
export interface Dice {
  /** The one spelling that we store and show. */
  readonly text: string;
  /** The sides of each die; negative for a die that is subtracted. */
  readonly sides: readonly number[];
  readonly constant: number;
  readonly min: number;
  readonly max: number;
}

type DiceFault = 'dice-syntax' | 'dice-too-many' | 'dice-sides' | 'dice-too-large';

const TERM = /\s*([+-]?)\s*(?:(\d*)\s*d\s*(\d+)|(\d+))\s*/y;

export function parseDice(written: string): Dice | DiceFault {
  const source = written.toLowerCase().replace(/[−–]/g, '-').replace(/\s+/g, ' ');
  if (source === '' || source.length > MAX_LENGTH) return 'dice-syntax';
  const sides: number[] = [];
  let constant = 0;
  let text = '';
  for (let position = 0; position < source.length; position = TERM.lastIndex) {
    TERM.lastIndex = position;
    const term = TERM.exec(source);
    if (!term || (position > 0 && term[1] === '')) return 'dice-syntax';
    const sign = term[1] === '-' ? -1 : 1;
    if (term[4] !== undefined) {
      constant += sign * Number(term[4]);
      if (Math.abs(constant) > MAX_CONSTANT) return 'dice-too-large';
      continue;
    }
    const count = term[2] === '' ? 1 : Number(term[2]);
    const faces = Number(term[3]);
    if (count < 1) return 'dice-syntax';
    if (faces < 1 || faces > MAX_SIDES) return 'dice-sides';
    if (sides.length + count > MAX_DICE) return 'dice-too-many';
    for (let die = 0; die < count; die++) sides.push(sign * faces);
    text += `${sign < 0 ? '-' : '+'}${count}d${faces}`;
  }
  if (constant !== 0 || text === '') text += constant < 0 ? constant : `+${constant}`;
  return {
    text: text.replace(/^\+/, ''),
    sides,
    constant,
    min: sides.reduce((sum, faces) => sum + (faces > 0 ? 1 : faces), constant),
    max: sides.reduce((sum, faces) => sum + (faces > 0 ? faces : -1), constant),
  };
}

const KNOWN_LIMIT = 2000;
const known = new Map<string, Dice>();

/** The dice of a notation that has already been validated. */
export function diceOf(text: string): Dice {
  const cached = known.get(text);
  if (cached) return cached;
  const dice = parseDice(text);
  if (typeof dice === 'string') throw new Error(`Unvalidated dice notation: ${text}`);
  if (known.size >= KNOWN_LIMIT) known.clear();
  known.set(text, dice);
  return dice;
}

/** Whether the dice alone, without their constant, can add up to this total. */
export function canShow(dice: Dice, total: number): boolean {
  return Number.isInteger(total) && total >= dice.min - dice.constant && total <= dice.max - dice.constant;
}

/** The dice as a person picks them up: `2d6` for `2d6+1`. */
export const diceAlone = (notation: string): string => notation.replace(/[+-]\d+$/, '');
