import { PASS } from '../../../engine/orders.js';
import { isProblem } from '../../../engine/problem.js';
import { nearestEnemy } from '../../../engine/targets.js';
import type { PlusOrder } from '../fields.js';
import type { Fighter, PlusState } from '../game.js';
import { planOf } from '../plan.js';

/** G12: a beast goes for whoever is nearest. */
export function riderlessOrder(state: PlusState, self: Fighter): PlusOrder {
  const toward = nearestEnemy(state, self)?.id;
  if (toward === undefined) return PASS;
  const attack = { do: 'mount-attack', target: toward } as const;
  const orders: PlusOrder[] = [attack, { ...attack, moveBefore: { toward } }, { do: 'run', toward }];
  return orders.find((order) => !isProblem(planOf(state, self, order))) ?? PASS;
}
