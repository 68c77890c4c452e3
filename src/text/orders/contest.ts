import { addedTerm } from '../combat/arithmetic.js';
import type { Speaker } from '../speaker.js';

/** How far apart the supposed rivals are. */
const SPREAD = 3;

/** `3d6 + 5`, `3d6 − 1`. */
export const describeThrow = (dice: string, value: number): string => dice + addedTerm(value);

/** Against a closed sheet: the chances of a contest for three values that the rival's `statistic` might have. */
export function describeGuesses(
  speaker: Speaker,
  statistic: string,
  own: number,
  chanceAgainst: (rival: number) => number,
): string {
  const lowest = Math.max(0, own - SPREAD);
  const guesses = [lowest, lowest + SPREAD, lowest + 2 * SPREAD].map((rival) =>
    speaker.say(['{chance} contra {statistic} {rival}', '{chance} against {statistic} {rival}'], {
      statistic,
      rival,
      chance: speaker.chance(chanceAgainst(rival)),
    }),
  );
  return speaker.say(['Tienes un {guesses}.', 'Your chance is {guesses}.'], { guesses });
}
