/** The one way from a fight to its players. It copies only what the lists in `secrets/` allow. */

import type { Decision } from '../../engine/core/decisions.js';
import {
  idsInSight,
  orderAsKnown,
  orderWith,
  pick,
  publicDecision,
  publicProblem,
} from '../../engine/core/disclosure.js';
import type { Logged } from '../../engine/core/events.js';
import { amended, type Option, type Order } from '../../engine/core/orders.js';
import { type State, teamsAmong } from '../../engine/core/state.js';
import { atOnce, type Steps } from '../../engine/core/steps.js';
import type { Fight } from '../../engine/history/fight.js';
import { applyHandOvers } from '../../engine/history/hand-over.js';
import { type Problem, problem } from '../../schema/problem.js';
import { paced } from '../pacing.js';
import type { FightView } from '../protocol.js';
import type { FoggedPicture } from '../storage/pictures.js';
import { PublicError } from './refusal.js';
import { publicPlans } from './secrets/plans.js';
import { PublicReplay } from './secrets/public-replay.js';
import { publicState } from './secrets/public-state.js';
import { optionsOnSeenGround, orderOnSeenGround } from './secrets/seen-orders.js';

const EVENTS_A_STEP = 100;
/** For a seat whose combatants an undo has taken out of the fight: under fog it has no eyes. */
const NO_TEAM = '';

/** Who is looking. */
export interface Audience {
  /** The combatants that they play, seen even while hidden; none for a shared screen or a post. */
  readonly own: readonly string[];
  /** The teams whose sheets they may read. */
  readonly teams: readonly string[];
  /** B8: the teams that must all see something for them to; by default, `teams`. */
  readonly lookouts?: readonly string[];
  /** Other sheets that the game master has opened. */
  readonly opened: readonly string[];
}

export const teamsWith = ({ combatants }: State, ids: readonly string[]): string[] =>
  teamsAmong(combatants.filter(({ id }) => ids.includes(id)));

/** What the players of these teams may see together: if there are several, nobody's sheet. */
export const sharedAudience = (players: readonly string[], opened: readonly string[] = []): Audience => ({
  own: [],
  teams: players.length === 1 ? players : [],
  lookouts: players,
  opened,
});

const openTo = ({ combatants }: State, { own, teams, opened }: Audience): string[] =>
  combatants
    .filter(({ id, profile }) => own.includes(id) || opened.includes(id) || teams.includes(profile.team))
    .map(({ id }) => id);

const sidesOf = ({ teams, lookouts = teams }: Audience) => (lookouts.length > 0 ? lookouts : [NO_TEAM]);

/** Ready to follow the fight from its start, as that audience saw it. */
export const replayFor = (
  { ruleset, encounter, state }: Pick<Fight, 'ruleset' | 'encounter' | 'state'>,
  audience: Audience,
): PublicReplay =>
  new PublicReplay(
    ruleset,
    encounter,
    new Set(audience.own),
    new Set(openTo(state, audience)),
    sidesOf(audience),
  );

interface PlayersSight
  extends Required<Pick<FightView, 'state' | 'closed' | 'seat' | 'plans' | 'deciding'>>,
    Pick<FightView, 'fog'> {
  readonly events: readonly Logged[];
  /** Only one of their own. Its id is the caller's to give, since the fight's own counts hidden turns. */
  readonly decision: Decision | null;
  readonly options: readonly Option[];
}

/** One audience's view of one fight. Looking again costs only what has happened since. */
export class PlayerView {
  private replay!: PublicReplay;
  private key = '';
  private offered: { readonly when: readonly unknown[]; readonly options: readonly Option[] } | undefined;

  look(fight: Fight, audience: Audience): PlayersSight {
    const replay = this.follow(fight, audience);
    const awaited = fight.isAutomatic || fight.decision?.kind === 'ruling' ? null : fight.decision;
    const own = awaited && audience.own.includes(awaited.by) ? awaited : null;
    const isParty =
      awaited && teamsWith(fight.state, [awaited.by]).some((team) => audience.teams.includes(team));
    const fog = replay.fog.view;
    return {
      ...publicState(replay, audience.teams, fight.names),
      ...(fog && { fog }),
      events: replay.log,
      seat: idsInSight(audience.own, replay),
      plans: publicPlans(fight, replay, audience.teams),
      deciding: (isParty && replay.idOf(awaited.by)) || null,
      decision: own && publicDecision(own, replay),
      options: own ? this.optionsFor(own, fight) : [],
    };
  }

  /** The fight as they have seen it, up to now. */
  follow(fight: Fight, audience: Audience): PublicReplay {
    atOnce(this.catchUp(fight, audience));
    return this.replay;
  }

