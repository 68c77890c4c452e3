import { nearestEnemy } from '../../../engine/combat/targets.js';
import type { PlusOrder } from '../fields.js';
import type { PlusCombatant, PlusState } from '../game.js';
import { firstLegal } from './legal-orders.js';

/** G12: a beast goes for whoever is nearest. */
export function riderlessOrder(state: PlusState, self: PlusCombatant): PlusOrder | undefined {
  const toward = nearestEnemy(state, self)?.id;
  if (toward === undefined) return undefined;
  const attack = { do: 'mount-attack', target: toward } as const;
  const orders: PlusOrder[] = [attack, { ...attack, moveBefore: { toward } }, { do: 'run', toward }];
  return firstLegal(state, self, orders);
}
