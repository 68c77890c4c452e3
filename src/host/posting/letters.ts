/** What goes into a post: the players' story as Discord's messages, and the map for its picture. */

import { present, who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { logMessages } from '../../formats/exports/log.js';
import { MARKUPS, messagesOf } from '../../formats/exports/markup.js';
import { speakerFor } from '../../games/texts.js';
import type { Language } from '../../text/language.js';
import type { Table } from '../fights/table.js';
import { membersEntered } from '../seats/members.js';
import { awaitedPlayer, type Readers, storyOf } from '../views/exported-log.js';
import { printOf } from '../views/marks.js';
import { sharedAudience } from '../views/player-view.js';
import { dueAtOf } from '../waiting/time-limit.js';
import type { Message } from './discord.js';
import type { PlayersMap, Webhook } from './types.js';

/** Room in each message for the note of a repeat. */
const SPARE = 60;
const MARKUP = { ...MARKUPS.markdown, limit: MARKUPS.markdown.limit - SPARE };

/** What a webhook's `users` call this one. A member has the same key in all of a campaign's fights. */
export const mentionKeyOf = (fight: Fight, id: string): string =>
  membersEntered(fight).find((entrant) => entrant.id === id)?.member ?? id;

/** The game master's turns are no news, and to post at one could betray someone hidden. */
export const hasStoppedForPlayers = (fight: Fight): boolean =>
  !fight.decision || awaitedPlayer(fight) !== undefined;

/** What the channel has been told. */
export interface Announced {
  readonly mark?: string;
  /** Those who have been asked for their orders in this round. */
  readonly called?: { readonly round: number; readonly ids: readonly string[] };
  /** When the awaited player's time ends. */
  readonly dueAt?: number;
}

/** The players in sight who have no plan. Nobody, if the players are rivals, whose plans are secret. */
function withoutPlans(fight: Fight, { together }: Readers): string[] {
  const audience = sharedAudience(fight.players);
  const { state, plans } = together.look(fight, audience);
  return present(state)
    .filter(({ id, out }) => !out && !Object.hasOwn(plans, id))
    .filter(({ profile }) => profile.control === 'person' && audience.teams.includes(profile.team))
    .flatMap(({ id }) => together.realId(id) ?? []);
}

/** The last lines of a post: whoever is awaited and until when, and whose orders are wanted `next`. */
function callOf(fight: Fight, { language, users }: Webhook, by: string, next: string[], dueAt?: number) {
  const speaker = speakerFor(language);
  const mention = (id: string) => {
    const user = new Map(Object.entries(users)).get(mentionKeyOf(fight, id));
    return user ? `<@${user}>` : '';
  };
  // Discord shows it to each reader as "in 2 hours", and counts down.
  const time = dueAt && `<t:${Math.floor(dueAt / 1000)}:R>`;
  const names = next.map((id) => `${MARKUP.plain(who(fight.state, id).profile.name)} ${mention(id)}`.trim());
  return [
    mention(by),
    time ? speaker.say(['El plazo acaba {time}.', 'Time runs out {time}.'], { time }) : '',
    names.length > 0
      ? `${speaker.say(['Faltan también las órdenes de', 'Orders are also wanted from'])} ${names.join(', ')}.`
      : '',
  ].filter(Boolean);
}

/** Users' text is escaped, so the only mentions are ours. */
const addressed = (content: string): Message => ({
  content,
  users: [...new Set(content.match(/(?<=<@)\d+(?=>)/g))],
});

/** A post of all that is new, if anything is. With `isFromNow`, nothing of earlier rounds. */
export function lettersOf(
  { fight, settings }: Table,
  readers: Readers,
  webhook: Webhook,
  before: Announced,
  isFromNow: boolean,
): (Announced & { messages: Message[] }) | undefined {
  const { language } = webhook;
  const round = Math.max(1, fight.state.round);
  const story = storyOf(
    fight,
    language,
    { version: 'players', since: before.mark, round: isFromNow ? round : undefined, onlyChanges: true },
    readers,
  );
  const by = awaitedPlayer(fight);
  const dueAt = by ? dueAtOf(settings) : undefined;
  const isDueSooner = dueAt !== undefined && dueAt < (before.dueAt ?? Number.POSITIVE_INFINITY);
  if (story.mark === before.mark && !isDueSooner) return undefined;
  // All are called at once, so that none waits for another; and only once a round, so that none is pestered.
  const called = before.called?.round === round ? before.called.ids : [];
  const next = by ? withoutPlans(fight, readers).filter((id) => id !== by && !called.includes(id)) : [];
  // The list of orders is long, and much the same in every post.
  const awaited =
    story.awaited && fight.decision?.kind === 'order' ? { ...story.awaited, choices: [] } : story.awaited;
  const told = logMessages({ ...story, awaited }, MARKUP, language).map((message) => [message]);
  const call = by ? callOf(fight, webhook, by, next, dueAt) : [];
  return {
    mark: story.mark,
    called: { round, ids: [...new Set([...called, ...next].concat(by ?? []))] },
    dueAt,
    messages: messagesOf(call.length > 0 ? [...told, call] : told, MARKUP.limit).map(addressed),
  };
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
