import { PASS } from '../../../engine/core/orders.js';
import { who } from '../../../engine/core/state.js';
import { hasLostHeart, WITHDRAW } from '../../../engine/tactics/motives.js';
import { isWaiting } from '../../../engine/tactics/pursuit.js';
import { nearestOtherTarget } from '../combat/windup.js';
import { KEEP_HOLD, LET_GO, type PlusOrder } from '../fields.js';
import type { Plus, PlusCombatant, PlusReferee, PlusState } from '../game.js';
import { bodyStruck } from '../movement/modes.js';
import { obey, takeTurn } from '../orders.js';
import { aggressiveIntent } from './aggressive.js';
import { type Intent, ifLegal, unplanned } from './intent.js';
import { forObjectives } from './objectives.js';
import { riderlessIntent } from './riderless.js';
import { isHoldWorthKeeping, smartIntent, smartTarget } from './smart.js';

const PASSING = unplanned(PASS);

function turnOf(state: PlusState, self: PlusCombatant): Intent {
  const { tactic: style, morale } = self.profile;
  const leaves = morale && hasLostHeart(self, bodyStruck(self)) && ifLegal(state, self, WITHDRAW);
  if (leaves) return leaves;
  if (style === 'passive' || isWaiting(state, self)) return PASSING;
  if (self.status.rider !== null) return riderlessIntent(state, self) ?? PASSING;
  if (style !== 'smart') return aggressiveIntent(state, self) ?? PASSING;
  const fighting = smartIntent(state, self) ?? aggressiveIntent(state, self) ?? PASSING;
  return state.objectives ? forObjectives(state, self, fighting) : fighting;
}

export function tactic(state: PlusState, { kind, by }: Plus['choice']): PlusOrder {
  const self = who(state, by);
  const style = self.profile.tactic;
  if (kind === 'order') return turnOf(state, self).order;
  if (kind === 'hold') {
    const keeps = style === 'smart' ? isHoldWorthKeeping(state, self) : style !== 'passive';
    return keeps ? KEEP_HOLD : LET_GO;
  }
  const target = (style === 'smart' && smartTarget(state, self)) || nearestOtherTarget(state, self);
  return { do: 'retarget', target: target?.id ?? '' };
}

export function playTactic(referee: PlusReferee, decision: Plus['choice']): void {
  const { state } = referee;
  if (decision.kind !== 'order') return obey(referee, decision, tactic(state, decision));
  const self = who(state, decision.by);
  const { order, plan } = turnOf(state, self);
  takeTurn(referee, self, order, plan);
}
