/** What an exported log tells. The players' version takes everything from their view, and filters nothing itself. */

import type { Decision } from '../../engine/core/decisions.js';
import type { Logged } from '../../engine/core/events.js';
import type { Option } from '../../engine/core/orders.js';
import { type State, who } from '../../engine/core/state.js';
import { Fight } from '../../engine/history/fight.js';
import { sameBeginning } from '../../engine/history/growing-lists.js';
import type { PostAudience } from '../../engine/history/journal.js';
import type { Story } from '../../formats/exports/log.js';
import { speakerFor } from '../../games/texts.js';
import type { Language } from '../../text/language.js';
import { withWays } from '../../text/maps/moves.js';
import { describeDecision, groupOptions } from '../../text/orders/describe.js';
import { PlayerView, playersVersion, teamsWith } from './player-view.js';

export interface StoryRequest {
  readonly version: PostAudience;
  readonly round?: number;
  /** Leave out this many of the journal's entries, which have been posted. */
  readonly posted?: number;
  /** Tell each order as it is given, as well as what comes of it. */
  readonly declarations?: boolean;
  /** Combatants whose teams stand in for the fight's own `players`. */
  readonly party?: readonly string[];
}

type StoryContent = Omit<Story, 'name' | 'isCurrent' | 'retoldFrom'>;

function asked(
  language: Language,
  state: State,
  decision: Decision | null,
  options: readonly Option[],
): Story['awaited'] {
  if (!decision) return undefined;
  const speaker = speakerFor(language, state);
  const groups = groupOptions(speaker, decision.by, options).filter(({ legal }) =>
    legal.some(({ warning }) => !warning),
  );
  return { question: describeDecision(speaker, decision), choices: groups.map(({ label }) => label) };
}

function playersSight(fight: Fight, language: Language, players: readonly string[]): StoryContent {
  const { state, events, closed, deciding } = playersVersion(fight, players);
  const by = fight.decision?.by;
  if (by === undefined) return { state, events, closed };
  const { hidden, profile } = who(fight.state, by);
  if (hidden || fight.isAutomatic || !players.includes(profile.team)) {
    const question = speakerFor(language).say(['Le toca al máster.', 'It is over to the game master.']);
    return { state, events, closed, awaited: { question, choices: [] } };
  }
  // The question as its own player would get it; the choices show a sheet, so only if all may read that.
  const own = new PlayerView().look(fight, { own: [by], teams: [], lookouts: players, opened: [] });
  return {
    state,
    events,
    closed,
    awaited: asked(language, own.state, own.decision, deciding ? own.options : []),
  };
}

export function storyOf(
  fight: Fight,
  language: Language,
  { version, round, posted = 0, party, declarations }: StoryRequest,
): Story {
  const players = party ? teamsWith(fight.state, party) : fight.players;
  const see = (at: Fight): StoryContent =>
    version === 'players'
      ? playersSight(at, language, players)
      : { state: at.state, events: at.events, awaited: asked(language, at.state, at.decision, at.options()) };
  const { events, ...sight } = see(fight);
  const position = Math.min(posted, fight.journal.position);
  const sent = position > 0 ? see(new Fight(fight.ruleset, { ...fight.journal, position })).events : [];
  // Judged by what these readers were sent, so a correction that they cannot see retells nothing.
  const told = sameBeginning(sent, events);
  const isShown = (event: Logged) =>
    (declarations || event.type !== 'declared') &&
    (round === undefined || Math.max(1, event.round) === round);
  return {
    ...sight,
    name: fight.encounter.name,
    events: withWays(events, told).filter(isShown),
    retoldFrom: sent[told],
    isCurrent: round === undefined || round === Math.max(1, fight.state.round),
  };
}
