import type { Destination } from '../../../engine/core/orders.js';
import { isProblem } from '../../../schema/problem.js';
import type { Point } from '../../../space/distance.js';
import type { ManoeuvreOrder, PlusOrder } from '../fields.js';
import type { PlusCombatant, PlusState } from '../game.js';
import type { ManoeuvreId } from '../manoeuvres/index.js';
import type { Manoeuvre } from '../manoeuvres/manoeuvre.js';
import { type Plan, planOf } from '../plan.js';

/** A tactic's order, with its plan if the rules have been asked for it already. A move after it is planned later. */
export interface Intent {
  readonly order: PlusOrder;
  readonly plan: Plan | undefined;
}

export const unplanned = (order: PlusOrder): Intent => ({ order, plan: undefined });

/** Undefined if the rules refuse it. */
export function ifLegal(state: PlusState, self: PlusCombatant, order: PlusOrder): Intent | undefined {
  const plan = planOf(state, self, order);
  return isProblem(plan) ? undefined : { order, plan };
}

export function firstLegal(
  state: PlusState,
  self: PlusCombatant,
  orders: readonly PlusOrder[],
): Intent | undefined {
  for (const order of orders) {
    const intent = ifLegal(state, self, order);
    if (intent) return intent;
  }
  return undefined;
}

// The smart tactic's orders come in these two shapes: the rules read objects of many shapes far more slowly.

export const deed = (
  id: ManoeuvreId,
  target?: string,
  weapon?: string,
  aim?: ManoeuvreOrder['aim'],
  moveBefore?: Destination,
  moveAfter?: Destination,
  push?: boolean,
): PlusOrder => ({ do: id, target, weapon, aim, moveBefore, moveAfter, push });

export const guarding = ({ id }: Manoeuvre, moveBefore?: Destination, moveAfter?: Destination): PlusOrder =>
  deed(id, undefined, undefined, undefined, moveBefore, moveAfter);

export function journey(id: 'move' | 'run', { to, toward, within, altitude }: Destination): PlusOrder {
  const order = { do: id, target: undefined, weapon: undefined, to, toward, within, altitude };
  return order as typeof order & { do: 'move' };
}

export function ride(
  id: 'gallop' | 'gallop-attack',
  to?: Point,
  target?: string,
  weapon?: string,
): PlusOrder {
  return { do: id, target, weapon, to, toward: undefined, within: undefined, altitude: undefined };
}

/** The same manoeuvre with a move after it. */
export const thenMoving = (order: PlusOrder, id: ManoeuvreId, way: Destination): PlusOrder =>
  order.at
    ? { ...order, moveAfter: way }
    : deed(id, order.target, order.weapon, order.aim, undefined, way, order.push);
