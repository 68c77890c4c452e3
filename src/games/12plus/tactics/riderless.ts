import { nearestEnemy } from '../../../engine/combat/targets.js';
import type { PlusOrder } from '../fields.js';
import type { PlusCombatant, PlusState } from '../game.js';
import { firstLegal, type Intent } from './intent.js';

/** G12: a beast goes for whoever is nearest. */
export function riderlessIntent(state: PlusState, self: PlusCombatant): Intent | undefined {
  const toward = nearestEnemy(state, self)?.id;
  if (toward === undefined) return undefined;
  const attack = { do: 'mount-attack', target: toward } as const;
  const orders: PlusOrder[] = [attack, { ...attack, moveBefore: { toward } }, { do: 'run', toward }];
  return firstLegal(state, self, orders);
}
