/** When the rules ask someone who has a plan, it gives its next order, or stops and says why. */

import type { OrderDecision } from '../../engine/core/decisions.js';
import { namedIn } from '../../engine/core/disclosure.js';
import type { Order } from '../../engine/core/orders.js';
import { type State, who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { foresee } from '../../engine/plans/foresight.js';
import type { Plan } from '../../engine/plans/plan.js';
import { wasteOf } from '../../engine/plans/waste.js';
import { isProblem, problem, tried } from '../../schema/problem.js';
import { orderOnSeenGround } from '../views/secrets/seen-orders.js';
import { newsSince, seenBy } from './knowledge.js';

/** An order declared ahead of earlier actions is judged after what the plan has for those, if it has enough. */
function wasteAhead(fight: Fight, state: State, decision: OrderDecision, plan: Plan, before: number) {
  const { ruleset } = fight;
  const { orders, repeat } = plan;
  const orderAt = (place: number) => orders[repeat ? Math.min(place, orders.length - 1) : place];
  const order = orderAt(before);
  if (!order) return null;
  const earlier = Array.from({ length: before }, (_, place) => orderAt(place) ?? order);
  const then = before > 0 ? foresee(ruleset, state, decision.by, earlier) : { state, decision };
  return wasteOf(ruleset, then.state, then.decision, order);
}

/** The order as it is to be given, or why it is not. */
function judged(fight: Fight, decision: OrderDecision, plan: Plan, planned: Order, before: number) {
  const { state, players } = fight;
  const { by } = decision;
  const made = fight.plans.asMade(by);
  const seen = seenBy(fight, made?.seat ?? [by]);
  // The game master's own combatants may be sent against what only the game master sees.
  const isPlayers = made?.seat !== undefined || players.includes(who(state, by).profile.team);
  const target = isPlayers ? namedIn(seen.orderFields, planned).find((id) => !seen.idOf(id)) : undefined;
  if (target !== undefined) return problem('plan-target-unseen', { target });
  const { value: order = planned, problems: [unlawful] = [] } = tried(() =>
    isPlayers ? orderOnSeenGround(seen.fog, fight, planned) : planned,
  );
  const known = { ...state, map: (isPlayers && seen.fog.ground) || state.map };
  return (
    unlawful ??
    fight.check(order) ??
    wasteAhead(fight, known, decision, plan, before) ??
    (made && !made.regardless ? newsSince(made, fight, by, seen) : undefined) ??
    order
  );
}

/**
 * Has the plan of whoever is asked give its order, and says whether it did. Once stopped it stays so, lest it answer
 * while its owner is choosing. With `follows`, the order is undone together with the command before it.
 */
export function followPlan(fight: Fight, { isPaused = false, follows = false } = {}): boolean {
  const { ruleset, decision, plans } = fight;
  const plan = plans.awaited;
  if (!plan || decision?.kind !== 'order' || (plan.stopped && plan.stopped.code !== 'plan-paused'))
    return false;
  const before = ruleset.foresight?.actionsBefore?.(fight.writtenState, decision) ?? 0;
  const place = Math.min(before, plan.orders.length - 1);
  const planned = plan.orders[place];
  if (!planned) return false;
  const order = isPaused ? problem('plan-paused') : judged(fight, decision, plan, planned, before);
  if (isProblem(order)) plans.stop(decision.by, order);
  else fight.answerAsPlanned(order, place, follows);
  return !isProblem(order);
}
