import type { Referee } from '../core/referee.js';
import { type Adjustment, type Condition, type State, who } from '../core/state.js';
import type { ConditionSheet } from '../sheets/conditions.js';
import { firstSpellings } from '../sheets/spellings.js';

export const adjustmentOf = (
  { adjustments }: State,
  id: string,
  roll: string,
  action?: number,
): Adjustment | undefined =>
  adjustments.find((each) => each.target === id && each.roll === roll && each.action === action);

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

/** A4: it loses its actions or turns, and cannot parry. */
export function isHelpless(state: State, id: string): boolean {
  for (const condition of state.conditions) if (condition.helpless && condition.target === id) return true;
  return false;
}

/** As it is spelt on whoever has it already, so that it is replaced rather than stacked. */
const conditionCalled = ({ conditions }: State, target: string, name: string) =>
  firstSpellings(conditions.filter((held) => held.target === target).map((held) => held.name))(name);

/** A5, C8: its rounds count the present one, and the same condition again starts afresh. */
export function inflict(
  referee: Referee,
  target: string,
  condition: ConditionSheet & Pick<Condition, 'untilTurnOf'>,
  by?: string,
): void {
  const { state } = referee;
  const { attack = 0, defense = 0, damage, heals, helpless, rounds, untilTurnOf } = condition;
  const name = conditionCalled(state, target, condition.name);
  const effects = { attack, defense, damage, heals, helpless: helpless || undefined };
  const firstRound = state.roundOpen ? state.round : state.round + 1;
  const lastRound = rounds === undefined ? undefined : firstRound + rounds - 1;
  referee.emit({ type: 'condition-set', target, name, ...effects, lastRound, untilTurnOf, by });
}

/** False if it has no such condition. */
export function cure(referee: Referee, target: string, called: string): boolean {
  const name = conditionCalled(referee.state, target, called);
  const hasIt = referee.state.conditions.some((held) => held.target === target && held.name === name);
  if (hasIt) referee.emit({ type: 'condition-ended', target, name });
  return hasIt;
}

function lapse(referee: Referee, isOver: (condition: Condition) => boolean): void {
  for (const condition of referee.state.conditions) {
    if (isOver(condition))
      referee.emit({ type: 'condition-ended', target: condition.target, name: condition.name });
  }
}

export function lapseAtRoundEnd(referee: Referee): void {
  lapse(referee, ({ lastRound }) => lastRound !== undefined && lastRound <= referee.state.round);
}

/** Called when someone's turn comes, and when it leaves the fight and so will have no turn. */
export function lapseAtTurnOf(referee: Referee, id: string): void {
  lapse(referee, ({ untilTurnOf }) => untilTurnOf === id);
}
