/** Joins two kinds of evidence about a chance: a rough guess at each change in it, and noisy measurements of it. */

import { clamp } from '../../collections/numbers.js';

export interface Evidence {
  /** The change since the one before, as guessed. The first has none. */
  readonly guess: number;
  /** The standard error of that guess. */
  readonly doubt: number;
  readonly measured?: { readonly chance: number; readonly error: number };
}

const PASSES = 6;
/** The first pass trusts no guess by more than this, so that it finds the ones that are badly wrong. */
const FIRST_MISS = 0.15;

/** One pass of a Kalman smoother. `spreads` are the variances of the guesses. */
function pass(evidence: readonly Evidence[], spreads: readonly number[]): number[] {
  let [chance, variance] = [0.5, 100];
  const forward = evidence.map(({ guess, measured }, at) => {
    const before = { chance, variance };
    const expected = { chance: chance + guess, variance: variance + (spreads[at] ?? 0) };
    const gain = measured ? expected.variance / (expected.variance + measured.error ** 2) : 0;
    chance = expected.chance + gain * ((measured?.chance ?? 0) - expected.chance);
    variance = expected.variance * (1 - gain);
    return { before, expected };
  });
  const backward = forward.reverse().map(({ before, expected }) => {
    const own = chance;
    chance = before.chance + (before.variance / expected.variance) * (own - expected.chance);
    return own;
  });
  return backward.reverse();
}

/**
 * The likeliest chance at each place. With few fights it follows the guesses, and with many the measurements. A guess
 * that a pass shows to be wrong counts for less in the next, so a real leap stays whole and in its place.
 */
export function smoothed(evidence: readonly Evidence[]): number[] {
  let chances: number[] = [];
  for (let done = 0; done < PASSES; done++) {
    const spreads = evidence.map(({ guess, doubt }, at) => {
      const miss = done === 0 ? FIRST_MISS : (chances[at] ?? 0) - (chances[at - 1] ?? 0) - guess;
      return doubt ** 2 + miss ** 2;
    });
    chances = pass(evidence, spreads);
  }
  return chances.map((chance) => clamp(chance, 0, 1));
}
