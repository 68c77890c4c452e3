import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { speakerFor } from '../../games/texts.js';
import type { Refusal } from '../../host/views/refusal.js';
import { languageOf } from '../../text/language.js';

const STATUSES: Readonly<Record<string, ContentfulStatusCode>> = {
  'bad-token': 401,
  'not-allowed': 403,
  'not-your-decision': 403,
  'not-at-the-machine': 403,
  'foreign-host': 403,
  'foreign-origin': 403,
  'not-found': 404,
  'member-gone': 404,
  'stale-decision': 409,
  'campaign-changed': 409,
  'already-returned': 409,
  'between-fights': 409,
  'stale-log': 409,
  'body-too-large': 413,
  'file-too-large': 413,
  'picture-too-large': 413,
  'fight-damaged': 422,
  'too-fast': 429,
  internal: 500,
  'database-damaged': 500,
  'page-missing': 500,
  'data-unwritable': 507,
  'not-saved': 507,
};

export const statusOf = ({ code }: Refusal) => STATUSES[code] ?? 400;

export const languageAsked = (acceptLanguage = '') => languageOf(acceptLanguage.split(/[,;]/)[0]?.trim());

export function failureBody(refusal: Refusal, acceptLanguage?: string, ruleset?: string) {
  const problems = refusal.toJSON();
  const speaker = speakerFor(languageAsked(acceptLanguage), ruleset);
  return {
    error: problems.map((fault) => speaker.placedProblem(fault)).join('\n'),
    problems: problems.map((fault) => ({ ...fault, message: speaker.problem(fault) })),
  };
}
