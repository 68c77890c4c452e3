import { PASS } from '../../../engine/orders.js';
import { isWaiting } from '../../../engine/pursuit.js';
import { who } from '../../../engine/state.js';
import { distance } from '../../../space/distance.js';
import type { PlusOrder } from '../fields.js';
import { KEEP_HOLD, LET_GO } from '../fields.js';
import type { Plus, PlusState } from '../game.js';
import { otherTargets } from '../windup.js';
import { aggressiveOrder } from './aggressive.js';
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
  if (style === 'passive' || isWaiting(state, self)) return PASS;
  return (style === 'smart' ? smartOrder(state, self) : undefined) ?? aggressiveOrder(state, self);
}
