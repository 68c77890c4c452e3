import { InputError, type Problem, problem } from '../schema/problem.js';

export type FaultListener = (error: unknown) => void;

/** A fault of ours is told to whoever runs the table; its text could hold a secret, so it is not passed on. */
export function problemsOf(error: unknown, onFault: FaultListener): readonly Problem[] {
  if (error instanceof InputError) return error.problems;
  onFault(error);
  return [problem('internal')];
}

/** For a promise's `catch`: throws again, with each problem of a refusal rewritten. */
export const rewriting =
  (rewrite: (fault: Problem) => Problem) =>
  (error: unknown): never => {
    throw error instanceof InputError ? new InputError(error.problems.map(rewrite)) : error;
  };

/** For a promise's `catch`: a refusal gives undefined. */
export function unlessGone(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}
