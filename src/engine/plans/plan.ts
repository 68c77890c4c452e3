/** Orders given ahead. A plan is no declaration: the rules know nothing of it until they ask. */

import type { Problem } from '../../schema/problem.js';
import { isOfType, type Logged } from '../core/events.js';
import { amended, type Destination, type Order } from '../core/orders.js';

/** As many as the fastest can give in a round. */
export const MOST_PLANNED = 12;

/** What is left of someone's plan. */
export interface Plan {
  /** In the order in which they will happen. */
  readonly orders: readonly Order[];
  /** The last order is given again and again, to the end of the next round. */
  readonly repeat?: boolean;
  /** It goes on through wounds, new attackers and new enemies. */
  readonly regardless?: boolean;
  /** Why its owner is asked all the same. */
  readonly stopped?: Problem;
}

/** A plan as it is asked for. With no orders, it clears the one that there is. */
export interface Planned extends Partial<Omit<Plan, 'stopped'>> {
  readonly combatant: string;
  /** What `ordersGiven` was for its sender. If another has been given since, the plan is refused. */
  readonly after?: number;
}

const isOrderOf = (id: string) => (event: Logged) => isOfType(event, 'declared') && event.by === id;

export const ordersGiven = (log: readonly Logged[], id: string): number => log.filter(isOrderOf(id)).length;

/** Its latest order, fit to be given again: of a move that went with it, only a pursuit is kept. */
export function lastOrder(log: readonly Logged[], id: string): Order | undefined {
  const event = log.findLast(isOrderOf(id));
  const last = event && isOfType(event, 'declared') ? event.order : undefined;
  const again = (move?: Destination) => (move?.toward ? { ...move, drafted: undefined } : undefined);
  const fresh = last && {
    drafted: undefined,
    moveBefore: again(last.moveBefore),
    moveAfter: again(last.moveAfter),
  };
  return fresh && JSON.parse(JSON.stringify(amended(last, fresh)));
}
