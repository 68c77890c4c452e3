import { isSurprised } from '../../../engine/scenes/entrances.js';
import type { SalvajeCombatant, SalvajeReferee, Schedule } from '../game.js';
import { chartRow, SECONDS } from './chart.js';

export function emptySchedule(): Schedule {
  return {
    round: 0,
    pace: 0,
    cells: Array(SECONDS + 1).fill('free'),
    orders: Array(SECONDS + 1).fill(null),
    borrowed: 0,
    lost: 0,
  };
}

/** The first second from `from` on with an unspent action, or 0. */
export const nextAction = ({ status }: SalvajeCombatant, from: number): number =>
  Math.max(0, status.cells.indexOf('pending', from));

export function actionsLeft({ status }: SalvajeCombatant, from: number): number[] {
  return status.cells.flatMap((cell, second) => (cell === 'pending' && second >= from ? [second] : []));
}

/** E1, E10, G10: the seconds of its row that have not begun. */
export function schedule(referee: SalvajeReferee, combatant: SalvajeCombatant): void {
  const { rules, flow } = referee.state;
  const pace = combatant.sheet.actions;
  const row = isSurprised(referee.state, combatant) ? [] : chartRow(rules.chart, pace);
  const seconds = row.filter((second) => second > flow.second);
  referee.emit({ type: 'scheduled', by: combatant.id, pace, seconds });
}

/** Whoever has joined, or stands again, with no schedule for this round. */
export function scheduleNewcomers(referee: SalvajeReferee): void {
  const { combatants, round } = referee.state;
  for (const combatant of combatants)
    if (!combatant.out && combatant.status.round < round) schedule(referee, combatant);
}

/** E5: the action moves one second later, and pushes those in its way. */
export function delay(
  referee: SalvajeReferee,
  combatant: SalvajeCombatant,
  from: number,
  chosen: boolean,
): void {
  let through = from;
  while (combatant.status.cells[through + 1] === 'pending') through++;
  const seconds = actionsLeft(combatant, referee.state.flow.second)
    .map((second) => (second >= from && second <= through ? second + 1 : second))
    .filter((second) => second <= SECONDS);
  referee.emit({ type: 'delayed', by: combatant.id, from, through, chosen, seconds });
  if (through === SECONDS) referee.emit({ type: 'action-lost', by: combatant.id });
}
