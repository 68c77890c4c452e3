import type { Referee } from '../core/referee.js';
import type { Adjustment, Condition, State } from '../core/state.js';

const among = (adjustments: readonly Adjustment[], id: string, roll: string) =>
  adjustments.find((each) => each.target === id && each.roll === roll);

/** Asked several times for each roll, and there is seldom any. */
export function adjustmentOf({ adjustments }: State, id: string, roll: string): Adjustment | undefined {
  return adjustments.length === 0 ? undefined : among(adjustments, id, roll);
}

/** The game master's modifier for someone's next roll of this purpose. */
export function adjustmentTo(state: State, id: string, roll: string): number {
  return adjustmentOf(state, id, roll)?.modifier ?? 0;
}

/** Whether reach and range are waived for someone's next attack. */
export function isWaived(state: State, id: string): boolean {
  return adjustmentOf(state, id, 'attack')?.waive === true;
}

export function spendAdjustment(referee: Referee, id: string, roll: string): void {
  if (adjustmentOf(referee.state, id, roll)) referee.emit({ type: 'adjustment-ended', target: id, roll });
}

function conditionModifier(state: State, id: string, side: 'attack' | 'defense'): number {
  let sum = 0;
  for (const condition of state.conditions) if (condition.target === id) sum += condition[side];
  return sum;
}

/** Everything that rulings add to someone's next attack or defence. */
export function ruledModifier(state: State, id: string, side: 'attack' | 'defense'): number {
  if (state.conditions.length + state.adjustments.length === 0) return 0;
  return conditionModifier(state, id, side) + adjustmentTo(state, id, side);
}

function lapse(referee: Referee, isOver: (condition: Condition) => boolean): void {
  for (const condition of referee.state.conditions) {
    if (isOver(condition))
      referee.emit({ type: 'condition-ended', target: condition.target, name: condition.name });
  }
}

export function lapseAtRoundEnd(referee: Referee): void {
  const { conditions, round } = referee.state;
  if (conditions.length > 0) lapse(referee, ({ lastRound }) => lastRound !== undefined && lastRound <= round);
}

/** Called when someone's turn comes, and when it leaves the fight and so will have no turn. */
export function lapseAtTurnOf(referee: Referee, id: string): void {
  if (referee.state.conditions.length > 0) lapse(referee, ({ untilTurnOf }) => untilTurnOf === id);
}
