/** C8: what the game master's rulings add to the rolls to come. */

import type { Dice } from '../../dice/notation.js';
import type { Referee } from '../core/referee.js';
import { type Adjustment, type Combatant, type State, who } from '../core/state.js';

export function adjustmentOf(
  { adjustments }: State,
  id: string,
  roll: string,
  action?: number,
): Adjustment | undefined {
  for (const each of adjustments)
    if (each.target === id && each.roll === roll && each.action === action) return each;
  return undefined;
}

/** The game master's modifier for someone's next roll of this purpose. */
export function adjustmentTo(state: State, id: string, roll: string): number {
  return adjustmentOf(state, id, roll)?.modifier ?? 0;
}

/** One side of a roll that only the game master's modifier bears on, such as a parry. */
export const rollScore = (
  referee: Referee,
  roller: Combatant,
  purpose: string,
  dice: Dice,
  value: number,
) => ({
  roll: referee.roll(roller, purpose, dice),
  value,
  modifier: adjustmentTo(referee.state, roller.id, purpose),
});

/** Whether reach and range are waived for someone's next attack. */
export function isWaived(state: State, id: string): boolean {
  return adjustmentOf(state, id, 'attack')?.waive === true;
}

export function spendAdjustment(referee: Referee, id: string, roll: string): void {
  if (adjustmentOf(referee.state, id, roll)) referee.emit({ type: 'adjustment-ended', target: id, roll });
}

interface RuledAttack {
  readonly by: string;
  readonly attack: object;
}

const NONE: readonly RuledAttack[] = [];

/** The attacks under way that an adjustment is waiting for. Give them to `lapseWithAttacks` after anything is done. */
export function ruledAttacks({ ruleset, state }: Referee): readonly RuledAttack[] {
  if (state.adjustments.length === 0) return NONE;
  return state.adjustments.flatMap(({ target: by, roll, action }) => {
    const isNext = roll === 'attack' && action === undefined;
    const [attack] = isNext ? (ruleset.attacksToRoll?.(state, who(state, by)) ?? []) : [];
    return attack ? { by, attack } : [];
  });
}

/** C8: an adjustment goes with its attack, even one that comes to nothing before it is rolled. */
export function lapseWithAttacks(referee: Referee, ruled: readonly RuledAttack[]): void {
  const { ruleset, state } = referee;
  for (const { by, attack } of ruled)
    if (!ruleset.attacksToRoll?.(state, who(state, by)).includes(attack))
      spendAdjustment(referee, by, 'attack');
}

/** Everything that rulings add to someone's next attack or defence. */
export function ruledModifier(state: State, id: string, side: 'attack' | 'defense'): number {
  let sum = adjustmentTo(state, id, side);
  for (const condition of state.conditions) if (condition.target === id) sum += condition[side];
  return sum;
}
