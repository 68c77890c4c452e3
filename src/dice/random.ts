import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type Dice, scaled } from './notation.js';

export type Generator = ReturnType<typeof xoroshiro128plusFromState>;

export interface Roll {
  /** The notation, constant included. */
  readonly dice: string;
  /** What the dice alone come to, once multiplied or divided. */
  readonly total: number;
  /** Each die; missing when a person or a script gave only the total. */
  readonly faces?: readonly number[];
}

const WORD = 2 ** 32;

function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return mixed ^ (mixed >>> 15);
}

/** One of the independent 32-bit hashes of a seed. Unhashed, neighbouring seeds roll alike at first. */
function hashWord(seed: number, lane: number): number {
  const high = scramble(Math.floor(seed / WORD) + Math.imul(lane, 0x9e3779b9));
  return scramble(scramble(high ^ seed) + lane);
}

export function generatorFor(seed: number): Generator {
  return xoroshiro128plusFromState([
    hashWord(seed, 1),
    hashWord(seed, 2),
    hashWord(seed, 3),
    hashWord(seed, 4),
  ]);
}

export const generatorAt: (position: readonly number[]) => Generator = xoroshiro128plusFromState;

/** Short enough to read out and type again. */
export function drawSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

/** The face that pure-rand's `uniformInt` gives, in whole-number arithmetic, which is several times faster. */
function rollDie(sides: number, generator: Generator): number {
  for (;;) {
    const draw = (generator.next() ^ (WORD / 2)) >>> 0;
    const rest = (draw % (sides >>> 0)) >>> 0;
    // The last few draws do not make a whole set of faces, and would favour the low ones.
    if (draw - rest <= WORD - sides) return rest + 1;
  }
}

/** What the dice alone come to. Each die is added to `faces`, if anyone is to read them. */
export function rollTotal({ handfuls }: Dice, generator: Generator, faces?: number[]): number {
  let total = 0;
  for (const handful of handfuls) {
    const { count, sides } = handful;
    let sum = 0;
    for (let die = 0; die < count; die++) {
      const face = rollDie(Math.abs(sides), generator);
      faces?.push(sides > 0 ? face : -face);
      sum += face;
    }
    total += sides > 0 && handful.over === 1 ? sum * handful.times : scaled(handful, sum);
  }
  return total;
}

export function rollDice(dice: Dice, generator: Generator): Roll {
  const faces: number[] = [];
  return { dice: dice.text, total: rollTotal(dice, generator, faces), faces };
}
