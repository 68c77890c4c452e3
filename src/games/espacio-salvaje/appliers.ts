import { CHANGES_NOTHING, type GameAppliers } from '../../engine/core/appliers.js';
import { scaledOrder } from '../../engine/core/orders.js';
import { who } from '../../engine/core/state.js';
import { FIRST_RELEASE } from './first-release.js';
import type { Salvaje, SalvajeState, ScheduleCell, Task } from './game.js';
import { SECONDS } from './round/chart.js';
import { bringToAttack, dropWithAction, followActions } from './round/waiting-modifiers.js';

const taskOf = ({ flow }: SalvajeState, by: string | undefined) => flow.tasks.find((task) => task.by === by);

function finish({ flow }: SalvajeState, by: string | undefined): void {
  flow.tasks = flow.tasks.filter((task) => task.by !== by);
}

function setStage(state: SalvajeState, by: string, stage: Task['stage']): Task | undefined {
  const task = taskOf(state, by);
  if (task) task.stage = stage;
  return task;
}

function mark(state: SalvajeState, by: string, second: number, cell: ScheduleCell) {
  const { status } = who(state, by);
  status.cells[second] = cell;
  status.orders[second] = null;
  dropWithAction(state, by, second);
  return status;
}

export const APPLIERS: GameAppliers<Salvaje> = {
  'round-started'(state) {
    state.flow.second = 0;
    followActions(state, () => undefined);
    for (const { status } of state.combatants) {
      for (let second = 1; second <= SECONDS; second++) {
        status.cells[second] = 'free';
        status.orders[second] = null;
      }
      status.borrowed = 0;
      status.lost = 0;
    }
  },
  scheduled(state, { by, pace, seconds }) {
    const { status } = who(state, by);
    status.round = state.round;
    status.pace = pace;
    for (const second of seconds) status.cells[second] = 'pending';
  },
  'second-started'(state, { second }) {
    state.flow.second = second;
  },
  declared(state, { by, order, second }) {
    who(state, by).status.orders[second ?? state.flow.second] = order;
  },
  acted(state, { by, do: action, stage = FIRST_RELEASE.stage(action) }) {
    const { second, tasks } = state.flow;
    const { status } = who(state, by);
    const order = status.orders[second];
    status.cells[second] = 'spent';
    if (stage === 'attack') bringToAttack(state, by, second);
    else dropWithAction(state, by, second);
    if (order && stage) tasks.push({ by, order, stage, attackValue: 0, defenseValue: 0 });
  },
  delayed(state, { by, from, through, chosen }) {
    const { cells, orders } = who(state, by).status;
    if (chosen) orders[from] = null;
    for (let second = Math.min(through, SECONDS - 1); second >= from; second--) {
      cells[second + 1] = 'pending';
      orders[second + 1] = orders[second] ?? null;
    }
    followActions(state, (id, second) => {
      if (id !== by || second < from || second > through) return second;
      return second < SECONDS ? second + 1 : undefined;
    });
    mark(state, by, from, 'delayed');
  },
  // The `acted` after it starts the blow.
  'parting-blow': CHANGES_NOTHING,
  'action-lost'(state, { by }) {
    who(state, by).status.lost++;
  },
  'action-taken'(state, { by, action }) {
    mark(state, by, action, 'taken');
  },
  'action-given'(state, { by, action }) {
    const status = mark(state, by, action, 'pending');
    if (status.borrowed === action) status.borrowed = 0;
  },
  attack(state, { by, hit, melee, attack, defense, critical, blast }) {
    if (blast) return;
    const task = hit ? setStage(state, by, melee ? 'hit' : 'damage') : undefined;
    if (!task) return finish(state, by);
    task.attackValue = attack.value + attack.modifier;
    task.defenseValue = defense.value + defense.modifier;
    task.critical = critical;
  },
  used(state, { by, victims }) {
    const task = setStage(state, by, 'damage');
    if (task) task.victims = victims;
  },
  'use-ended': (state, { by }) => finish(state, by),
  blast(state, { by, do: action, victims, critical }) {
    // An ability may have a text, whoever it hits.
    const task = victims.length > 0 || action === 'use' ? setStage(state, by, 'damage') : undefined;
    if (task) Object.assign(task, { victims, critical });
    else finish(state, by);
  },
  ammo(state, { by, cause }) {
    if (cause === 'reload') finish(state, by);
  },
  'parry-declared'(state, { by, against, action }) {
    const status = mark(state, by, action, 'lent');
    if (action > state.flow.second) status.borrowed = action;
    setStage(state, against, 'parrying');
  },
  'parry-declined'(state, { against }) {
    setStage(state, against, 'damage');
  },
  parry(state, { against, success }) {
    if (success) finish(state, against);
    else setStage(state, against, 'damage');
  },
  damage: (state, { by }) => finish(state, by),
  wasted: (state, { by }) => finish(state, by),
  improvised: (state, { by }) => finish(state, by),
  door(state, { by, how }) {
    if (how === 'order') finish(state, by);
  },
  'map-redrawn'({ combatants, flow }, { scale }) {
    if (scale === undefined) return;
    for (const { status } of combatants)
      status.orders = status.orders.map((order) => order && scaledOrder(order, scale));
    flow.tasks = flow.tasks.map((task) => ({ ...task, order: scaledOrder(task.order, scale) }));
  },
  moved(state, { by, how }) {
    if (how !== 'ruling') finish(state, by);
  },
  out(state, { target, reason, interrupts }) {
    const task = taskOf(state, target);
    if (task && (interrupts ?? FIRST_RELEASE.interrupts(reason, task))) finish(state, target);
  },
};