  /** Does the long part of the next `look`, with rests. The fight must not change meanwhile. */
  prepare(fight: Fight, audience: Audience): Promise<void> {
    return paced(this.catchUp(fight, audience));
  }

  /** Under fog, the map's picture and what they may have of it. */
  get picture(): FoggedPicture | undefined {
    return this.replay.fog.tiledPicture;
  }

  /** Their own side's pointing always reaches them. Another side's does only while they see who points. */
  pointer(combatants: readonly string[], { teams }: Audience): { by?: string } | undefined {
    const { state, known, idOf } = this.replay;
    const [by] = combatants.flatMap((id) => idOf(id) ?? []);
    if (by) return { by };
    const isOurs = teamsWith(state, combatants).some((team) => teams.includes(team));
    return isOurs ? { by: combatants.flatMap((id) => known.get(id)?.id ?? [])[0] } : undefined;
  }

  /** The fight's own id for someone whom they see. */
  realId(shown: string): string | undefined {
    const { known, idOf } = this.replay;
    return [...known.keys()].find((id) => idOf(id) === shown);
  }

  /** A player's order, with the fight's own ids. */
  realOrder(order: Order): Order {
    const { fog, orderFields } = this.replay;
    const translated = orderWith(orderFields, order, (id) => this.realId(id));
    if (order.door === undefined) return translated;
    const door = fog.realDoor(order.door);
    if (door === undefined) throw new PublicError([problem('unknown-door', { door: order.door }, ['door'])]);
    return amended(translated, { door });
  }

  /** Takes what `realOrder` gives. Under fog, it is refused unless it is legal as far as they know. */
  onSeenGround(fight: Fight, order: Order): Order {
    return orderOnSeenGround(this.replay.fog, fight, order);
  }

  /** Why an order for `by` was refused. */
  problem(problem: Problem, by: string): Problem {
    return publicProblem(problem, by, this.replay);
  }

  /** They are most of a look's cost, and a seat is looked for again at each of its taps and pictures. */
  private optionsFor(decision: Decision, fight: Fight): readonly Option[] {
    const { replay } = this;
    const when = [fight, fight.journal.serial, replay, replay.followed.length];
    if (!this.offered?.when.every((each, at) => each === when[at])) {
      const options = optionsOnSeenGround(replay.fog, fight).flatMap((each) => this.option(each, decision));
      this.offered = { when, options };
    }
    return this.offered.options;
  }

  private option(option: Option, { by, against }: Decision): Option[] {
    const { idOf, isOpen } = this.replay;
    const { order, refusal, warning, cover, inMelee } = option;
    const named = [order.target, order.toward, order.moveBefore?.toward];
    if (named.some((id) => id !== undefined && !idOf(id))) return [];
    const other = order.target ?? against;
    return [
      {
        order: orderAsKnown(order, this.replay),
        refusal: refusal && this.problem(refusal, by),
        warning: warning && this.problem(warning, by),
        cover,
        inMelee,
        ...(other !== undefined && isOpen(other) && pick(option, ['odds', 'chance', 'healing'])),
        caught: option.caught?.flatMap(({ target: id, ...chances }) => {
          const target = idOf(id);
          return target ? { target, ...(isOpen(id) && chances) } : [];
        }),
      },
    ];
  }

  private *catchUp(fight: Fight, audience: Audience): Steps {
    const { encounter, state, events, handedOver } = fight;
    const sides = encounter.map || state.map ? sidesOf(audience) : [];
    const key = JSON.stringify([audience.own, openTo(state, audience), sides]);
    const same = key === this.key ? this.replay : undefined;
    const isContinued = same && events[same.followed.length - 1] === same.followed.at(-1);
    const before = isContinued ? [] : (this.replay?.log ?? []);
    // Should following fail half way, the next look starts afresh.
    this.key = '';
    if (!isContinued) {
      this.replay = replayFor(fight, audience);
      if (same) yield* this.replay.retrace(same, events);
    }
    for (const event of events.slice(this.replay.followed.length)) {
      this.replay.follow(event);
      // Under fog, any one event may be a look at new ground.
      if (state.map?.fog || this.replay.followed.length % EVENTS_A_STEP === 0) yield;
    }
    applyHandOvers(this.replay.state, handedOver);
    this.key = key;
    // What reads the same stays the same object, so that undoing something unseen resends nothing.
    const { log } = this.replay;
    for (const [index, event] of before.entries()) {
      if (event !== log[index] && JSON.stringify(event) !== JSON.stringify(log[index])) break;
      log[index] = event;
      if (index % EVENTS_A_STEP === 0) yield;
    }
  }
}
