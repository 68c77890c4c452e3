import type { Order } from '../../engine/orders.js';
import { type CodeTaking, isProblem, type Problem, problem } from '../../engine/problem.js';
import type { Progress } from '../../engine/ruleset.js';
import { enemiesOf } from '../../engine/targets.js';
import type { Point } from '../../space/distance.js';
import { gatherSpeed } from './gallop.js';
import type { Fighter, Plus, PlusReferee, PlusState, Windup } from './game.js';
import { manoeuvreOf } from './manoeuvres/index.js';
import type { Manoeuvre } from './manoeuvres/manoeuvre.js';
import { modeOf, spotOf } from './modes.js';
import { planStrike, type StrikePlan } from './strike-plan.js';
import { launchStrike } from './strikes.js';

export function committedTo({ status: { windup } }: Fighter): Windup & { manoeuvre: Manoeuvre } {
  const manoeuvre = windup && manoeuvreOf(windup.order.do);
  if (!windup || !manoeuvre) throw new Error('No manoeuvre is under way');
  return { order: windup.order, mode: windup.mode, heading: windup.heading, manoeuvre };
}

/** P7: the committed manoeuvre, turned on the target and aim of `choice`. */
export function planCommitted(
  state: PlusState,
  self: Fighter,
  { target, aim }: Pick<Order, 'target' | 'aim'>,
): StrikePlan | Problem {
  const { order, manoeuvre } = committedTo(self);
  return planStrike(state, self, spotOf(self), manoeuvre, { ...order, target, aim });
}

export function otherTargets(state: PlusState, self: Fighter): Fighter[] {
  return enemiesOf(state, self).filter(({ id }) => !isProblem(planCommitted(state, self, { target: id })));
}

export function beginGalloping(referee: PlusReferee, self: Fighter, heading: Point | null): void {
  referee.emit({ type: 'galloping', by: self.id, gallop: { heading, lastTarget: null }, reached: true });
}

/** P7, P10: the second turn, with no new order. A manoeuvre that is lost leaves the turn free. */
export function finishWindup(referee: PlusReferee, self: Fighter): Progress<Plus> {
  const { state } = referee;
  const { order, mode, heading, manoeuvre } = committedTo(self);
  const lose = (code: CodeTaking): Progress<Plus> => {
    referee.emit({ type: 'windup-lost', by: self.id, do: order.do, reason: problem(code) });
    return 'stepped';
  };
  if (self.status.heldBy) return lose('held');
  if (modeOf(self) !== mode) return lose('mode-changed');
  if (manoeuvre.gallop) {
    beginGalloping(referee, self, gatherSpeed(referee, self, order) ?? heading);
    return 'stepped';
  }
  if (self.status.grabbed) return lose('grabbed');
  const plan = planCommitted(state, self, order);
  if (isProblem(plan))
    return otherTargets(state, self).length > 0 ? { kind: 'target', by: self.id } : lose('no-target-left');
  launchStrike(referee, self, plan);
  return 'stepped';
}
