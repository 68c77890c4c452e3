/** What an exported log tells. The players' version takes everything from their view, and filters nothing itself. */

import type { Decision } from '../../engine/core/decisions.js';
import type { Logged } from '../../engine/core/events.js';
import type { Option } from '../../engine/core/orders.js';
import { type State, who } from '../../engine/core/state.js';
import { Fight } from '../../engine/history/fight.js';
import { sameBeginning } from '../../engine/history/growing-lists.js';
import type { PostAudience } from '../../engine/history/journal.js';
import { type Story, standingsOf } from '../../formats/exports/log.js';
import { speakerFor } from '../../games/texts.js';
import type { Problem } from '../../schema/problem.js';
import type { Language } from '../../text/language.js';
import { withWays } from '../../text/maps/moves.js';
import { describeDecision, groupOptions } from '../../text/orders/describe.js';
import { entriesMarked, eventPrint, printOf, readMark, type Told, writeMark } from './marks.js';
import { type Audience, PlayerView, sharedAudience, teamsWith } from './player-view.js';

export interface StoryRequest {
  readonly version: PostAudience;
  readonly round?: number;
  /** Leave out what was told up to this mark. */
  readonly since?: string | number;
  /** And those of the roster who stand as they did then. */
  readonly onlyChanges?: boolean;
  /** Tell each order as it is given, as well as what comes of it. */
  readonly declarations?: boolean;
  /** Combatants whose teams stand in for the fight's own `players`. */
  readonly party?: readonly string[];
}

type StoryContent = Pick<Story, 'state' | 'events' | 'closed' | 'awaited'>;

function asked(
  language: Language,
  state: State,
  decision: Decision | null,
  options: readonly Option[],
  whyStopped?: Problem,
): Story['awaited'] {
  if (!decision) return undefined;
  const speaker = speakerFor(language, state);
  const groups = groupOptions(speaker, decision.by, options).filter(({ legal }) =>
    legal.some(({ warning }) => !warning),
  );
  const stopped =
    whyStopped && `${speaker.say(['Plan parado.', 'Plan stopped.'])} ${speaker.problem(whyStopped)}`;
  return {
    question: describeDecision(speaker, decision),
    choices: groups.map(({ label }) => label),
    stopped,
  };
}

/** Whom play has stopped for, if the players may be told: a person of theirs, in plain sight. */
export function awaitedPlayer(fight: Fight, players = fight.players): string | undefined {
  const { decision } = fight;
  if (!decision || decision.kind === 'ruling' || fight.isAutomatic) return undefined;
  const { hidden, profile } = who(fight.state, decision.by);
  return !hidden && players.includes(profile.team) ? decision.by : undefined;
}

const alone = (by: string, lookouts: readonly string[]): Audience => ({
  own: [by],
  teams: [],
  lookouts,
  opened: [],
});

/** The eyes of all the players, and those of the one who is awaited. Whoever tells often keeps them. */
export class Readers {
  readonly together = new PlayerView();
  private readonly awaited = new PlayerView();

  /** Does the long part of the next `see`, with rests. */
  async prepare(fight: Fight): Promise<void> {
    const by = awaitedPlayer(fight);
    await this.together.prepare(fight, sharedAudience(fight.players));
    if (by) await this.awaited.prepare(fight, alone(by, fight.players));
  }

  see(fight: Fight, language: Language, players: readonly string[]): StoryContent {
    const { state, events, closed, deciding, plans } = this.together.look(fight, sharedAudience(players));
    if (!fight.decision) return { state, events, closed };
    const by = awaitedPlayer(fight, players);
    if (!by) {
      const question = speakerFor(language).say(['Le toca al máster.', 'It is over to the game master.']);
      return { state, events, closed, awaited: { question, choices: [] } };
    }
    // The question as its own player would get it; the choices and the plan are its team's, so only if all are of that.
    const own = this.awaited.look(fight, alone(by, players));
    const awaited = deciding
      ? asked(language, own.state, own.decision, own.options, plans[deciding]?.stopped)
      : asked(language, own.state, own.decision, []);
    return { state, events, closed, awaited };
  }
}

export function storyOf(
  fight: Fight,
  language: Language,
  { version, round, since = 0, onlyChanges, party, declarations }: StoryRequest,
  readers = new Readers(),
): Story & { readonly mark: string } {
  const players = party ? teamsWith(fight.state, party) : fight.players;
  const see = (at: Fight, eyes: Readers): StoryContent =>
    version === 'players'
      ? eyes.see(at, language, players)
      : { state: at.state, events: at.events, awaited: asked(language, at.state, at.decision, at.options()) };
  const toldAt = (position: number): Told => {
    const then = position > 0 && see(new Fight(fight.ruleset, { ...fight.journal, position }), new Readers());
    return { events: then ? then.events.map(eventPrint) : [], ending: [] };
  };
  const position = entriesMarked(fight, since);
  const before = position === undefined ? readMark(String(since)) : toldAt(position);

  const { events, ...sight } = see(fight, readers);
  const standings = standingsOf(sight, language);
  const now = {
    events: events.map(eventPrint),
    ending: [...standings, sight.awaited?.question ?? ''].map(printOf),
  };
  // Judged by what these readers were sent, so a correction that they cannot see retells nothing.
  const told = sameBeginning(before.events, now.events);
  const dropped = before.events[told];
  const isShown = (event: Logged) =>
    (declarations || event.type !== 'declared') &&
    (round === undefined || Math.max(1, event.round) === round);
  return {
    ...sight,
    name: fight.encounter.name,
    events: withWays(events, told).filter(isShown),
    retold:
      dropped === undefined
        ? undefined
        : { round: Number.parseInt(dropped, 10) || 1, after: events.slice(0, told).filter(isShown) },
    standings: standings.filter((standing) => !(onlyChanges && before.ending.includes(printOf(standing)))),
    isCurrent: round === undefined || round === Math.max(1, fight.state.round),
    mark: writeMark(now),
  };
}
