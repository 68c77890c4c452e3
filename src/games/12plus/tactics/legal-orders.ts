import type { Destination } from '../../../engine/core/orders.js';
import { isProblem } from '../../../schema/problem.js';
import type { PlusOrder } from '../fields.js';
import type { PlusCombatant, PlusState } from '../game.js';
import type { Manoeuvre } from '../manoeuvres/manoeuvre.js';
import { planOf } from '../plan.js';

/** The order, or undefined if the rules refuse it. */
export const ifLegal = (state: PlusState, self: PlusCombatant, order: PlusOrder): PlusOrder | undefined =>
  isProblem(planOf(state, self, order)) ? undefined : order;

export const firstLegal = (
  state: PlusState,
  self: PlusCombatant,
  orders: readonly PlusOrder[],
): PlusOrder | undefined => orders.find((order) => ifLegal(state, self, order));

/** Total defence or evasion, with the move that it allows. */
export const guarding = ({ id }: Manoeuvre, moveBefore?: Destination): PlusOrder => ({ do: id, moveBefore });
