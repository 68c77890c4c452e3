import { namedIn } from '../../engine/core/disclosure.js';
import { who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import type { Planned } from '../../engine/plans/plan.js';
import { refuse } from '../../schema/problem.js';
import { dangersTo, seenBy } from './knowledge.js';

function check(fight: Fight, { combatant: by, orders = [], after }: Planned): void {
  const { state, players, plans } = fight;
  const { out, profile } = who(state, by);
  if (after !== undefined && after !== plans.ordersGiven(by)) refuse('stale-plan');
  if (orders.length === 0) return;
  if (state.outcome) refuse('fight-over');
  if (out) refuse('target-out', { target: by });
  if (!players.includes(profile.team)) return;
  // The players see their team's plans, so not even the game master's may name what they have never seen.
  const seen = seenBy(fight, [by]);
  for (const order of orders) {
    const isMate = (id: string) => who(state, id).profile.team === profile.team;
    const target = namedIn(seen.orderFields, order).find((id) => !seen.known.has(id) && !isMate(id));
    if (target !== undefined) refuse('plan-target-unseen', { target });
  }
}

/** Makes them all, or else none. `seat` has the combatants of the seat that asks, unless the game master does. */
export function makePlans(fight: Fight, plans: readonly Planned[], seat?: readonly string[]): void {
  for (const [at, planned] of plans.entries()) {
    const target = planned.combatant;
    if (plans.findIndex(({ combatant }) => combatant === target) < at) refuse('planned-twice', { target });
    check(fight, planned);
  }
  for (const { combatant: id, orders = [], repeat, regardless } of plans) {
    if (orders.length === 0) fight.plans.drop(id);
    else
      fight.plans.set(id, {
        orders,
        repeat,
        regardless,
        seat,
        ...dangersTo(id, seenBy(fight, seat ?? [id]), fight.state.round),
      });
  }
}
