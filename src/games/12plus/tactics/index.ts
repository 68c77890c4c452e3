import { PASS } from '../../../engine/orders.js';
import { isProblem } from '../../../engine/problem.js';
import { isWaiting } from '../../../engine/pursuit.js';
import { hasLostHeart, WITHDRAW } from '../../../engine/scenes/motives.js';
import { who } from '../../../engine/state.js';
import { distance } from '../../../space/distance.js';
import type { PlusOrder } from '../fields.js';
import { KEEP_HOLD, LET_GO } from '../fields.js';
import type { Plus, PlusState } from '../game.js';
import { bodyStruck } from '../modes.js';
import { planOf } from '../plan.js';
import { otherTargets } from '../windup.js';
import { aggressiveOrder } from './aggressive.js';
import { forObjectives } from './errands.js';
import { riderlessOrder } from './riderless.js';
import { isHoldWorthKeeping, smartOrder, smartTarget } from './smart.js';

export function tactic(state: PlusState, { kind, by }: Plus['choice']): PlusOrder {
  const self = who(state, by);
  const style = self.profile.tactic;
  if (kind === 'hold') {
    const keeps = style === 'smart' ? isHoldWorthKeeping(state, self) : style !== 'passive';
    return keeps ? KEEP_HOLD : LET_GO;
  }
  if (kind === 'target') {
    const targets = otherTargets(state, self).sort((a, b) => distance(self, a) - distance(self, b));
    const target = style === 'smart' ? smartTarget(state, self, targets) : targets[0];
    return { do: 'retarget', target: target?.id ?? '' };
  }
  if (
    self.profile.morale &&
    hasLostHeart(self, bodyStruck(self)) &&
    !isProblem(planOf(state, self, WITHDRAW))
  )
    return WITHDRAW;
  if (style === 'passive' || isWaiting(state, self)) return PASS;
  if (self.status.rider !== null) return riderlessOrder(state, self);
  if (style !== 'smart') return aggressiveOrder(state, self);
  const fighting = smartOrder(state, self) ?? aggressiveOrder(state, self);
  return state.objectives ? forObjectives(state, self, fighting) : fighting;
}
