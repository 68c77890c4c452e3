/** Ways to write damage that other games use. They are never guessed at: the user is told the dice to write. */
import { parseDice, plainNotation } from './notation.js';

const RANGE = /^(\d{1,6}) ?(?:-|\.\.|a|to) ?(\d{1,6})$/;
const HALF_DIE = /(?:(\d{1,3}) ?)?(?:½|\b1\/2) ?d ?(\d{1,3})/;

const ifDice = (text: string) => {
  const dice = parseDice(text);
  return typeof dice === 'string' ? undefined : dice.text;
};

/** `2d6` for 2 to 12; `1d6+1` for 2 to 7. */
export const diceBetween = (min: number, max: number): string | undefined =>
  ifDice(`${min}d${max / min}`) ?? ifDice(`1d${max - min + 1}+${min - 1}`);

/** A range such as `2-12`, which as a sum would be −10, or half dice such as `½d6`. */
export function otherNotation(written: string): { kind: 'range' | 'half'; dice?: string } | undefined {
  const source = plainNotation(written) ?? '';
  const [, min, max] = RANGE.exec(source) ?? [];
  if (Number(min) < Number(max)) return { kind: 'range', dice: diceBetween(Number(min), Number(max)) };
  if (!HALF_DIE.test(source)) return undefined;
  const halved = (_: string, whole: string | undefined, sides: string) =>
    `${whole ? `${whole}d${sides}+` : ''}1d${Number(sides) / 2}`;
  return { kind: 'half', dice: ifDice(source.replace(HALF_DIE, halved)) };
}
