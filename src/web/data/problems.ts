import { InputError, type Problem, problem } from '../../schema/index.js';

export function problemsOf(error: unknown): readonly Problem[] {
  return error instanceof InputError ? error.problems : [problem('page-fault', { reason: String(error) })];
}
