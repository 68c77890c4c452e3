import { wayAsDrafted } from '../../../engine/battlefield/drafted.js';
import { groundOf } from '../../../engine/battlefield/ground.js';
import { followWay } from '../../../engine/battlefield/travel.js';
import { landmark } from '../../../engine/combat/targets.js';
import { checkDestination, type Destination } from '../../../engine/core/orders.js';
import { isProblem, type Problem, problem } from '../../../schema/problem.js';
import { atAltitude, distance, isWithin, type Place, placeOf } from '../../../space/distance.js';
import { directWay } from '../../../space/open-plane.js';
import type { Way } from '../../../space/space.js';
import type { PlusCombatant, PlusReferee, PlusState } from '../game.js';
import { flySpeedOf, groundSpeedOf, isAloft, mountHp, type Spot, spotAt } from './modes.js';
import { wayToPoint, wayToSomeone } from './ways.js';

function planSaddle(
  state: PlusState,
  self: PlusCombatant,
  from: Spot,
  destination: Destination,
): Spot | Problem {
  const { to, toward, altitude, mounted } = destination;
  if (to || toward !== undefined || altitude !== undefined) return problem('saddle-takes-move');
  if (!self.sheet.mount) return problem('no-mount');
  if (!mounted) {
    if (!from.mounted) return problem('not-mounted');
    return isAloft(from) ? problem('dismount-in-air') : spotAt(from, from.floor, false);
  }
  if (from.mounted) return problem('already-mounted');
  if (mountHp(self) === 0) return problem('mount-down');
  const mountAt = self.status.mountAt ?? from;
  const gap = distance(from, mountAt);
  const limit = state.rules.reach;
  if (!isWithin(gap, limit)) return problem('mount-too-far', { distance: gap, limit });
  const ground = groundOf(state);
  if (ground.straight(from, mountAt, 'fly').stoppedBy) return problem('line-blocked');
  return spotAt(mountAt, ground.floorAt(mountAt), true);
}

/** P3: where a move of this many times its speed ends, or why it cannot be made. */
export function planMove(
  state: PlusState,
  self: PlusCombatant,
  from: Spot,
  destination: Destination,
  times = 1,
): Spot | Problem {
  if (self.status.heldBy) return problem('held');
  const fault = checkDestination(state.mapped, destination);
  if (fault) return fault;
  const { to, toward, altitude } = destination;
  if (destination.mounted !== undefined) return planSaddle(state, self, from, destination);
  const flySpeed = flySpeedOf(self, from.mounted);
  const allowance = {
    byLand: times * groundSpeedOf(self, from.mounted),
    byAir: flySpeed && times * flySpeed,
  };
  const farthest = Math.max(allowance.byLand, allowance.byAir ?? 0);
  const drafted = wayAsDrafted(state, from, destination, flySpeed ? 'fly' : 'walk', farthest);
  let way: Way | Problem;
  if (toward !== undefined) {
    if (altitude !== undefined) return problem('two-destinations');
    const goal = landmark(state, self, toward);
    if (isProblem(goal)) return goal;
    way = drafted ?? wayToSomeone(state, from, goal, destination.within ?? state.rules.reach, allowance);
  } else if (to || altitude !== undefined) way = drafted ?? wayToPoint(state, from, destination, allowance);
  else return state.mapped ? problem('destination-missing') : from;
  return isProblem(way) ? way : spotAt(way.end, groundOf(state).floorAt(way.end), from.mounted, way);
}

/** Level with `place`, `length` metres across from `centre` on that side; toward +x when the two are at one point. */
export function straightAway(centre: Place, place: Place, length: number): Place {
  const { altitude } = place;
  const across = distance(atAltitude(centre, altitude), place);
  if (isWithin(across, 0)) return { x: centre.x + length, y: centre.y, altitude };
  const share = length / across;
  return { x: centre.x + (place.x - centre.x) * share, y: centre.y + (place.y - centre.y) * share, altitude };
}

/** Straight there: whoever calls it has seen that the line is clear. */
export const travel = (referee: PlusReferee, self: PlusCombatant, to: Place, how: string): void =>
  followWay(referee, self, directWay(self, to), how);

export function makeMove(referee: PlusReferee, self: PlusCombatant, to: Spot, how = 'move'): void {
  if (to.mounted === self.status.mounted) followWay(referee, self, to.way ?? directWay(self, to), how);
  else if (to.mounted) referee.emit({ type: 'mounted', by: self.id, at: placeOf(to) });
  else referee.emit({ type: 'dismounted', by: self.id, thrown: false });
}
