import type { Foresight } from '../../engine/plans/foresight.js';
import { isProblem } from '../../schema/problem.js';
import { finishWindup } from './combat/windup.js';
import type { Plus, PlusCombatant, PlusReferee } from './game.js';
import { spotOf } from './movement/modes.js';
import { makeMove, planMove } from './movement/movement.js';
import { check, obey } from './orders.js';

/** P7: the second turn of a wind-up takes no order, so the next decision comes after it. */
function bringOn(referee: PlusReferee, self: PlusCombatant) {
  const { flow } = referee.state;
  const begin = () => {
    flow.turn = { by: self.id, stage: 'ready', order: null, strike: null };
  };
  begin();
  if (self.status.windup) finishWindup(referee, self);
  self.status.windup = null;
  begin();
  return { kind: 'order', by: self.id } as const;
}

export const FORESIGHT: Foresight<Plus> = {
  bringOn,
  rehearse(referee, self, order) {
    const decision = bringOn(referee, self);
    if (order.do === 'withdraw' || check(referee.state, decision, order)) return;
    obey(referee, decision, order);
    const after = order.moveAfter && planMove(referee.state, self, spotOf(self), order.moveAfter);
    if (after && !isProblem(after)) makeMove(referee, self, after);
  },
};
