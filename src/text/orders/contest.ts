import { signed } from '../language.js';
import type { Speaker } from '../speaker.js';

/** How much weaker and stronger than oneself the supposed rivals are. */
const SPREAD = 3;

/** `3d6 + 5`, `3d6 − 1`. */
export const describeThrow = (dice: string, value: number): string =>
  `${dice} ${signed(value).replace(/^\D?/, (sign) => `${sign || '+'} `)}`;

/** Against a closed sheet: the chances of a contest for three values that the rival's `statistic` might have. */
export function describeGuesses(
  speaker: Speaker,
  statistic: string,
  own: number,
  chanceAgainst: (rival: number) => number,
): string {
  const guesses = [own - SPREAD, own, own + SPREAD]
    .filter((rival) => rival >= Math.min(0, own))
    .map((rival) =>
      speaker.say(['{chance} con {rival}', '{chance} at {rival}'], {
        rival,
        chance: speaker.chance(chanceAgainst(rival)),
      }),
    );
  return speaker.say(['Según su {statistic}: {guesses}.', 'By their {statistic}: {guesses}.'], {
    statistic,
    guesses,
  });
}
