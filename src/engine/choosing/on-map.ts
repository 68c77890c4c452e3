/** What a map shows someone who is choosing an order. */

import { distance, isWithin, type Place } from '../../space/distance.js';
import type { Door } from '../../space/map.js';
import { cutAt } from '../../space/routes.js';
import { coverAgainst, sees } from '../battlefield/sight.js';
import { meansNamed } from '../combat/ammunition.js';
import { centreOf } from '../combat/blast.js';
import type { Destination, Order } from '../core/orders.js';
import { type Combatant, find, type State } from '../core/state.js';
import type { OrderChoices } from './order-choices.js';
import type { Intent } from './previews.js';

const DOORSTEP = 0.7;

/** Someone's way: the part that is allowed, and the rest. */
export interface Trail {
  readonly who: Combatant;
  readonly length: number;
  readonly within: readonly Place[];
  readonly beyond: readonly Place[];
}

/** Where an order, or else the destination drafted for one, would take the decider and anyone else. */
export function trailsOf(
  { ruleset: { previews }, state, self, strides }: OrderChoices,
  order?: Order,
  drafted?: Destination,
) {
  const [plain = 0, fastest = plain] = strides.map(({ length }) => length);
  const own = order?.moveBefore ?? order?.moveAfter ?? (order?.target ? undefined : order);
  const destination = drafted ?? (own?.to || own?.toward ? own : undefined);
  const stride = order?.do === 'run' ? fastest : plain;
  const way = destination && previews?.wayTo(state, self, destination, stride);
  // A galloping line is longer than any stride, and is whole if it is on offer.
  const isOffered = drafted?.to !== undefined && `${(own ?? order)?.to}` === `${drafted.to}`;
  const trails: Trail[] = [];
  if (way && way.length > 0) {
    const { length, via, end } = way;
    trails.push({ who: self, length, ...cutAt(self, [...via, end], isOffered ? length : stride) });
  }
  for (const { who, to } of (order && previews?.shifts?.(state, self, order)) ?? []) {
    const length = distance(who, to);
    if (!isWithin(length, 0)) trails.push({ who, length, within: [who, to], beyond: [] });
  }
  return { trails, end: way?.end ?? self, unreachable: way ? undefined : drafted?.to };
}

/** Where a declared order points, and its blast if it has one. */
export function aimOf(state: State, { by, order }: Intent) {
  const other = find(state, order.target ?? order.toward ?? '');
  const radius =
    (order.do === 'attack' || order.do === 'use') && (order.at || other) && meansNamed(by, order)?.blast;
  return {
    to: other ?? (order.to && { x: order.to[0], y: order.to[1] }),
    blast: radius ? { centre: centreOf(state, order), radius } : undefined,
  };
}

export type Concealment = 'cover' | 'screened';

export function concealmentOf(state: State, eye: Place, target: Combatant): Concealment | undefined {
  if (!sees(state, eye, target)) return 'screened';
  return coverAgainst(state, eye, target) ? 'cover' : undefined;
}

/** A step from the middle of a door, on the side that someone is on. */
export function doorstep({ line: [[x, y], [toX, toY]] }: Door, from: Place): Place {
  const [alongX, alongY] = [toX - x, toY - y];
  const side = Math.sign(alongX * (from.y - y) - alongY * (from.x - x)) || 1;
  const share = (side * DOORSTEP) / Math.hypot(alongX, alongY);
  return { x: x + alongX / 2 - alongY * share, y: y + alongY / 2 + alongX * share, altitude: from.altitude };
}

export const doorsInSight = (state: State, eye: Place): Door[] =>
  state.map?.doors.filter((door) => sees(state, eye, doorstep(door, eye))) ?? [];
