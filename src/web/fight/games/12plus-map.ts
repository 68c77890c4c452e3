import type { OrderDecision } from '../../../engine/core/decisions.js';
import type { Destination } from '../../../engine/core/orders.js';
import { find, who } from '../../../engine/core/state.js';
import type { PlusOrder } from '../../../games/12plus/fields.js';
import type { PlusCombatant, PlusState } from '../../../games/12plus/game.js';
import { twelvePlus } from '../../../games/12plus/index.js';
import { isPushable, pushEnd } from '../../../games/12plus/manoeuvres/grab.js';
import { manoeuvreOf } from '../../../games/12plus/manoeuvres/index.js';
import { gallopingMove } from '../../../games/12plus/movement/gallop.js';
import { canFly, flySpeedOf, isAloft, speedOf, spotOf } from '../../../games/12plus/movement/modes.js';
import { planMove } from '../../../games/12plus/movement/movement.js';
import { planOf } from '../../../games/12plus/plan.js';
import { isProblem } from '../../../schema/problem.js';
import { directWay } from '../../../space/open-plane.js';
import type { Way } from '../../../space/space.js';
import { signed } from '../../../text/language.js';
import type { Figure } from '../../map/Face.js';
import type { Shift, Stride } from './widgets.js';

export function looks(combatant: PlusCombatant) {
  const { mounted, guard, grabbed, heldBy, windup, gallop, skips } = combatant.status;
  const figures: Figure[] = [];
  if (combatant.sheet.aircraft) figures.push('aircraft');
  else {
    if (mounted) figures.push('horse');
    if (canFly(combatant)) figures.push('wings');
  }
  const marks = [
    guard !== 0 && signed(guard),
    (grabbed || heldBy || skips > 0) && '×',
    windup && '!',
    gallop && '»',
  ];
  return { figures, marks: marks.flatMap((mark) => mark || []) };
}

export function strides(state: PlusState, { by }: OrderDecision): Stride[] {
  const mover = who(state, by);
  const { gallop, holding } = mover.status;
  const gait = isAloft(mover) ? 'fly' : 'walk';
  const times = gallop || holding ? [1] : [1, state.rules.runLength];
  return times.map((each) => ({ length: each * speedOf(mover), gait }));
}

export function wayTo(
  state: PlusState,
  mover: PlusCombatant,
  destination: Destination,
  length: number,
): Way | null {
  const line = mover.status.gallop && gallopingMove(state, mover, destination);
  if (line && !isProblem(line)) return directWay(mover, line);
  const plan = (times: number) => planMove(state, mover, spotOf(mover), destination, times);
  // A flyer that can walk there does, so the way depends on how far it may go.
  let spot = plan(length / speedOf(mover));
  if (isProblem(spot)) spot = plan(Number.POSITIVE_INFINITY);
  return isProblem(spot) ? null : (spot.way ?? null);
}

/** P7, P8, P9: a backing or a climb, a rush or a galloping line, and a push. */
export function shifts(state: PlusState, self: PlusCombatant, order: PlusOrder): Shift[] {
  const target = find(state, order.target ?? '');
  const manoeuvre = manoeuvreOf(order.do);
  const plan = target && manoeuvre && planOf(state, self, order);
  if (!plan || isProblem(plan)) return [];
  const { attack, before = self } = plan;
  const to = manoeuvre.windUpTo
    ? state.rules.windUpMoves && manoeuvre.windUpTo(state, self, target)
    : attack?.end;
  const pushes = attack?.strike.push && isPushable(target);
  return [
    ...(to ? [{ who: self, to }] : []),
    ...(pushes ? [{ who: target, to: pushEnd(state, before, target) }] : []),
  ];
}

/** Mounting, dismounting, and a whole move or half of one straight up or down. */
export function readyMoves(mover: PlusCombatant): Destination[] {
  const speed = flySpeedOf(mover, mover.status.mounted) ?? 0;
  const heights = [speed, speed / 2, -speed / 2, -speed].map((climb) => Math.max(0, mover.altitude + climb));
  const flights = [...new Set(heights)].filter((altitude) => altitude !== mover.altitude);
  return [...(twelvePlus.movesInPlace ?? []), ...flights.map((altitude) => ({ altitude }))];
}
