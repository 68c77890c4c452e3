import { checkDestination, type Destination } from '../../engine/orders.js';
import { isProblem, type Problem, problem } from '../../engine/problem.js';
import { landmark } from '../../engine/targets.js';
import {
  approach,
  approachLevel,
  atAltitude,
  distance,
  isWithin,
  type Place,
  placeOf,
} from '../../space/distance.js';
import type { Fighter, PlusReferee, PlusState } from './game.js';
import { flySpeedOf, groundSpeedOf, mountHp, type Spot, spotAt } from './modes.js';

function planSaddle(state: PlusState, self: Fighter, from: Spot, destination: Destination): Spot | Problem {
  const { to, toward, altitude, mounted } = destination;
  if (to || toward !== undefined || altitude !== undefined) return problem('saddle-takes-move');
  if (!self.sheet.mount) return problem('no-mount');
  if (!mounted) {
    if (!from.mounted) return problem('not-mounted');
    return from.altitude > 0 ? problem('dismount-in-air') : spotAt(from, false);
  }
  if (from.mounted) return problem('already-mounted');
  if (mountHp(self) === 0) return problem('mount-down');
  const mountAt = self.status.mountAt ?? from;
  const gap = distance(from, mountAt);
  const limit = state.rules.reach;
  return isWithin(gap, limit) ? spotAt(mountAt, true) : problem('mount-too-far', { distance: gap, limit });
}

/** P3: where a move of this many times its speed ends, or why it cannot be made. */
export function planMove(
  state: PlusState,
  self: Fighter,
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
  const byAir = flySpeed && times * flySpeed;
  const byLand = times * groundSpeedOf(self, from.mounted);

  if (toward !== undefined) {
    if (altitude !== undefined) return problem('two-destinations');
    const goal = landmark(state, self, toward);
    if (isProblem(goal)) return goal;
    const gap = destination.within ?? state.rules.reach;
    const flies = byAir !== undefined && (from.altitude > 0 || goal.altitude > 0);
    return spotAt(
      flies ? approach(from, goal, byAir, gap) : approachLevel(from, goal, byLand, gap),
      from.mounted,
    );
  }
  if (!to && altitude === undefined) return state.mapped ? problem('destination-missing') : from;
  const end = {
    x: to?.[0] ?? from.x,
    y: to?.[1] ?? from.y,
    altitude: altitude ?? from.altitude,
    mounted: from.mounted,
  };
  const limit = from.altitude > 0 || end.altitude > 0 ? byAir : byLand;
  if (limit === undefined) return problem('cannot-fly');
  const length = distance(from, end);
  return isWithin(length, limit) ? end : problem('move-too-long', { distance: length, limit });
}

/** On the ground, `length` metres from `centre` on the side of `place`; toward +x when the two are at one point. */
export function straightAway(centre: Place, place: Place, length: number): Place {
  const across = distance(atAltitude(centre, 0), atAltitude(place, 0));
  if (isWithin(across, 0)) return { x: centre.x + length, y: centre.y, altitude: 0 };
  const share = length / across;
  return {
    x: centre.x + (place.x - centre.x) * share,
    y: centre.y + (place.y - centre.y) * share,
    altitude: 0,
  };
}

export function travel(referee: PlusReferee, self: Fighter, to: Place, how: string): void {
  referee.emit({ type: 'moved', by: self.id, from: placeOf(self), to: placeOf(to), how });
}

export function makeMove(referee: PlusReferee, self: Fighter, to: Spot, how = 'move'): void {
  if (to.mounted === self.status.mounted) travel(referee, self, to, how);
  else if (to.mounted) referee.emit({ type: 'mounted', by: self.id, at: placeOf(to) });
  else referee.emit({ type: 'dismounted', by: self.id, thrown: false });
}
