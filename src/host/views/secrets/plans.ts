import { namedIn, orderAsKnown, publicProblem, type Sight } from '../../../engine/core/disclosure.js';
import type { Order } from '../../../engine/core/orders.js';
import { who } from '../../../engine/core/state.js';
import type { Fight } from '../../../engine/history/fight.js';
import type { Plan } from '../../../engine/plans/plan.js';
import type { PublicReplay } from './public-replay.js';

/** The plans of these teams. One that names something that these players have never seen is left out whole. */
export function publicPlans(
  fight: Fight,
  replay: PublicReplay,
  teams: readonly string[],
): Record<string, Plan> {
  // A plan may still name someone who has since gone out of sight.
  const memory: Sight = { ...replay, idOf: (id) => replay.known.get(id)?.id };
  const isKnown = (order: Order) =>
    namedIn(replay.orderFields, order).every(memory.idOf) &&
    (order.door === undefined || replay.doorOf(order.door) !== undefined);
  const shown = fight.plans.all.flatMap(([owner, { stopped, ...plan }]) => {
    const id = replay.idOf(owner);
    if (!id || !teams.includes(who(replay.state, owner).profile.team) || !plan.orders.every(isKnown))
      return [];
    const orders = plan.orders.map((order) => orderAsKnown(order, memory));
    return [[id, { ...plan, orders, ...(stopped && { stopped: publicProblem(stopped, owner, memory) }) }]];
  });
  return Object.fromEntries(shown);
}
