import { reload, weaponToReload } from '../../../engine/combat/ammunition.js';
import { isHelpless, lapseAtTurnOf } from '../../../engine/combat/conditions.js';
import { takeOut } from '../../../engine/combat/strike.js';
import { isAttack } from '../../../engine/combat/uses.js';
import type { RollDecision } from '../../../engine/core/decisions.js';
import type { StepResult } from '../../../engine/core/ruleset.js';
import { isDown, type OutReason, who } from '../../../engine/core/state.js';
import { isProblem, problem } from '../../../schema/problem.js';
import { actionToParryWith, rollParry } from '../combat/parry.js';
import { bringBlowsForward } from '../combat/parting-blows.js';
import { rollAttack, rollDamage, targetOf, waste } from '../combat/strikes.js';
import type { SalvajeOrder } from '../fields.js';
import type { Salvaje, SalvajeCombatant, SalvajeReferee, SalvajeState, Task } from '../game.js';
import { makeMove, tryDoor } from '../moves.js';
import { SECONDS } from './chart.js';
import { actsIn, declarationAhead, declarationIn } from './declarations.js';
import { delay, schedule } from './schedule.js';

export function startRound(referee: SalvajeReferee): void {
  for (const combatant of referee.state.combatants) if (!combatant.out) schedule(referee, combatant);
}

function firstStageOf(
  state: SalvajeState,
  self: SalvajeCombatant,
  order: SalvajeOrder,
): Task['stage'] | null {
  if (isAttack(state, self, order)) return 'attack';
  return order.do === 'pass' || order.do === 'delay' ? null : 'move';
}

const declaredBy = (combatant: SalvajeCombatant, pace: number, second: number) =>
  combatant.status.pace === pace && actsIn(combatant, second) ? combatant.status.orders[second] : undefined;

/**
 * E2, E3: those of this pace act together: first whoever delays, then the attackers. The rest keep their actions
 * until those blows have landed, and so may parry with them.
 */
function startGroup(referee: SalvajeReferee, pace: number): void {
  const { state } = referee;
  const { combatants, flow } = state;
  const { second } = flow;
  let hasAttacks = false;
  for (const combatant of combatants) {
    const order = declaredBy(combatant, pace, second);
    if (order?.do === 'delay') delay(referee, combatant, second, true);
    else if (order) hasAttacks ||= isAttack(state, combatant, order);
  }
  for (const combatant of combatants) {
    const order = declaredBy(combatant, pace, second);
    if (!order) continue;
    lapseAtTurnOf(referee, combatant.id);
    const stage = firstStageOf(state, combatant, order);
    if (hasAttacks && stage !== 'attack') continue;
    referee.emit({ type: 'acted', by: combatant.id, do: order.do, stage });
  }
  if (!referee.state.rules.partingBlows) return;
  for (const { by, order } of [...flow.tasks]) bringBlowsForward(referee, who(referee.state, by), order);
}

/**
 * A4: the helpless lose each action as its moment comes, so one who is cured keeps the rest. What lasted until
 * its turn lapses first, and then it has still to declare. False if nobody of this pace was helpless.
 */
function loseActions(referee: SalvajeReferee, pace: number): boolean {
  const { state } = referee;
  if (state.conditions.length === 0) return false;
  const action = state.flow.second;
  const helpless = state.combatants.filter(
    (one) => one.status.pace === pace && actsIn(one, action) && isHelpless(state, one.id),
  );
  for (const { id: by } of helpless) {
    lapseAtTurnOf(referee, by);
    if (isHelpless(state, by)) referee.emit({ type: 'action-taken', by, action });
  }
  return helpless.length > 0;
}

function doOtherAction(referee: SalvajeReferee, task: Task): void {
  const { order } = task;
  const self = who(referee.state, task.by);
  if (order.do === 'other') return referee.improvise(self.id, order.text);
  if (order.do === 'use') return rollAttack(referee, task);
  if (order.do === 'withdraw') return takeOut(referee, self, 'withdrawn');
  if (order.do === 'door') return tryDoor(referee, task, order.door);
  if (order.do !== 'reload') return makeMove(referee, task);
  const weapon = weaponToReload(self, self.sheet.weapons, order.weapon);
  return isProblem(weapon) ? waste(referee, task, weapon) : reload(referee, self, weapon);
}

