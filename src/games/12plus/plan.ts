import { doorToWork } from '../../engine/battlefield/doors.js';
import { weaponToReload } from '../../engine/combat/ammunition.js';
import type { Weapon } from '../../engine/sheets/weapons.js';
import { isProblem, type Problem, problem, under } from '../../schema/problem.js';
import type { Place } from '../../space/distance.js';
import type { Door } from '../../space/map.js';
import { armsToHand } from './combat/arms.js';
import { isBarredByHold } from './combat/limits.js';
import { planStrike, planUse, type StrikePlan } from './combat/strike-plan.js';
import type { PlusOrder } from './fields.js';
import type { PlusCombatant, PlusState } from './game.js';
import { manoeuvreOf } from './manoeuvres/index.js';
import { allowsMove, type Manoeuvre } from './manoeuvres/manoeuvre.js';
import { gallopingMove } from './movement/gallop.js';
import { modeAt, type Spot, spotOf } from './movement/modes.js';
import { planMove } from './movement/movement.js';
import { isBeyondAMount } from './movement/riderless.js';

/** What a legal order will do. Checking, offering and obeying an order all start from it. */
export interface TurnPlan {
  readonly manoeuvre?: Manoeuvre;
  /** Where a move alone, or one made first, ends. */
  readonly before?: Spot;
  /** Where a `move` that keeps the gallop ends. */
  readonly line?: Place;
  readonly attack?: StrikePlan;
  readonly reloads?: Weapon;
  readonly door?: Door;
}

/** C6, G7, B4, A2: these orders are not manoeuvres, but they leave room for a move as an attack does. */
const TAKE_AN_ATTACK: readonly string[] = ['other', 'reload', 'door', 'use'];

function planMoveAlone(state: PlusState, self: PlusCombatant, order: PlusOrder): TurnPlan | Problem {
  const line = self.status.gallop ? gallopingMove(state, self, order) : undefined;
  if (line && !isProblem(line)) return { line };
  const before = planMove(state, self, spotOf(self), order);
  if (!isProblem(before)) return { before };
  return line && before.code === 'move-too-long' && line.code !== 'not-galloping' ? line : before;
}

/** P14: a run spends the whole turn on a longer move. P12: a mount that holds someone cannot run. */
function planRun(state: PlusState, self: PlusCombatant, order: PlusOrder): TurnPlan | Problem {
  if (self.status.holding) return problem('mount-holding');
  const before = planMove(state, self, spotOf(self), order, state.rules.runLength);
  return isProblem(before) ? before : { before };
}

export function planOf(state: PlusState, self: PlusCombatant, order: PlusOrder): TurnPlan | Problem {
  if (isBarredByHold(self, order.do)) return problem('held');
  if (isBeyondAMount(self, order)) return problem('riderless', {}, ['do']);
  if (order.do === 'move') return planMoveAlone(state, self, order);
  if (order.do === 'run') return planRun(state, self, order);
  const manoeuvre = manoeuvreOf(order.do);
  const { moveBefore, moveAfter } = order;
  if (moveBefore || moveAfter) {
    if (moveBefore && moveAfter) return problem('two-moves', {}, ['moveAfter']);
    if (manoeuvre ? !allowsMove(manoeuvre) : !TAKE_AN_ATTACK.includes(order.do))
      return problem('no-move', { do: order.do });
  }
  const before = moveBefore && planMove(state, self, spotOf(self), moveBefore);
  if (before && isProblem(before)) return under(['moveBefore'], before);
  const spot = before ?? spotOf(self);
  const after = moveAfter && planMove(state, self, spot, moveAfter);
  if (after && isProblem(after)) return under(['moveAfter'], after);
  if (order.do === 'reload') {
    const reloads = weaponToReload(self, armsToHand(self), order.weapon);
    return isProblem(reloads) ? reloads : { before, reloads };
  }
  if (order.do === 'use') {
    const attack = planUse(state, self, spot, order);
    return isProblem(attack) ? attack : { before, attack };
  }
  if (order.do === 'door') {
    const door = doorToWork(state, spot, order.door);
    if (isProblem(door)) return door;
    // One that it has just walked through is open by now.
    return { before, door: before?.way?.doors.includes(door.id) ? { ...door, open: true } : door };
  }
  if (!manoeuvre) return { before };

  const mode = modeAt(self, spot);
  const arms = manoeuvre.arms[mode];
  if (!arms) return problem('wrong-mode', { do: order.do, mode }, ['do']);
  const fault = manoeuvre.checkOrder?.(state, self, order);
  if (fault) return fault;
  const attack = arms === 'none' ? undefined : planStrike(state, self, spot, manoeuvre, order);
  return attack && isProblem(attack) ? attack : { manoeuvre, before, attack };
}
