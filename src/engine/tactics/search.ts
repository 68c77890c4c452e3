/** B8: where a team that sees no enemy goes, on the map as it knows it. */

import { distance, isWithin, type Place } from '../../space/distance.js';
import type { Position } from '../../space/segments.js';
import type { Gait } from '../../space/space.js';
import { groundOf } from '../battlefield/ground.js';
import type { OrderDecision } from '../core/decisions.js';
import type { Order } from '../core/orders.js';
import type { Ruleset } from '../core/ruleset.js';
import { type State, who } from '../core/state.js';
import { goalOf, radiusOf, standingIn } from '../scenes/objectives.js';
import { OUT_OF_REACH } from './pursuit.js';

/** In metres: a shorter move gets nowhere. */
export const LEAST_STEP = 0.3;

/** The one with the shortest way to it. */
function nearestByWay(state: State, from: Place, spots: readonly Position[], gait: Gait): Place | undefined {
  const places = spots.map(({ x, y }) => ({ x, y, altitude: from.altitude }));
  let nearest: Place | undefined;
  let least = OUT_OF_REACH;
  for (const place of places.sort((a, b) => distance(from, a) - distance(from, b))) {
    if (distance(from, place) >= least) break;
    const length = groundOf(state).way(from, place, gait)?.length ?? OUT_OF_REACH;
    if (length < least) [nearest, least] = [place, length];
  }
  return nearest;
}

/**
 * Orders that take the decider to its team's objective, to where an enemy was last seen, or else to unseen ground. The way
 * is planned as if unseen ground were clear, and followed as far as it has been seen.
 */
export function* searchOrders(
  ruleset: Ruleset,
  seen: State,
  decision: OrderDecision,
  leads: { readonly traces: readonly Position[]; readonly frontier: readonly Position[] },
): Generator<Order> {
  const self = who(seen, decision.by);
  const { team } = self.profile;
  const [stride] = ruleset.previews?.strides(seen, decision) ?? [];
  const objective = seen.objectives?.find((each) => each.team === team && each.defeat === undefined);
  if (!stride || !seen.map) return;
  const { gait, length } = stride;
  const hoped = { ...seen, map: { ...seen.map, seen: undefined } };

  function* toward(goal: Place | undefined): Generator<Order> {
    const way = goal && groundOf(hoped).way(self, goal, gait);
    if (!goal || !way) return;
    const step = groundOf(seen).toward(self, goal, gait, length, 0);
    const [door] = way.doors;
    if (step && step.length > LEAST_STEP) yield { do: 'move', to: [step.end.x, step.end.y] };
    if (door !== undefined) yield { do: 'door', door, open: true };
  }

  if (objective) {
    const goal = goalOf(seen, objective);
    if (goal && !isWithin(distance(self, goal), radiusOf(seen, objective))) yield* toward(goal);
    return;
  }
  // All go where the first of them would, so that they keep together.
  for (const spots of [leads.traces, leads.frontier])
    for (const from of new Set([standingIn(seen, team)[0] ?? self, self]))
      yield* toward(nearestByWay(hoped, from, spots, gait));
}
