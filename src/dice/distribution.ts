import { Memo } from '../collections/memo.js';
import { type Dice, diceOf, type Handful, lowest, scaled } from './notation.js';

/** An exact chance or mean: `count` out of `cases`, not reduced, so it reads as a count of the dice. */
export interface Fraction {
  readonly count: bigint;
  readonly cases: bigint;
}

const PRECISION = 10n ** 18n;

export function toNumber({ count, cases }: Fraction): number {
  const whole = Number(cases);
  // 100d100 has more cases than a float holds exactly.
  return Number.isSafeInteger(whole) ? Number(count) / whole : Number((count * PRECISION) / cases) / 1e18;
}

export function product(a: Fraction, b: Fraction): Fraction {
  return { count: a.count * b.count, cases: a.cases * b.cases };
}

/** One more die, whose faces count `step` apart. */
function addDie(ways: readonly bigint[], sides: number, step: number): bigint[] {
  const next: bigint[] = [];
  for (let total = 0; total < ways.length + (sides - 1) * step; total++)
    next.push((next[total - step] ?? 0n) + (ways[total] ?? 0n) - (ways[total - sides * step] ?? 0n));
  return next;
}

function addDice(ways: readonly bigint[], count: number, sides: number, step: number): readonly bigint[] {
  return count === 0 ? ways : addDice(addDie(ways, sides, step), count - 1, sides, step);
}

function addHandful(ways: readonly bigint[], handful: Handful): readonly bigint[] {
  const { count, sides, times, over } = handful;
  if (over === 1) return addDice(ways, count, Math.abs(sides), times);
  // It is their sum that is rounded, so these dice cannot be added one by one.
  const own: bigint[] = [];
  for (const [above, cases] of addDice([1n], count, Math.abs(sides), 1).entries()) {
    const step = scaled(handful, count + above) - lowest(handful);
    own[step] = (own[step] ?? 0n) + cases;
  }
  const next = new Array<bigint>(ways.length + own.length - 1).fill(0n);
  own.forEach((cases, step) => {
    for (const [total, before] of ways.entries())
      next[total + step] = (next[total + step] ?? 0n) + before * cases;
  });
  return next;
}

/** In how many ways the dice give each total. */
export class Distribution {
  private readonly min: number;
  private readonly ways: readonly bigint[];
  private readonly cases: bigint;
  /** From each total upward: its chance, and its sum of total × chance. */
  private readonly tailChance: Float64Array;
  private readonly tailSum: Float64Array;
  private readonly sums = new Map<string, Distribution>();

  constructor(private readonly dice: Pick<Dice, 'min' | 'handfuls'>) {
    this.min = dice.min;
    this.ways = dice.handfuls.reduce(addHandful, [1n]);
    this.cases = this.ways.reduce((sum, ways) => sum + ways, 0n);
    this.tailChance = new Float64Array(this.ways.length + 1);
    this.tailSum = new Float64Array(this.ways.length + 1);
    let count = 0n;
    let sum = 0n;
    for (let index = this.ways.length - 1; index >= 0; index--) {
      const ways = this.ways[index] ?? 0n;
      count += ways;
      sum += ways * BigInt(this.min + index);
      this.tailChance[index] = toNumber({ count, cases: this.cases });
      this.tailSum[index] = toNumber({ count: sum, cases: this.cases });
    }
  }

  /** These dice and some more, which together may pass the limit of one notation. */
  plus(notation: string): Distribution {
    let sum = this.sums.get(notation);
    if (!sum) {
      const more = diceOf(notation);
      sum = new Distribution({
        min: this.min + more.min,
        handfuls: [...this.dice.handfuls, ...more.handfuls],
      });
      this.sums.set(notation, sum);
    }
    return sum;
  }

  /** The exact mean of a whole-number function of the total. */
  exactMean(of: (total: number) => number): Fraction {
    const count = this.ways.reduce((sum, ways, index) => sum + ways * BigInt(of(this.min + index)), 0n);
    return { count, cases: this.cases };
  }

  exactAtLeast(total: number): Fraction {
    return this.exactMean((shown) => (shown >= total ? 1 : 0));
  }

  /** `exactAtLeast` as a float, in constant time, for the tactics. */
  atLeast(total: number): number {
    return this.tailChance[this.indexOf(total)] as number;
  }

  /** The mean of max(0, total − threshold), in constant time. */
  meanAbove(threshold: number): number {
    const index = this.indexOf(threshold);
    return (this.tailSum[index] as number) - threshold * (this.tailChance[index] as number);
  }

  private indexOf(total: number): number {
    return Math.min(this.ways.length, Math.max(0, Math.ceil(total) - this.min));
  }
}

const known = new Memo<string, Distribution>(2000);

export const distributionOf = (notation: string): Distribution =>
  known.get(notation) ?? known.keep(notation, new Distribution(diceOf(notation)));
