/** What is done for a player whose time has run out. */

import type { Choice } from '../../engine/core/decisions.js';
import { type Order, PASS } from '../../engine/core/orders.js';
import { who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { tried } from '../../schema/problem.js';
import type { TableSettings } from '../storage/store.js';
import { PlayerView, teamsWith } from '../views/player-view.js';

const idleAnswer = ({ ruleset }: Fight, { kind }: Choice): Order => ruleset.questions[kind]?.no ?? PASS;

/**
 * The orders that may stand in for the player's, the best first. Its tactic is asked about that player's own view, where
 * the unseen are missing and closed sheets are placeholders, so that its order can rely on no secret.
 */
async function ordersInPlaceOf(fight: Fight, asked: Choice, opened: readonly string[]): Promise<Order[]> {
  const { ruleset } = fight;
  const view = new PlayerView();
  const audience = { own: [asked.by], teams: teamsWith(fight.state, [asked.by]), opened };
  await view.prepare(fight, audience);
  const { state, decision, options } = view.look(fight, audience);
  const idle = idleAnswer(fight, asked);
  if (!decision || decision.kind === 'roll' || decision.kind === 'ruling') return [idle];
  // The attacker or the victim that the question is about is out of sight.
  if ('against' in asked && !decision.against) return [idle];
  const self = who(state, decision.by);
  const { tactic, morale } = who(fight.state, asked.by).profile;
  self.profile = { ...self.profile, tactic, morale };
  const real = (order?: Order) =>
    (order && tried(() => view.onSeenGround(fight, view.realOrder(order))).value) ?? [];
  // A new target for a committed manoeuvre cannot be passed on.
  const anyLegal = options.find(({ refusal }) => !refusal)?.order;
  return [real(tried(() => ruleset.tactic(state, decision)).value), idle, real(anyLegal)].flat();
}

/** Answers the awaited decision in its player's place. */
export async function answerLate(fight: Fight, opened: readonly string[]): Promise<void> {
  const asked = fight.decision;
  if (!asked || asked.kind === 'ruling') return;
  if (asked.kind === 'roll') fight.answer(asked.id, fight.suggestion(), false, 'dice');
  else {
    const orders = await ordersInPlaceOf(fight, asked, opened);
    const order = orders.find((each) => !fight.check(each)) ?? fight.suggestion();
    const isIdle = order.do === idleAnswer(fight, asked).do;
    fight.answer(asked.id, order, false, isIdle ? 'pass' : 'tactic');
  }
}

/** Rolls for someone who has just been late, if that is what is awaited, so that one attack does not take three limits. */
export function rollFor(fight: Fight, late: string | undefined): boolean {
  const { decision } = fight;
  if (decision?.kind !== 'roll' || decision.by !== late) return false;
  fight.answer(decision.id, fight.suggestion(), true);
  return true;
}

/** Returns the settings that it leaves. Whoever is late again in a later round, with nobody heard from, pauses the fight. */
export async function runOut(fight: Fight, settings: TableSettings): Promise<TableSettings> {
  const { timing, opened } = settings;
  const { decision, state } = fight;
  if (!timing || !decision) return settings;
  const { seconds, missed = {} } = timing;
  const since = Object.hasOwn(missed, decision.by) ? Number(missed[decision.by]) : state.round;
  if (since < state.round) return { ...settings, pause: 'absent', timing: { seconds } };
  await answerLate(fight, opened);
  return { ...settings, timing: { seconds, missed: { ...missed, [decision.by]: since } } };
}
