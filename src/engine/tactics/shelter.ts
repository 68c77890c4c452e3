import type { Place } from '../../space/distance.js';
import { groundOf } from '../battlefield/ground.js';
import type { State } from '../core/state.js';

/** In moves: how far someone with nothing better to do will walk for shelter. */
const LONGEST_WALK = 5;

/** B7: where one move takes it on the way to the safest shelter from a threat; undefined if none is safer than here. */
export function wayToShelter(
  state: State,
  from: Place,
  speed: number,
  threat: Place,
  riskAt: (place: Place) => number,
): Place | undefined {
  const ground = groundOf(state);
  const [safest] = ground
    .shelters(from, threat, LONGEST_WALK * speed)
    .map(({ end, length }) => ({ end, length, risk: riskAt(end) }))
    .sort((a, b) => a.risk - b.risk || a.length - b.length);
  return safest && safest.risk < riskAt(from) ? ground.way(from, safest.end, 'walk', speed)?.end : undefined;
}
