/** P3, B3, B6: the way that a move takes, on foot or through the air. */
import { groundOf, placeFault } from '../../../engine/battlefield/ground.js';
import { wayToward } from '../../../engine/battlefield/travel.js';
import type { Destination } from '../../../engine/core/orders.js';
import { metresToStrike } from '../../../engine/tactics/pursuit.js';
import { type Problem, problem } from '../../../schema/problem.js';
import { isWithin, type Place } from '../../../space/distance.js';
import type { Way } from '../../../space/space.js';
import type { PlusState } from '../game.js';
import { type Footing, isAloft } from './modes.js';

/** How many metres it may cover either way; undefined if it cannot fly. */
interface Allowance {
  readonly byLand: number;
  readonly byAir: number | undefined;
}

/** One who can fly does so from the air, to something higher, and over whatever would make a walk longer. */
export function wayToSomeone(
  state: PlusState,
  from: Footing,
  goal: Place,
  gap: number,
  { byLand, byAir }: Allowance,
): Way {
  const isShorterByAir = () =>
    !isWithin(metresToStrike(state, from, goal, 'walk', gap), metresToStrike(state, from, goal, 'fly', gap));
  const flies =
    byAir !== undefined &&
    (isAloft(from) || goal.altitude > from.floor || (!!state.map?.areas.length && isShorterByAir()));
  return wayToward(state, from, goal, flies ? 'fly' : 'walk', flies ? byAir : byLand, gap);
}

function allowed(way: Way | null, limit: number): Way | Problem {
  if (!way) return problem('no-way');
  return isWithin(way.length, limit) ? way : problem('move-too-long', { distance: way.length, limit });
}

/** With no altitude given, one who flies keeps its own and one who stands ends on the ground. */
export function wayToPoint(
  state: PlusState,
  from: Footing,
  { to, altitude = isAloft(from) ? from.altitude : 0 }: Destination,
  { byLand, byAir }: Allowance,
): Way | Problem {
  const ground = groundOf(state);
  const [x, y] = to ?? [from.x, from.y];
  const floor = ground.floorAt({ x, y });
  const end = { x, y, altitude: Math.max(altitude, floor) };
  const fault = placeFault(state.map, end);
  if (fault) return fault;
  if (isAloft(from) || altitude > floor)
    return byAir === undefined ? problem('cannot-fly') : allowed(ground.way(from, end, 'fly'), byAir);
  const walk = ground.way(from, end, 'walk');
  if (byAir === undefined || (walk && isWithin(walk.length, byLand))) return allowed(walk, byLand);
  const flight = ground.way(from, end, 'fly');
  const isShorter = flight && !(walk && isWithin(walk.length, flight.length));
  return isShorter ? allowed(flight, byAir) : allowed(walk, byLand);
}
