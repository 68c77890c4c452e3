import { type Problem as Fault, tried } from '../schema/problem.js';
import type { Speaker } from '../text/speaker.js';

export interface Problem extends Pick<Fault, 'code' | 'path' | 'file' | 'line' | 'column'> {
  /** What is wrong and how to mend it. */
  readonly message: string;
}

/** Bad input. Whatever was refused has changed nothing. */
export class AsaltoError extends Error {
  override readonly name = 'AsaltoError';

  constructor(
    message: string,
    readonly problems: readonly Problem[],
  ) {
    super(message);
  }
}

/** Runs something that takes input, and words its refusal. */
export function explained<T>(speaker: Speaker, act: () => T, locate = (fault: Fault) => fault): T {
  const { value, problems: refusal } = tried(act);
  if (!refusal) return value;
  const faults = refusal.map(locate);
  const problems = faults.map(({ params, ...fault }) => ({
    ...fault,
    message: speaker.problem({ ...fault, params }),
  }));
  throw new AsaltoError(faults.map((fault) => speaker.placedProblem(fault)).join('\n'), problems);
}