/** E3: all the attack rolls, then the parries, then the damage, then the other actions. */
function advanceGroup(referee: SalvajeReferee, tasks: readonly Task[]): StepResult<Salvaje> {
  const { state } = referee;
  // A4: like one who is felled, the helpless land only a blow that has already hit.
  for (const task of tasks) {
    if ((task.stage !== 'attack' && task.stage !== 'move') || !isHelpless(state, task.by)) continue;
    waste(referee, task, problem('helpless'));
    return 'stepped';
  }
  for (const task of tasks) {
    if (task.stage !== 'attack') continue;
    rollAttack(referee, task);
    return 'stepped';
  }
  for (const task of tasks) {
    if (task.stage === 'parrying') {
      rollParry(referee, task);
      return 'stepped';
    }
    if (task.stage !== 'hit') continue;
    const defender = targetOf(state, task);
    const second = actionToParryWith(state, defender);
    if (second > 0) return { kind: 'parry', by: defender.id, second, against: task.by };
  }
  const landing = tasks.find(({ stage }) => stage !== 'move');
  if (landing) rollDamage(referee, landing);
  else if (tasks[0]) doOtherAction(referee, tasks[0]);
  return 'stepped';
}

/** E3: a group that has begun is resolved whole, even if its attacks have decided the fight. */
export function isBusy({ combatants, flow: { second, tasks } }: SalvajeState): boolean {
  if (tasks.length > 0) return true;
  const hasBegun = (pace: number) =>
    combatants.some(({ status }) => status.pace === pace && status.cells[second] === 'spent');
  return combatants.some(
    (combatant) =>
      actsIn(combatant, second) && combatant.status.orders[second] && hasBegun(combatant.status.pace),
  );
}

/** E3: an attack that has hit lands even if its maker is felled meanwhile. */
export function isInterrupted({ flow }: SalvajeState, { id }: SalvajeCombatant, reason: OutReason): boolean {
  const stage = flow.tasks.find(({ by }) => by === id)?.stage;
  return !isDown(reason) || stage === 'attack' || stage === 'move';
}

/** The pace of the fastest still to act in this second, or 0. */
function fastestIn({ combatants, flow: { second } }: SalvajeState): number {
  let pace = 0;
  for (const combatant of combatants)
    if (actsIn(combatant, second)) pace = Math.max(pace, combatant.status.pace);
  return pace;
}

function nextBusySecond({ combatants, flow }: SalvajeState): number {
  for (let second = flow.second + 1; second <= SECONDS; second++)
    if (combatants.some((combatant) => actsIn(combatant, second))) return second;
  return 0;
}

export function advance(referee: SalvajeReferee): StepResult<Salvaje> {
  const { state } = referee;
  const { second: now, tasks } = state.flow;
  if (tasks.length > 0) return advanceGroup(referee, tasks);
  const declaration = now > 0 ? declarationIn(state, now) : declarationAhead(state);
  if (declaration) return declaration;
  const pace = fastestIn(state);
  if (pace > 0) {
    if (!loseActions(referee, pace)) startGroup(referee, pace);
    return 'stepped';
  }
  const second = nextBusySecond(state);
  if (second === 0) return 'round-over';
  referee.emit({ type: 'second-started', second });
  return declarationIn(state, second) ?? 'stepped';
}

export function attacksToRoll(state: SalvajeState, combatant: SalvajeCombatant): SalvajeOrder[] {
  const begun = state.flow.tasks.filter(({ by, stage }) => by === combatant.id && stage === 'attack');
  const declared = combatant.status.orders.flatMap((order, second) =>
    order && actsIn(combatant, second) && isAttack(state, combatant, order) ? order : [],
  );
  return [...begun.map(({ order }) => order), ...declared];
}

/** The task that `advanceGroup` has come to says who is on the other side of a roll. */
export function rollContext({ flow }: SalvajeState, { by, purpose }: RollDecision) {
  const stage = purpose === 'parry' ? 'parrying' : 'attack';
  const task = flow.tasks.find((each) =>
    purpose === 'damage' || purpose === 'healing' ? each.by === by : each.stage === stage,
  );
  return task?.by === by
    ? { against: task.order.target, weapon: task.order.weapon ?? task.order.ability }
    : { against: task?.by };
}
