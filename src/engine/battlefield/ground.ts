import { type Problem, problem } from '../../schema/problem.js';
import { spaceOf } from '../../space/battlefield.js';
import type { Place } from '../../space/distance.js';
import { seenGroundOf } from '../../space/fog/seen-ground.js';
import type { BattleMap } from '../../space/map.js';
import type { Space } from '../../space/space.js';

/** The prepared geometry of a state or an encounter; with no map, an open plane. */
export const groundOf = ({ map }: { readonly map?: BattleMap | undefined }): Space =>
  map?.seen ? seenGroundOf(map) : spaceOf(map);

/** B1: why nobody can be here, if so. */
export function placeFault(map: BattleMap | undefined, place: Place): Problem | null {
  const fault = map && spaceOf(map).faultAt(place);
  if (map && fault === 'outside') return problem('off-the-map', { width: map.size[0], height: map.size[1] });
  if (map?.seen && !seenGroundOf(map).hasSeen(place)) return problem('ground-unseen');
  return fault && place.altitude === 0 ? problem('in-impassable') : null;
}

/** B6: where someone comes to be when put at a place: on the ground there if it was standing, and never under it. */
export function restingPlace(
  map: BattleMap | undefined,
  { altitude, floor: before }: { readonly altitude: number; readonly floor: number },
  { x, y }: Pick<Place, 'x' | 'y'>,
): Place & { readonly floor: number } {
  const floor = spaceOf(map).floorAt({ x, y });
  return { x, y, altitude: altitude > before ? Math.max(altitude, floor) : floor, floor };
}
