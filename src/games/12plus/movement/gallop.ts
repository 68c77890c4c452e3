import { clamp } from '../../../collections/numbers.js';
import { wayAsDrafted } from '../../../engine/battlefield/drafted.js';
import { groundOf, placeFault } from '../../../engine/battlefield/ground.js';
import { followWay, wayToward } from '../../../engine/battlefield/travel.js';
import { landmark } from '../../../engine/combat/targets.js';
import { checkDestination, type Destination } from '../../../engine/core/orders.js';
import { isProblem, type Problem, problem } from '../../../schema/problem.js';
import {
  approachLevel,
  atAltitude,
  distance,
  distanceToSegment,
  isWithin,
  type Place,
  type Point,
  TOLERANCE,
} from '../../../space/distance.js';
import type { PlusRules } from '../fields.js';
import type { PlusCombatant, PlusReferee, PlusState } from '../game.js';
import { groundSpeedOf } from './modes.js';
import { travel } from './movement.js';

/** The page's gallop, in times the mount's ground speed. */
export const FULL_GALLOP = 4;

export function headingOf(from: Place, to: Place): Point | null {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = Math.sqrt(dx * dx + dy * dy);
  return length < TOLERANCE ? null : [dx / length, dy / length];
}

export const ahead = (from: Place, heading: Point, length: number): Place => ({
  x: from.x + heading[0] * length,
  y: from.y + heading[1] * length,
  altitude: from.altitude,
});

/** The sharpest turn, as a heading. Measured from the quarter turn, so that the usual one is exact. */
function sharpestTurn({ gallopLine }: PlusRules): Point {
  const short = ((90 - gallopLine.angle) * Math.PI) / 180;
  return [Math.sin(short), Math.cos(short)];
}

export const canTurn = (rules: PlusRules, last: Point | null, next: Point | null): boolean =>
  !last || !next || last[0] * next[0] + last[1] * next[1] >= sharpestTurn(rules)[0] - TOLERANCE;

/** Where a galloping order heads; undefined when it names no place. */
export function goalOf(
  state: PlusState,
  self: PlusCombatant,
  destination: Destination,
): Place | Problem | undefined {
  const { to, toward } = destination;
  const fault = checkDestination(state.mapped, destination);
  if (fault) return fault;
  if (to) {
    const place = { x: to[0], y: to[1], altitude: self.floor };
    return placeFault(state.map, place) ?? place;
  }
  return toward === undefined ? undefined : landmark(state, self, toward);
}

function checkLine(state: PlusState, self: PlusCombatant, end: Place): Problem | null {
  const { rules } = state;
  const speed = groundSpeedOf(self, true);
  const min = rules.gallopLine.shortest * speed;
  const max = FULL_GALLOP * speed;
  const length = distance(self, end);
  if (!isWithin(min, length) || !isWithin(length, max))
    return problem('gallop-length', { distance: length, min, max });
  if (groundOf(state).straight(self, end, 'walk').stoppedBy) return problem('line-blocked');
  return canTurn(rules, self.status.gallop?.heading ?? null, headingOf(self, end))
    ? null
    : problem('gallop-turn', { limit: rules.gallopLine.angle });
}

/** The shortest legal line through a place; failing that, the legal line that passes nearest to it. */
export function lineThrough(rules: PlusRules, self: PlusCombatant, place: Place): Place {
  const speed = groundSpeedOf(self, true);
  const last = self.status.gallop?.heading ?? null;
  let heading = headingOf(self, place) ?? last ?? [1, 0];
  if (last && !canTurn(rules, last, heading)) {
    const side = last[0] * heading[1] - last[1] * heading[0] < 0 ? -1 : 1;
    const [along, across] = sharpestTurn(rules);
    heading = [last[0] * along - last[1] * side * across, last[1] * along + last[0] * side * across];
  }
  const along = (place.x - self.x) * heading[0] + (place.y - self.y) * heading[1];
  return ahead(self, heading, clamp(along, rules.gallopLine.shortest * speed, FULL_GALLOP * speed));
}

export const isOnPath = (state: PlusState, start: Place, end: Place, target: Place): boolean =>
  isWithin(distanceToSegment(target, start, end), state.rules.reach);

/** Where a galloping attack's line ends, or why it has none that passes the target. */
export function attackLine(
  state: PlusState,
  self: PlusCombatant,
  target: PlusCombatant,
  order: Destination,
  waived: boolean,
): Place | Problem {
  const goal = goalOf(state, self, order) ?? target;
  if (isProblem(goal)) return goal;
  const end = !state.mapped || order.to ? atAltitude(goal, self.floor) : lineThrough(state.rules, self, goal);
  const fault = state.mapped ? checkLine(state, self, end) : null;
  if (fault) return fault;
  return waived || isOnPath(state, self, end, target) ? end : problem('off-path', { target: target.id });
}

/** Where a `move` ends if it keeps the gallop, or why it does not keep it. */
export function gallopingMove(state: PlusState, self: PlusCombatant, order: Destination): Place | Problem {
  if (order.mounted !== undefined || order.altitude) return problem('not-galloping');
  const goal = goalOf(state, self, order) ?? (state.mapped ? problem('destination-missing') : self);
  if (isProblem(goal)) return goal;
  if (!state.mapped) return self;
  const limit = FULL_GALLOP * groundSpeedOf(self, true);
  const end = order.to ? goal : approachLevel(self, goal, limit, order.within ?? state.rules.reach);
  return checkLine(state, self, end) ?? end;
}

/** One turn of gathering speed. Returns the direction run, if it ran anywhere. */
export function gatherSpeed(referee: PlusReferee, self: PlusCombatant, order: Destination): Point | null {
  const { state } = referee;
  const goal = goalOf(state, self, order);
  if (!goal || isProblem(goal)) return null;
  const gap = order.to ? 0 : (order.within ?? state.rules.reach);
  const limit = state.rules.gallopLine.gathering * groundSpeedOf(self, true);
  const way =
    wayAsDrafted(state, self, order, 'walk', limit) ?? wayToward(state, self, goal, 'walk', limit, gap);
  const heading = headingOf(way.via.at(-1) ?? self, way.end);
  if (heading) followWay(referee, self, way, 'gallop');
  return heading;
}

export function rideLine(
  referee: PlusReferee,
  self: PlusCombatant,
  end: Place,
  lastTarget: string | null,
): void {
  const heading = headingOf(self, end) ?? self.status.gallop?.heading ?? null;
  travel(referee, self, end, 'gallop');
  referee.emit({ type: 'galloping', by: self.id, gallop: { heading, lastTarget }, reached: false });
}

export function endGallop(referee: PlusReferee, self: PlusCombatant): void {
  if (self.status.gallop) referee.emit({ type: 'gallop-ended', by: self.id });
}
