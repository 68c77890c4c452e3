/** The one way from an error to a device. Every route and channel sends a `Refusal`, and only `Refusal.of` makes one. */

import { pick } from '../../engine/core/disclosure.js';
import { InputError, type Problem, type ProblemCode, problem } from '../../schema/problem.js';
import { type FaultListener, problemsOf } from '../faults.js';
import type { Viewer } from '../host.js';

/** About a request or its link, and never about a fight or a campaign. Of their details, only a limit is told. */
const ABOUT_THE_REQUEST: ReadonlySet<string> = new Set<ProblemCode>([
  'bad-message',
  'bad-token',
  'between-fights',
  'body-too-large',
  'fight-damaged',
  'foreign-host',
  'foreign-origin',
  'internal',
  'json-too-deep',
  'member-gone',
  'no-check-asked',
  'not-allowed',
  'not-found',
  'not-json',
  'not-your-decision',
  'page-missing',
  'stale-decision',
  'too-fast',
  'wait-for-play',
]);

/** Its problems were made from nothing but what the player sent or can see, so they are told whole. */
export class PublicError extends InputError {}

/** Runs something that reads a player's own input, against that player's own view. */
export function publicly<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new PublicError(error.problems) : error;
  }
}

const allowed = ({ code, params }: Problem): Problem =>
  ABOUT_THE_REQUEST.has(code) ? { code, params: params && pick(params, ['max']) } : problem('withheld');

/** What one viewer may be told of why something failed. */
export class Refusal {
  /** Someone who has shown no token yet is told what a player would be. */
  static of(error: unknown, viewer: Viewer | undefined, onFault: FaultListener): Refusal {
    const problems = problemsOf(error, onFault);
    // A player gets only the first, since even their number could tell something.
    return new Refusal(
      viewer === 'master' || error instanceof PublicError ? problems : problems.slice(0, 1).map(allowed),
    );
  }

  /** Private, so that no other object passes for one. */
  private constructor(private readonly told: readonly Problem[]) {}

  get code(): string {
    return this.told[0]?.code ?? '';
  }

  toJSON(): readonly Problem[] {
    return this.told;
  }
}
