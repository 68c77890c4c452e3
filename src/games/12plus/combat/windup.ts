import { enemiesByDistance } from '../../../engine/combat/targets.js';
import { amended } from '../../../engine/core/orders.js';
import type { StepResult } from '../../../engine/core/ruleset.js';
import { who } from '../../../engine/core/state.js';
import { type CodeTaking, isProblem, type Problem, problem } from '../../../schema/problem.js';
import { distance, isWithin, type Place, type Point, placeOf } from '../../../space/distance.js';
import type { ManoeuvreOrder, PlusOrder } from '../fields.js';
import type { Plus, PlusCombatant, PlusReferee, PlusState, Windup } from '../game.js';
import { manoeuvreOf } from '../manoeuvres/index.js';
import { type Manoeuvre, windUpMove } from '../manoeuvres/manoeuvre.js';
import { gatherSpeed } from '../movement/gallop.js';
import { modeOf, spotOf } from '../movement/modes.js';
import { travel } from '../movement/movement.js';
import { planStrike, type StrikePlan } from './strike-plan.js';
import { launchStrike } from './strikes.js';

export function committedTo({ status: { windup } }: PlusCombatant): Windup {
  if (!windup) throw new Error('No manoeuvre is under way');
  return windup;
}

/** P7: the committed manoeuvre, turned on the target and aim of `choice`. */
export function planCommitted(
  state: PlusState,
  self: PlusCombatant,
  { target, aim }: Pick<PlusOrder, 'target' | 'aim'>,
): StrikePlan | Problem {
  const { order } = committedTo(self);
  return planStrike(state, self, spotOf(self), manoeuvreOf(order.do), amended(order, { target, aim }));
}

export const canTurnOn = (state: PlusState, self: PlusCombatant, { id }: PlusCombatant): boolean =>
  !isProblem(planCommitted(state, self, { target: id }));

/** The nearest enemy that the committed manoeuvre could be turned on. */
export function nearestOtherTarget(state: PlusState, self: PlusCombatant): PlusCombatant | undefined {
  const backedUp = distance(self, committedTo(self).origin ?? self);
  let farthest = Number.POSITIVE_INFINITY;
  for (const enemy of enemiesByDistance(state, self)) {
    const gap = distance(self, enemy);
    if (gap > farthest) break;
    const plan = planCommitted(state, self, { target: enemy.id });
    if (!isProblem(plan)) return enemy;
    if (plan.code === 'too-far') farthest = Math.min(farthest, gap + backedUp);
  }
  return undefined;
}

function beginGalloping(referee: PlusReferee, self: PlusCombatant, heading: Point | null): void {
  referee.emit({ type: 'galloping', by: self.id, gallop: { heading, lastTarget: null }, reached: true });
}

/** P7: where the first turn takes it; undefined where the manoeuvre or the house rule has no such move. */
export const windUpPlace = (
  state: PlusState,
  self: PlusCombatant,
  { windUpTo }: Manoeuvre,
  target: PlusCombatant,
): Place | undefined => (state.rules.windUpMoves ? windUpTo?.(state, self, target) : undefined);

/** P7, P10: the first of two turns. */
export function startWindup(referee: PlusReferee, self: PlusCombatant, order: ManoeuvreOrder): void {
  const { state } = referee;
  const manoeuvre = manoeuvreOf(order.do);
  const heading = manoeuvre.gallop ? gatherSpeed(referee, self, order) : null;
  if (manoeuvre.gallop && state.rules.gallopTurns === 1) return beginGalloping(referee, self, heading);
  const place =
    order.target === undefined ? undefined : windUpPlace(state, self, manoeuvre, who(state, order.target));
  const origin = place && placeOf(self);
  referee.emit({ type: 'committed', by: self.id, windup: { order, mode: modeOf(self), heading, origin } });
  if (place && !isWithin(distance(self, place), 0)) travel(referee, self, place, windUpMove(order.do));
}

/** P7, P10: the second turn, with no new order. A manoeuvre that is lost leaves the turn free. */
export function finishWindup(referee: PlusReferee, self: PlusCombatant): StepResult<Plus> {
  const { state } = referee;
  const { order, mode, heading } = committedTo(self);
  const lose = (code: CodeTaking): StepResult<Plus> => {
    referee.emit({ type: 'windup-lost', by: self.id, do: order.do, reason: problem(code) });
    return 'stepped';
  };
  if (self.status.heldBy) return lose('held');
  if (modeOf(self) !== mode) return lose('mode-changed');
  if (manoeuvreOf(order.do).gallop) {
    beginGalloping(referee, self, gatherSpeed(referee, self, order) ?? heading);
    return 'stepped';
  }
  if (self.status.grabbed) return lose('grabbed');
  const plan = planCommitted(state, self, order);
  if (isProblem(plan))
    return nearestOtherTarget(state, self) ? { kind: 'target', by: self.id } : lose('no-target-left');
  launchStrike(referee, self, plan);
  return 'stepped';
}
