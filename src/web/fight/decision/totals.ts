/** What the forms that take the sum of real dice have in common. */
import { diceOf, totalsOf } from '../../../dice/index.js';

const MOST_BUTTONS = 20;

export const readTotal = (typed: string): number | undefined =>
  /^\s*[+-]?\d+\s*$/.test(typed) ? Number(typed) : undefined;

/** Every total that these dice can show, or none if they are too many for a button each. */
export function totalsToTap(dice: string): readonly number[] {
  const possible = totalsOf(diceOf(dice));
  return possible.length <= MOST_BUTTONS ? possible : [];
}
