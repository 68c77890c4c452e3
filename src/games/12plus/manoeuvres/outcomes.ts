import { landBlast } from '../../../engine/combat/blast.js';
import { landBlow, madeCritical } from '../../../engine/combat/strike.js';
import { takeEffect } from '../../../engine/combat/uses.js';
import { who } from '../../../engine/core/state.js';
import { problem } from '../../../schema/problem.js';
import { settleConsequences, settleHarmTo } from '../combat/consequences.js';
import { unrankNewcomers } from '../initiative.js';
import { bodyStruck } from '../movement/modes.js';
import type { StrikeEffect } from './manoeuvre.js';

/** C3: the usual hit. */
export const dealDamage: StrikeEffect = (referee, self, strike) => {
  if (!strike.blow) throw new Error(`${strike.do} has no blow to land`);
  const { critical, victims } = referee.state.flow.turn ?? {};
  const blow = madeCritical(strike.blow, critical);
  if (victims) {
    if (landBlast(referee, self, victims, blow)) settleConsequences(referee);
    else referee.emit({ type: 'wasted', by: self.id, do: strike.do, reason: problem('nobody-caught') });
    return;
  }
  const target = who(referee.state, strike.target);
  const body = bodyStruck(target, strike.aim);
  landBlow(referee, self, target, body, blow);
  if (target.out || body.aim) settleHarmTo(referee, target);
};

/** A1: the hit of an ability. */
export const landUse: StrikeEffect = (referee, self, { target, aim }) => {
  const { order, critical, victims = [{ target, aim }] } = referee.state.flow.turn ?? {};
  if (!order) throw new Error('An ability lands with no order');
  takeEffect(referee, self, order, { victims, critical }, () => {
    settleConsequences(referee);
    unrankNewcomers(referee);
  });
};

/** P6: the miss of a manoeuvre that leaves its owner open. */
export const dropGuard =
  ({ guardOnMiss }: { readonly guardOnMiss: number }): StrikeEffect =>
  (referee, self, strike) =>
    referee.emit({ type: 'guard-set', by: self.id, do: strike.do, guard: guardOnMiss });
