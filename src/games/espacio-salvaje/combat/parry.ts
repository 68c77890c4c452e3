import { adjustmentTo, rollScore, spendAdjustment } from '../../../engine/combat/adjustments.js';
import { isHelpless } from '../../../engine/combat/conditions.js';
import { chanceOf } from '../../../engine/combat/odds.js';
import { scoreTotal } from '../../../engine/combat/strike.js';
import { who } from '../../../engine/core/state.js';
import type { ParryDecision, SalvajeCombatant, SalvajeReferee, SalvajeState, Task } from '../game.js';
import { nextAction } from '../round/schedule.js';
import { MARGIN_TO_PARRY, OPPOSED_DICE, THREE_DICE } from './attack.js';
import { targetOf } from './strikes.js';

/** E8: the second whose action a parry would spend now, or 0 if it cannot parry. */
export function actionToParryWith(state: SalvajeState, defender: SalvajeCombatant): number {
  const { flow, rules } = state;
  if (defender.out || isHelpless(state, defender.id)) return 0;
  const action = nextAction(defender, flow.second);
  const inDebt = rules.parryWith === 'next-only' && defender.status.borrowed >= flow.second;
  return inDebt && action > flow.second ? 0 : action;
}

/** The hit that a parry decision is about. */
export function hitToParry(state: SalvajeState, decision: ParryDecision): Task {
  const task = state.flow.tasks.find(({ by }) => by === decision.against);
  if (!task) throw new Error('A parry is awaited with no hit to parry');
  return task;
}

export function parryChance(state: SalvajeState, task: Task): number {
  const attack = task.attackValue + adjustmentTo(state, task.by, 'parry');
  const defense = task.defenseValue + adjustmentTo(state, task.order.target ?? '', 'parry');
  return chanceOf({ dice: OPPOSED_DICE, needs: MARGIN_TO_PARRY + attack - defense });
}

export function rollParry(referee: SalvajeReferee, task: Task): void {
  const { state } = referee;

  const defender = targetOf(state, task);
  if (isHelpless(state, defender.id))
    return referee.emit({ type: 'parry-declined', by: defender.id, against: task.by });
  const defense = rollScore(referee, defender, 'parry', THREE_DICE, task.defenseValue);
  const attack = rollScore(referee, who(state, task.by), 'parry', THREE_DICE, task.attackValue);
  const margin = scoreTotal(defense) - scoreTotal(attack);
  const success = margin >= MARGIN_TO_PARRY;
  referee.emit({ type: 'parry', by: defender.id, against: task.by, defense, attack, margin, success });
  spendAdjustment(referee, defender.id, 'parry');
  spendAdjustment(referee, task.by, 'parry');
}
