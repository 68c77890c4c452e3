/** C9: getting out of reach before a shot, where a house rule makes that worth the move. */

import { groundOf } from '../../../engine/battlefield/ground.js';
import { nearestEnemy } from '../../../engine/combat/targets.js';
import { amended } from '../../../engine/core/orders.js';
import { meleePenaltyFor } from '../combat/strikes.js';
import type { PlusOrder } from '../fields.js';
import { ahead, headingOf } from '../movement/gallop.js';
import { isAloft, speedOf } from '../movement/modes.js';
import type { Situation } from './situation.js';

const SHOT = { melee: false };

/** Straight away from the nearest enemy, if it is hindered where it stands and would not be there. */
function stepClear({ state, self }: Situation) {
  if (!state.mapped || !meleePenaltyFor(state, self, self, SHOT) || self.status.heldBy) return undefined;
  const enemy = nearestEnemy(state, self);
  const away = ahead(self, (enemy && headingOf(enemy, self)) ?? [1, 0], speedOf(self));
  const { end } = groundOf(state).straight(self, away, isAloft(self) ? 'fly' : 'walk');
  return meleePenaltyFor(state, self, end, SHOT) ? undefined : end;
}

/** What its shots lose this turn. */
export function shotPenalty(situation: Situation): number {
  const { state, self } = situation;
  const penalty = meleePenaltyFor(state, self, self, SHOT);
  return penalty && !stepClear(situation) ? penalty : 0;
}

/** The same shot after that step. The caller asks the rules whether it is legal. */
export function afterSteppingClear(situation: Situation, order: PlusOrder): PlusOrder | undefined {
  if (order.do !== 'attack' || order.moveBefore) return undefined;
  const end = stepClear(situation);
  const isShot =
    end && situation.self.sheet.weapons.some(({ id, kind }) => id === order.weapon && kind === 'ranged');
  return isShot ? amended(order, { moveBefore: { to: [end.x, end.y] as const } }) : undefined;
}
