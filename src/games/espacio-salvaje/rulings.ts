import { takeForcedMiss } from '../../engine/combat/strike.js';
import { isAttack } from '../../engine/combat/uses.js';
import { who } from '../../engine/core/state.js';
import { ruling } from '../../engine/rulings/kind.js';
import { type OnSeveral, SEVERAL, standingSubject, subjects } from '../../engine/rulings/subjects.js';
import { flag, whole } from '../../schema/fields.js';
import { problem, refuse } from '../../schema/problem.js';
import { targetOf, waste } from './combat/strikes.js';
import type { SalvajeCombatant, SalvajeReferee, SalvajeState } from './game.js';
import { SECONDS } from './round/chart.js';
import { actionsLeft, delay, scheduleNewcomers } from './round/schedule.js';

const FIELDS = { ...SEVERAL, second: whole(1, SECONDS) };

/** The unspent action of that second, or the next one. */
function unspentAction(state: SalvajeState, combatant: SalvajeCombatant, second: number | undefined): number {
  const left = actionsLeft(combatant, state.flow.second);
  const action = left.find((candidate) => candidate === (second ?? candidate));
  if (action !== undefined) return action;
  return refuse(left.length > 0 ? 'no-action-then' : 'no-action-left', {
    target: combatant.id,
    seconds: left.map(String),
  });
}

/** Where a given action goes: in that second, or else in the first that it lost, or else in its first free one. */
function secondToGive(state: SalvajeState, combatant: SalvajeCombatant, second: number | undefined): number {
  const { cells } = combatant.status;
  const now = Math.max(1, state.flow.second);
  // An action that is resolving cannot be given again until it is done.
  const resolving = state.flow.tasks.some(({ by }) => by === combatant.id);
  const open = [...cells.keys()].filter((at) => at >= now + Number(resolving) && cells[at] !== 'pending');
  const lost = open.find((at) => cells[at] === 'lent' || cells[at] === 'taken');
  const given = second ?? lost ?? open.find((at) => cells[at] !== 'spent') ?? open[0];
  if (given !== undefined && open.includes(given)) return given;
  return refuse('no-free-second', { target: combatant.id });
}

const chosen = ({ state }: SalvajeReferee, given: OnSeveral) => subjects(state, given, standingSubject);

export const RULINGS = {
  delay: ruling(FIELDS, (referee: SalvajeReferee, given) => {
    for (const combatant of chosen(referee, given))
      delay(referee, combatant, unspentAction(referee.state, combatant, given.second), false);
  }),
  'take-action': ruling({ ...FIELDS, all: flag(false) }, (referee: SalvajeReferee, given) => {
    for (const combatant of chosen(referee, given)) {
      const first = unspentAction(referee.state, combatant, given.second);
      for (const action of given.all ? actionsLeft(combatant, first) : [first])
        referee.emit({ type: 'action-taken', by: combatant.id, action });
    }
  }),
  'give-action': ruling(FIELDS, (referee: SalvajeReferee, given) => {
    for (const combatant of chosen(referee, given)) {
      const action = secondToGive(referee.state, combatant, given.second);
      referee.emit({ type: 'action-given', by: combatant.id, action });
    }
  }),
};

export function afterRuling(referee: SalvajeReferee): void {
  const { state } = referee;
  scheduleNewcomers(referee);
  for (const task of [...state.flow.tasks]) {
    if (task.stage === 'attack' || task.stage === 'move') continue;
    const target = task.victims ? undefined : targetOf(state, task);
    if (target?.out) waste(referee, task, problem('target-out', { target: target.id }));
    else if (isAttack(state, who(state, task.by), task.order) && takeForcedMiss(referee, task.by))
      waste(referee, task, problem('ruled-miss'));
  }
}
