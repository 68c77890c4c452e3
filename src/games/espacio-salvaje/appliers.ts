import { adjustmentTo } from '../../engine/effects.js';
import type { Appliers } from '../../engine/events.js';
import { who } from '../../engine/state.js';
import { SECONDS } from './chart.js';
import type { Cell, Salvaje, SalvajeState, Task } from './game.js';

function firstStage(action: string): Task['stage'] | undefined {
  if (action === 'attack') return 'attack';
  return action === 'move' || action === 'withdraw' ? 'move' : undefined;
}

function placeOf(tasks: readonly Task[], by: string | undefined): number {
  let index = 0;
  while (index < tasks.length && (tasks[index] as Task).by !== by) index++;
  return index;
}

function finish({ flow: { tasks } }: SalvajeState, by: string | undefined): void {
  const index = placeOf(tasks, by);
  if (index === tasks.length) return;
  for (let later = index + 1; later < tasks.length; later++) tasks[later - 1] = tasks[later] as Task;
  tasks.pop();
}

function reach(state: SalvajeState, by: string, stage: Task['stage']): Task | undefined {
  const { tasks } = state.flow;
  const task = tasks[placeOf(tasks, by)];
  if (task) task.stage = stage;
  return task;
}

function mark(state: SalvajeState, by: string, second: number, cell: Cell) {
  const { status } = who(state, by);
  status.cells[second] = cell;
  status.orders[second] = null;
  return status;
}

export const APPLIERS: Appliers<Salvaje> = {
  'round-started'(state) {
    state.flow.second = 0;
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
  acted(state, { by }) {
    const { second, tasks } = state.flow;
    const { status } = who(state, by);
    const order = status.orders[second];
    status.cells[second] = 'spent';
    const stage = order && firstStage(order.do);
    if (order && stage) tasks.push({ by, order, stage, attackValue: 0, defenseValue: 0 });
  },
  delayed(state, { by, from, through, chosen }) {
    const { cells, orders } = who(state, by).status;
    if (chosen) orders[from] = null;
    for (let second = Math.min(through, SECONDS - 1); second >= from; second--) {
      cells[second + 1] = 'pending';
      orders[second + 1] = orders[second] ?? null;
    }
    mark(state, by, from, 'delayed');
  },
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
  attack(state, { by, target, hit, melee, attack, defense }) {
    const task = hit ? reach(state, by, melee ? 'hit' : 'damage') : undefined;
    if (!task) return finish(state, by);
    // A modifier given to one roll does not carry over to the parry's.
    task.attackValue = attack.value + attack.modifier - adjustmentTo(state, by, 'attack');
    task.defenseValue = defense.value + defense.modifier - adjustmentTo(state, target, 'defense');
  },
  'parry-declared'(state, { by, against, action }) {
    const status = mark(state, by, action, 'lent');
    if (action > state.flow.second) status.borrowed = action;
    reach(state, against, 'parrying');
  },
  'parry-declined'(state, { against }) {
    reach(state, against, 'damage');
  },
  parry(state, { against, success }) {
    if (success) finish(state, against);
    else reach(state, against, 'damage');
  },
  damage: (state, { by }) => finish(state, by),
  wasted: (state, { by }) => finish(state, by),
  moved(state, { by, how }) {
    if (how !== 'ruling') finish(state, by);
  },
  out(state, { target, reason }) {
    // E3: an attack already under way lands even if its maker falls meanwhile.
    const task = state.flow.tasks.find(({ by }) => by === target);
    if (task && (reason !== 'felled' || task.stage === 'attack' || task.stage === 'move'))
      finish(state, target);
  },
};
