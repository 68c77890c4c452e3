import type {
  Displacement,
  Looks,
  Marking,
  Previews,
  Stride,
  TurnLeft,
} from '../../engine/choosing/previews.js';
import { isHelpless } from '../../engine/combat/conditions.js';
import type { OrderDecision } from '../../engine/core/decisions.js';
import type { Destination } from '../../engine/core/orders.js';
import { find, who } from '../../engine/core/state.js';
import { isSurprised } from '../../engine/scenes/entrances.js';
import { isProblem } from '../../schema/problem.js';
import type { Point } from '../../space/distance.js';
import { directWay } from '../../space/open-plane.js';
import type { Way } from '../../space/space.js';
import { signed } from '../../text/language.js';
import type { PlusOrder } from './fields.js';
import type { Plus, PlusCombatant, PlusState } from './game.js';
import { isPushable, pushEnd } from './manoeuvres/grab.js';
import { manoeuvreOf } from './manoeuvres/index.js';
import { FULL_GALLOP, gallopingMove } from './movement/gallop.js';
import { flySpeedOf, isAloft, modeOf, mountHp, speedOf, spotOf } from './movement/modes.js';
import { planMove } from './movement/movement.js';
import { planOf } from './plan.js';
import { isUnused } from './turn.js';

/** In metres, for a mount or an aircraft whose sheet gives no size. */
const USUAL_SIZES = { mount: 2.5, aircraft: 8 };

function figureOf(
  sheet: PlusCombatant['sheet'],
  isMounted = sheet.startsMounted,
  isInAir = false,
): Pick<Looks, 'figure' | 'size'> {
  const { mount, aircraft } = sheet;
  if (aircraft) {
    const { icon, size = USUAL_SIZES.aircraft } = aircraft;
    return { figure: icon === 'helicopter' || icon === 'airship' ? icon : 'plane', size };
  }
  // A closed sheet has no speeds, but whoever is in the air plainly flies.
  const flies = flySpeedOf({ sheet }, isMounted) !== undefined || isInAir;
  if (!mount || !isMounted) return flies ? { figure: 'wings' } : {};
  return { figure: flies ? 'winged-beast' : 'beast', size: mount.size ?? USUAL_SIZES.mount };
}

function looks(combatant: PlusCombatant): Looks {
  const { guard, grabbed, heldBy, windup, gallop, skips } = combatant.status;
  const marks = [
    guard !== 0 && signed(guard),
    (grabbed || heldBy || skips > 0) && '×',
    windup && '!',
    gallop && '»',
  ];
  return {
    ...figureOf(combatant.sheet, combatant.status.mounted, isAloft(combatant)),
    marks: marks.flatMap((mark) => mark || []),
    mode: modeOf(combatant),
  };
}

function strides(state: PlusState, { by }: OrderDecision): Stride[] {
  const mover = who(state, by);
  const { gallop, holding } = mover.status;
  const gait = isAloft(mover) ? 'fly' : 'walk';
  const times = gallop || holding ? [1] : [1, state.rules.runLength];
  return times.map((each) => ({ length: each * speedOf(mover), gait }));
}

function wayTo(state: PlusState, mover: PlusCombatant, destination: Destination, length: number): Way | null {
  const line = mover.status.gallop && gallopingMove(state, mover, destination);
  if (line && !isProblem(line)) return directWay(mover, line);
  const plan = (times: number) => planMove(state, mover, spotOf(mover), destination, times);
  // A flyer that can walk there does, so the way depends on how far it may go.
  let spot = plan(length / speedOf(mover));
  if (isProblem(spot)) spot = plan(Number.POSITIVE_INFINITY);
  return isProblem(spot) ? null : (spot.way ?? null);
}

/** P7, P8, P9: a backing or a climb, a rush or a galloping line, and a push. */
function shifts(state: PlusState, self: PlusCombatant, order: PlusOrder): Displacement[] {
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

/** A whole move or half of one, straight up or down. */
function heights(mover: PlusCombatant): number[] {
  const speed = flySpeedOf(mover, mover.status.mounted) ?? 0;
  const reached = [speed, speed / 2, -speed / 2, -speed].map((climb) => Math.max(0, mover.altitude + climb));
  return [...new Set(reached)].filter((altitude) => altitude !== mover.altitude);
}

/** Galloping lanes, the mounts that were left standing, and where the mover's galloping line may end. */
function markings({ combatants, rules }: PlusState, mover?: PlusCombatant, goal?: Point): Marking[] {
  const lane = { kind: 'lane', width: 2 * rules.reach } as const;
  const found = combatants.flatMap((combatant): Marking | [] => {
    const { x, y, sheet, status, out } = combatant;
    const heading = status.gallop?.heading;
    const length = speedOf(combatant);
    if (heading)
      return { ...lane, from: { x: x - heading[0] * length, y: y - heading[1] * length }, to: { x, y } };
    if (!status.mountAt || !sheet.mount || mountHp(combatant) === 0 || out === 'removed') return [];
    return { kind: 'mount', at: status.mountAt, of: combatant };
  });
  if (!mover?.status.gallop) return found;
  const { shortest, angle: turn } = rules.gallopLine;
  const [near, far] = [shortest * speedOf(mover), FULL_GALLOP * speedOf(mover)];
  found.push({ kind: 'zone', at: mover, heading: mover.status.gallop.heading, near, far, turn });
  return goal ? [...found, { ...lane, from: mover, to: { x: goal[0], y: goal[1] } }] : found;
}

/** Without the turns that will be lost. */
function turnsLeft(state: PlusState): TurnLeft[] {
  const { turn, extras, waiting } = state.flow;
  const willAct = (one: PlusCombatant) =>
    !one.out && one.status.skips === 0 && !isSurprised(state, one) && !isHelpless(state, one.id);
  return [
    ...(turn && isUnused(turn) ? [{ by: turn.by, isUp: true }] : []),
    ...[...extras, ...waiting].filter((id) => willAct(who(state, id))).map((by) => ({ by })),
  ];
}

export const PREVIEWS: Previews<Plus> = {
  strides,
  wayTo,
  shifts,
  intents: ({ combatants }) =>
    combatants.flatMap((by) => (by.status.windup ? [{ by, order: by.status.windup.order }] : [])),
  turnsLeft,
  heights,
  looks,
  figureOf,
  markings,
};
