import { clamp, sumOf, totalOf } from '../collections/numbers.js';
import { GRAIN, type Tally } from './trials/tally.js';

/** A chance measured by playing, with its 95% interval. */
export interface Estimate {
  readonly chance: number;
  readonly low: number;
  readonly high: number;
}

export interface TeamChance extends Estimate {
  readonly team: string;
}

/** A 95% interval spans this many standard errors each way. */
export const Z = 1.959964;
/** By count: the least mean that gives so many one time in 20. Wilson's own limit is too high for so few. */
const FEW = [0, 0.0513, 0.3554, 0.8177];
const HANDFUL = 20;
/** Times Z², this allows for three whole results either way: more than go unseen one time in 20. */
const UPSET = 0.85;

/** The plain count, with Wilson's interval. */
export function estimate(count: number, fights: number): Estimate {
  if (fights === 0) return { chance: 0, low: 0, high: 1 };
  const lowFor = (some: number) => {
    const spread = Z * Math.sqrt((some * (fights - some)) / fights + Z ** 2 / 4);
    return clamp((some + Z ** 2 / 2 - spread) / (fights + Z ** 2), 0, (FEW[some] ?? fights) / fights);
  };
  return { chance: count / fights, low: lowFor(count), high: 1 - lowFor(fights - count) };
}

/**
 * How far the true mean may lie from that of these fights: the error that their variance gives, and an allowance for
 * upsets of this `size` too rare to have been seen yet. They add as squares, so the allowance fades as upsets are seen.
 */
function margin(variance: number, fights: number, size: number, z = Z): number {
  const cases = fights + z ** 2;
  return Math.hypot(z ** 2 * size, z * Math.sqrt(variance * cases)) / cases;
}

/** Each team's wins less its luck. One team's luck is the others' loss, so together they keep the fights that were won. */
function withoutLuck({ teams, fights }: Tally, won: number) {
  const whole = sumOf(teams.values(), ({ scores }) => Math.max(0, totalOf(scores)));
  return [...teams].map(([team, { scores, squares }]) => {
    const sum = totalOf(scores);
    const variance = Math.max(0, squares - sum ** 2 / fights) / GRAIN ** 2 / Math.max(1, fights - 1);
    const chance = (Math.max(0, sum) / whole) * (won / fights);
    const error = margin(variance, fights, UPSET);
    return { team, chance, low: Math.max(0, chance - error), high: Math.min(1, chance + error), variance };
  });
}

/** Each team's best estimate: without luck, unless the plain count is the surer. */
export function chancesOf(tally: Tally): TeamChance[] {
  const { fights } = tally;
  const teams = [...tally.teams.values()];
  const won = sumOf(teams, ({ wins }) => wins.count);
  const plain = [...tally.teams].map(([team, { wins }]) => ({ team, ...estimate(wins.count, fights) }));
  const hadLuck = teams.some(({ wins, squares }) => squares !== wins.count * GRAIN ** 2);
  if (won === 0 || !hadLuck || teams.every(({ scores }) => totalOf(scores) <= 0)) return plain;
  const sharp = withoutLuck(tally, won);
  const widthOf = (all: readonly Estimate[]) => sumOf(all, ({ low, high }) => high - low);
  const tossOf = (count: number) => ((count + 1) * (fights - count + 1)) / (fights + 2) ** 2;
  // With a handful of fights both intervals are mostly allowance, and only the variances tell them apart.
  const isSurer =
    fights < HANDFUL
      ? sumOf(sharp, ({ variance }) => variance) < sumOf(teams, ({ wins }) => tossOf(wins.count))
      : widthOf(sharp) < widthOf(plain) && teams.every(({ wins }) => wins.count < won);
  return isSurer ? sharp.map(({ variance, ...chance }) => chance) : plain;
}

/**
 * Whether a team does better in the first of two runs with one seed, beyond `z` standard errors. They are compared
 * fight for fight, so whatever the same dice did to both is no part of the error.
 */
export function isClearlyBetter(a: Tally, b: Tally, team: string, z = Z): boolean {
  const meanIn = ({ teams, folds }: Tally, fold: number) =>
    (teams.get(team)?.scores[fold] ?? 0) / GRAIN / (folds[fold] ?? 0);
  const gaps = a.folds.flatMap((count, fold) =>
    count && b.folds[fold] ? meanIn(a, fold) - meanIn(b, fold) : [],
  );
  if (gaps.length < 2) return false;
  const fights = Math.min(a.fights, b.fights);
  const gap = totalOf(gaps) / gaps.length;
  const spread = sumOf(gaps, (each) => (each - gap) ** 2) / (gaps.length - 1);
  // Student's t, nearly.
  const t = z + (z ** 3 + z) / (4 * (gaps.length - 1));
  return gap > margin((spread * fights) / gaps.length, fights, 1 + Math.abs(gap), t);
}

/** Of some runs with one seed: the best for that team, and those that it is not clearly better than. */
export function tiedWithBest(tallies: readonly Tally[], team: string): Tally[] {
  const chances = tallies.map((tally) => chancesOf(tally).find((each) => each.team === team)?.chance ?? 0);
  const most = Math.max(...chances);
  const best = tallies[chances.indexOf(most)];
  return tallies.filter(
    (tally, index) => !best || chances[index] === most || !isClearlyBetter(best, tally, team),
  );
}
