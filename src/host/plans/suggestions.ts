/** What a tactic does for one of the players' side. It is asked about their view, so it can rely on no secret. */

import { enemiesOf } from '../../engine/combat/targets.js';
import { type Choice, isChoice } from '../../engine/core/decisions.js';
import { publicDecision } from '../../engine/core/disclosure.js';
import { type Order, PASS } from '../../engine/core/orders.js';
import { type State, who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { isWaiting } from '../../engine/tactics/pursuit.js';
import { LEAST_STEP, searchOrders } from '../../engine/tactics/search.js';
import { adviceToLeave } from '../../engine/tactics/suggestion.js';
import { unlessRefused } from '../../schema/problem.js';
import { withViewpoints } from '../../space/map.js';
import { positionOf, span } from '../../space/segments.js';
import type { PublicReplay } from '../views/secrets/public-replay.js';
import { publicState } from '../views/secrets/public-state.js';
import { everyoneIn, eyesOf, partlyBlind } from './knowledge.js';

/** These are worth doing with no enemy about. */
const BEFORE_SEARCHING: readonly string[] = ['withdraw', 'reload', 'use'];

export const idleAnswer = ({ ruleset }: Fight, { kind }: Choice): Order =>
  ruleset.questions[kind]?.no ?? PASS;

/** The orders that it would give, the best first, in the ids of its view. */
function* ordersOn(replay: PublicReplay, fight: Fight, asked: Choice, advises: boolean): Generator<Order> {
  const { ruleset } = fight;
  const real = who(fight.state, asked.by);
  const { state } = publicState(replay, [real.profile.team]);
  const decision = publicDecision(asked, replay);
  if (!isChoice(decision)) return;
  // The attacker or the victim that the question is about is out of sight.
  if ('against' in asked && !decision.against) return;
  const self = Object.assign(who(state, decision.by), { profile: real.profile, alerted: real.alerted });
  const { view } = replay.fog;
  const seen: State = { ...state, map: view && state.map ? withViewpoints(state.map, view) : state.map };
  const first = unlessRefused(() => ruleset.tactic(state, decision)) ?? PASS;
  const search = view && decision.kind === 'order' && searchOrders(ruleset, seen, decision, replay.fog);
  const isIdle = real.profile.tactic === 'passive' || isWaiting(state, self);
  if (enemiesOf(state, self).length > 0) {
    const leave = advises && adviceToLeave(ruleset, state, decision);
    if (leave) yield leave;
  } else if (search && !isIdle && !BEFORE_SEARCHING.includes(first.do)) yield* search;
  yield first;
  // That may have counted on unseen ground being clear.
  const second: Order = unlessRefused(() => ruleset.tactic(seen, decision)) ?? PASS;
  if (!second.to || span(self, positionOf(second.to)) > LEAST_STEP) yield second;
  if (search) yield* search;
  yield idleAnswer(fight, asked);
  // A new target for a committed manoeuvre cannot be passed on.
  for (const { order } of ruleset.options(state, decision, {})) yield order;
}

/** The first of them that is legal, both as far as they know and in truth: as it is written, and with its way drafted. */
export function answerOnView(fight: Fight, asked: Choice, opened: readonly string[], advises = false) {
  const { view, audience } = eyesOf(fight, [asked.by], opened);
  for (const shown of ordersOn(view.follow(fight, audience), fight, asked, advises)) {
    const order = unlessRefused(() => view.realOrder(shown));
    const drafted = order && unlessRefused(() => view.onSeenGround(fight, order));
    if (order && drafted && !fight.check(order) && !fight.check(drafted)) return { order, drafted };
  }
  return undefined;
}

/** Undefined for one who may know everything. Like any tactic, it reads the sheets of those whom it sees. */
function blindAnswer(fight: Fight, advises: boolean): Order | undefined {
  const asked = partlyBlind(fight);
  return asked && answerOnView(fight, asked, everyoneIn(fight), advises)?.order;
}

/** What is suggested for the awaited decision. */
export const suggestionIn = (fight: Fight): Order => blindAnswer(fight, true) ?? fight.suggestion();

/** Lets the script, or else the tactic, answer. */
export const playAutomatic = (fight: Fight, asked = false): void =>
  fight.playAutomatic(asked, fight.scriptedAnswer ? undefined : blindAnswer(fight, false));
