/** A fight's story as messages to post: for `asalto log`, and for whoever asks the host. */

import type { Fight } from '../../engine/history/fight.js';
import { readFields } from '../../formats/commands/commands.js';
import { logMessages } from '../../formats/exports/log.js';
import { MARKUPS, type MarkupId } from '../../formats/exports/markup.js';
import { isData } from '../../schema/data.js';
import { choice, flag, text, whole } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import type { Language } from '../../text/language.js';
import { type StoryRequest, storyOf } from './story.js';

export interface Post {
  readonly messages: readonly string[];
  /** Given back as `since`, it leaves out all that has happened up to now. */
  readonly mark: string;
}

const LONGEST_MARK = 2_000_000;

export const postMessages = (
  fight: Fight,
  language: Language,
  format: MarkupId,
  request: StoryRequest,
): string[] => logMessages(storyOf(fight, language, request), MARKUPS[format], language);

/** A print of each entry, so that what was posted and then undone is not taken for what replaced it. */
function printsOf({ journal: { entries, position } }: Fight): string[] {
  return entries.slice(0, position).map(({ events }) => {
    let hash = 0;
    for (const char of JSON.stringify(events)) hash = (Math.imul(hash, 31) + char.charCodeAt(0)) >>> 0;
    return hash.toString(36);
  });
}

/** The post that a request's body asks for. */
export function postOf(fight: Fight, language: Language, body: unknown): Post {
  const fields = {
    version: choice(['players', 'master']),
    format: choice(['markdown', 'bbcode']),
    round: whole(1, Math.max(1, fight.state.round)),
    since: text(LONGEST_MARK),
    declarations: flag(false),
  };
  // Posting the game master's version by mistake cannot be taken back.
  const {
    version = 'players',
    format = 'markdown',
    since,
    round,
    declarations,
  } = readFields(fields, isData(body) ? body : refuse('expected-record'));
  const [now, then] = [printsOf(fight), since?.split(' ')];
  const firstNew = now.findIndex((print, at) => print !== then?.[at]);
  const posted = firstNew < 0 ? now.length : firstNew;
  const messages = postMessages(fight, language, format, { version, round, posted, declarations });
  return { messages, mark: now.join(' ') };
}
