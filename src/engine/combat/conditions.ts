/** A4, C8: setting, finding and ending conditions. What they do as a round ends is in `round-end.ts`. */
import type { Referee } from '../core/referee.js';
import type { Condition, State } from '../core/state.js';
import type { ConditionSheet } from '../sheets/conditions.js';
import { plainly } from '../sheets/entrants.js';

/** A4: it loses its actions or turns, and cannot parry. */
export function isHelpless(state: State, id: string): boolean {
  for (const condition of state.conditions) if (condition.helpless && condition.target === id) return true;
  return false;
}

/** The one of that name that someone has, whatever its case and accents. An older save may hold two spellings. */
export function conditionOn({ conditions }: State, id: string, name: string): Condition | undefined {
  const own = conditions.filter(({ target }) => target === id);
  return own.find((held) => held.name === name) ?? own.find((held) => plainly(held.name) === plainly(name));
}

/** A5, C8: its rounds count the present one, and the same condition again starts afresh. */
export function inflict(
  referee: Referee,
  target: string,
  condition: ConditionSheet & Pick<Condition, 'untilTurnOf'>,
  by?: string,
): void {
  const { state } = referee;
  const { attack = 0, defense = 0, damage, heals, helpless, rounds, untilTurnOf } = condition;
  const { name } = conditionOn(state, target, condition.name) ?? condition;
  const effects = { attack, defense, damage, heals, helpless: helpless || undefined };
  const firstRound = state.roundOpen ? state.round : state.round + 1;
  const lastRound = rounds === undefined ? undefined : firstRound + rounds - 1;
  referee.emit({ type: 'condition-set', target, name, ...effects, lastRound, untilTurnOf, by });
}

const end = (referee: Referee, { target, name }: Condition) =>
  referee.emit({ type: 'condition-ended', target, name });

/** False if it has no such condition. */
export function cure(referee: Referee, target: string, name: string): boolean {
  const held = conditionOn(referee.state, target, name);
  if (held) end(referee, held);
  return held !== undefined;
}

export function lapseAtRoundEnd(referee: Referee): void {
  const { conditions, round } = referee.state;
  for (const held of conditions)
    if (held.lastRound !== undefined && held.lastRound <= round) end(referee, held);
}

/** Called when someone's turn comes, and when it leaves the fight and so will have no turn. */
export function lapseAtTurnOf(referee: Referee, id: string): void {
  for (const held of referee.state.conditions) if (held.untilTurnOf === id) end(referee, held);
}
