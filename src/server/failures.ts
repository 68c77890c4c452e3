import { InputError, type Problem, problem } from '../engine/problem.js';
import { speakerFor } from '../games/texts.js';
import { languageOf } from '../text/language.js';

const STATUSES = {
  'bad-token': 401,
  'not-allowed': 403,
  'not-your-decision': 403,
  'foreign-host': 403,
  'foreign-origin': 403,
  'not-found': 404,
  'stale-decision': 409,
  'body-too-large': 413,
  'fight-damaged': 422,
  'too-fast': 429,
  internal: 500,
  'database-damaged': 500,
  'page-missing': 500,
  'data-unwritable': 507,
  'not-saved': 507,
} as const;

export type FaultListener = (error: unknown) => void;

/** A fault of ours is told to whoever runs the server; its text could hold a secret, so it is not sent. */
export function problemsOf(error: unknown, onFault: FaultListener): readonly Problem[] {
  if (error instanceof InputError) return error.problems;
  onFault(error);
  return [problem('internal')];
}

export const statusOf = ([first]: readonly Problem[]) =>
  STATUSES[first?.code as keyof typeof STATUSES] ?? (400 as const);

export const languageAsked = (acceptLanguage = '') => languageOf(acceptLanguage.split(/[,;]/)[0]?.trim());

export function failureBody(problems: readonly Problem[], acceptLanguage?: string, ruleset?: string) {
  const speaker = speakerFor(languageAsked(acceptLanguage), ruleset);
  return {
    error: problems.map((fault) => speaker.placedProblem(fault)).join('\n'),
    problems: problems.map((fault) => ({ ...fault, message: speaker.problem(fault) })),
  };
}
