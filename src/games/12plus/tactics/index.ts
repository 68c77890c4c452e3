import { PASS } from '../../../engine/core/orders.js';
import { who } from '../../../engine/core/state.js';
import { hasLostHeart, WITHDRAW } from '../../../engine/tactics/motives.js';
import { isWaiting } from '../../../engine/tactics/pursuit.js';
import { nearestOtherTarget } from '../combat/windup.js';
import { KEEP_HOLD, LET_GO, type PlusOrder } from '../fields.js';
import type { Plus, PlusCombatant, PlusState } from '../game.js';
import { bodyStruck } from '../movement/modes.js';
import { aggressiveOrder } from './aggressive.js';
import { ifLegal } from './legal-orders.js';
import { forObjectives } from './objectives.js';
import { riderlessOrder } from './riderless.js';
import { isHoldWorthKeeping, smartOrder, smartTarget } from './smart.js';

function turnOf(state: PlusState, self: PlusCombatant): PlusOrder {
  const { tactic: style, morale } = self.profile;
  const leaves = morale && hasLostHeart(self, bodyStruck(self)) && ifLegal(state, self, WITHDRAW);
  if (leaves) return leaves;
  if (style === 'passive' || isWaiting(state, self)) return PASS;
  if (self.status.rider !== null) return riderlessOrder(state, self) ?? PASS;
  if (style !== 'smart') return aggressiveOrder(state, self) ?? PASS;
  const fighting = smartOrder(state, self) ?? aggressiveOrder(state, self) ?? PASS;
  return state.objectives ? forObjectives(state, self, fighting) : fighting;
}

export function tactic(state: PlusState, { kind, by }: Plus['choice']): PlusOrder {
  const self = who(state, by);
  const style = self.profile.tactic;
  if (kind === 'order') return turnOf(state, self);
  if (kind === 'hold') {
    const keeps = style === 'smart' ? isHoldWorthKeeping(state, self) : style !== 'passive';
    return keeps ? KEEP_HOLD : LET_GO;
  }
  const target = (style === 'smart' && smartTarget(state, self)) || nearestOtherTarget(state, self);
  return { do: 'retarget', target: target?.id ?? '' };
}
