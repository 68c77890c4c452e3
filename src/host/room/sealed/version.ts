/**
 * For each version of the channel, a digest of the types of all that travels on it. `version.slow.test.ts` fails when
 * they change, and gives the digest to add. Repeat the last one for a change that no type shows, such as to the frames.
 */
export const SHAPES = ['5add5e972306'];

export const VERSION = SHAPES.length;
