/** A fight's story as messages to post: for `asalto log`, and for whoever asks the host. */

import type { Fight } from '../../engine/history/fight.js';
import { readFields } from '../../formats/commands/commands.js';
import { logMessages } from '../../formats/exports/log.js';
import { MARKUPS, type MarkupId } from '../../formats/exports/markup.js';
import { choice, flag, keysOf, text, whole } from '../../schema/fields.js';
import type { Language } from '../../text/language.js';
import { type StoryRequest, storyOf } from './exported-log.js';

export interface Post {
  readonly messages: readonly string[];
  /** Given back as `since`, it leaves out all that has happened up to now. */
  readonly mark: string;
}

const LONGEST_MARK = 2_000_000;

export function postOf(fight: Fight, language: Language, format: MarkupId, request: StoryRequest): Post {
  const story = storyOf(fight, language, request);
  return { messages: logMessages(story, MARKUPS[format], language), mark: story.mark };
}

/** The post that a request's body asks for. */
export function postAskedFor(fight: Fight, language: Language, body: unknown): Post {
  const fields = {
    version: choice(['players', 'master']),
    format: choice(keysOf(MARKUPS)),
    round: whole(1, Math.max(1, fight.state.round)),
    since: text(LONGEST_MARK),
    onlyChanges: flag(false),
    declarations: flag(false),
  };
  // Posting the game master's version by mistake cannot be taken back.
  const { version = 'players', format = 'markdown', ...request } = readFields(fields, body);
  return postOf(fight, language, format, { version, ...request });
}
