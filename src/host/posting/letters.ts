/** What goes into a post: the players' story as Discord's messages, and the map for its picture. */

import type { Fight } from '../../engine/history/fight.js';
import { logMessages } from '../../formats/exports/log.js';
import { MARKUPS } from '../../formats/exports/markup.js';
import { speakerFor } from '../../games/texts.js';
import type { Language } from '../../text/language.js';
import type { Table } from '../fights/table.js';
import { printOf } from '../views/marks.js';
import { sharedAudience } from '../views/player-view.js';
import { awaitedPlayer, type Readers, storyOf } from '../views/story.js';
import type { Message } from './discord.js';
import type { PlayersMap, Webhook } from './types.js';

/** Room in each message for a mention, and for the note of a repeat. */
const SPARE = 100;
const MARKUP = { ...MARKUPS.markdown, limit: MARKUPS.markdown.limit - SPARE };

/** A member is the same character in all of a campaign's fights. */
export const characterOf = ({ encounter }: Fight, id: string): string =>
  encounter.entrants.find((entrant) => entrant.id === id)?.member ?? id;

/** The game master's turns are no news, and to post at one could betray someone hidden. */
export const hasStoppedForPlayers = (fight: Fight): boolean =>
  !fight.decision || awaitedPlayer(fight) !== undefined;

/** All that is new since that mark, if anything is. With `isFromNow`, nothing of earlier rounds. */
export function lettersOf(
  fight: Fight,
  readers: Readers,
  { language, users }: Webhook,
  since: string | undefined,
  isFromNow: boolean,
): { mark: string; messages: Message[] } | undefined {
  const round = isFromNow ? Math.max(1, fight.state.round) : undefined;
  const story = storyOf(fight, language, { version: 'players', since, round, onlyChanges: true }, readers);
  if (story.mark === since) return undefined;
  const by = awaitedPlayer(fight);
  const user = by && new Map(Object.entries(users)).get(characterOf(fight, by));
  const messages = logMessages(story, MARKUP, language).map((content, at, all) =>
    user && at === all.length - 1
      ? { content: `${content}\n<@${user}>`, users: [user] }
      : { content, users: [] },
  );
  return { mark: story.mark, messages };
}

export function asRepeat(message: Message, language: Language): Message {
  const note = speakerFor(language).say([
    '(Reenviado tras un corte: puede estar repetido.)',
    '(Sent again after a break: it may be a repeat.)',
  ]);
  return { ...message, content: `${MARKUP.italic(note)}\n${message.content}` };
}

/** It shares objects with the fight, so it holds only during the table's turn. */
export function playersMapOf({ id, fight }: Table, { together }: Readers): PlayersMap {
  const { events, state, closed, deciding, fog } = together.look(fight, sharedAudience(fight.players));
  const view = { id, name: '', role: 'screen', decision: null, state, closed, deciding, fog } as const;
  return { print: printOf(view), view, events, fogged: together.picture };
}
