import { distance } from 'fastest-levenshtein';
import { fold } from '../../text/language.js';

const LONGEST_COMPARED = 60;
const sorted = (word: string) => [...word].sort().join('');

/** The candidate that a misspelling most likely meant, if any is close. */
export function suggest(written: string, candidates: Iterable<string>): string | undefined {
  const typed = fold(written.slice(0, LONGEST_COMPARED));
  let best: string | undefined;
  let least = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    const folded = fold(candidate);
    // Swapped letters are the commonest slip, and plain edit distance counts them double.
    const gap = sorted(folded) === sorted(typed) ? 0.5 : distance(typed, folded);
    if (gap < least) [best, least] = [candidate, gap];
  }
  return best;
}
