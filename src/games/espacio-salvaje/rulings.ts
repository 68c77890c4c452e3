import { flag, whole } from '../../engine/fields.js';
import { problem, refuse } from '../../engine/problem.js';
import type { RulingKind } from '../../engine/ruleset.js';
import { type OnSeveral, SEVERAL, standingSubject, subjects } from '../../engine/rulings/subjects.js';
import { takeForcedMiss } from '../../engine/strike.js';
import { targetOf, waste } from './attack.js';
import { SECONDS } from './chart.js';
import type { Fighter, Salvaje, SalvajeReferee, SalvajeState } from './game.js';
import { actionsLeft, delay, schedule } from './schedule.js';

interface ActionRuling extends OnSeveral {
  readonly second?: number;
  readonly all?: boolean;
}

const FIELDS = { ...SEVERAL, second: whole(1, SECONDS) };

/** The unspent action of that second, or the next one. */
function unspentAction(state: SalvajeState, fighter: Fighter, second: number | undefined): number {
  const left = actionsLeft(fighter, state.flow.second);
  const action = left.find((candidate) => candidate === (second ?? candidate));
  if (action !== undefined) return action;
  return refuse(left.length > 0 ? 'no-action-then' : 'no-action-left', {
    target: fighter.id,
    seconds: left.map(String),
  });
}

/** That second; or else the first action that it lost; or else its first free second. */
function secondToGive(state: SalvajeState, fighter: Fighter, second: number | undefined): number {
  const { cells } = fighter.status;
  const now = Math.max(1, state.flow.second);
  // An action that is resolving cannot be given again until it is done.
  const resolving = state.flow.tasks.some(({ by }) => by === fighter.id);
  const open = [...cells.keys()].filter((at) => at >= now + Number(resolving) && cells[at] !== 'pending');
  const lost = open.find((at) => cells[at] === 'lent' || cells[at] === 'taken');
  const given = second ?? lost ?? open.find((at) => cells[at] !== 'spent') ?? open[0];
  if (given !== undefined && open.includes(given)) return given;
  return refuse('no-free-second', { target: fighter.id });
}

function onEach(apply: (referee: SalvajeReferee, fighter: Fighter, ruling: ActionRuling) => void) {
  return (referee: SalvajeReferee, ruling: ActionRuling) => {
    for (const fighter of subjects(referee.state, ruling, standingSubject)) apply(referee, fighter, ruling);
  };
}

export const RULINGS: Record<string, RulingKind<Salvaje>> = {
  delay: {
    fields: FIELDS,
    apply: onEach((referee, fighter, { second }) => {
      delay(referee, fighter, unspentAction(referee.state, fighter, second), false);
    }),
  },
  'take-action': {
    fields: { ...FIELDS, all: flag(false) },
    apply: onEach((referee, fighter, { second, all }) => {
      const first = unspentAction(referee.state, fighter, second);
      for (const action of all ? actionsLeft(fighter, first) : [first]) {
        referee.emit({ type: 'action-taken', by: fighter.id, action });
      }
    }),
  },
  'give-action': {
    fields: FIELDS,
    apply: onEach((referee, fighter, { second }) => {
      referee.emit({
        type: 'action-given',
        by: fighter.id,
        action: secondToGive(referee.state, fighter, second),
      });
    }),
  },
};

export function afterRuling(referee: SalvajeReferee): void {
  const { state } = referee;
  for (const fighter of state.combatants) {
    if (!fighter.out && fighter.status.round < state.round) schedule(referee, fighter);
  }
  for (const task of [...state.flow.tasks]) {
    if (task.stage === 'attack' || task.stage === 'move') continue;
    const target = targetOf(state, task);
    if (target.out) waste(referee, task, problem('target-out', { target: target.id }));
    else if (takeForcedMiss(referee, task.by)) waste(referee, task, problem('ruled-miss'));
  }
}
