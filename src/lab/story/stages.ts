import { fightSeeds } from '../trials/playout.js';
import type { RunSettings } from '../trials/trials.js';

/** One stage of a longer job: dice of its own, a part of its fights, and a stretch of its progress. */
export const stageOf = (
  whole: RunSettings,
  number: number,
  part: number,
  [from, to]: readonly [number, number],
): RunSettings => ({
  ...whole,
  seed: fightSeeds(whole.seed)(number),
  fights: Math.ceil(whole.fights * part),
  onProgress: ({ done, total }) =>
    whole.onProgress?.({ done: from + ((to - from) * done) / total, total: 1 }),
});
