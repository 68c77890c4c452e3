/** B8: under fog, a player's move keeps to the way that was drafted over seen ground, even if there is a shorter one. */
import { sumOf } from '../../collections/numbers.js';
import { distance, distanceToSegment, isWithin, type Place } from '../../space/distance.js';
import { directWay } from '../../space/open-plane.js';
import { firstMetres } from '../../space/routes.js';
import type { Gait, Way } from '../../space/space.js';
import type { Destination } from '../core/orders.js';
import type { State } from '../core/state.js';
import { groundOf } from './ground.js';

/** In metres. Players know the edge of a half-seen area only roughly, so a leg may need to bend this much. */
const LEEWAY = 0.5;

/**
 * The rest of the drafted way, for one who is on it. It stops short of anything that has come to bar it, such as a
 * door that was locked out of sight.
 */
export function wayAsDrafted(
  state: State,
  from: Place,
  { drafted }: Destination,
  gait: Gait,
  limit: number,
): Way | undefined {
  if (!drafted) return undefined;
  const next = drafted.findIndex(
    (end, index) => index > 0 && isWithin(distanceToSegment(from, drafted[index - 1] ?? end, end), 0),
  );
  if (next < 0) return undefined;
  const ground = groundOf(state);
  const legs: Way[] = [];
  for (const end of firstMetres(from, drafted.slice(next), limit)) {
    const start = legs.at(-1)?.end ?? from;
    const leg = ground.way(start, end, gait);
    const isClear = leg && leg.length <= distance(start, end) + LEEWAY;
    legs.push(isClear ? leg : directWay(start, ground.straight(start, end, gait).end));
    if (!isClear) break;
  }
  return {
    via: legs.flatMap(({ via, end }) => [...via, end]).slice(0, -1),
    end: legs.at(-1)?.end ?? from,
    length: sumOf(legs, ({ length }) => length),
    doors: [...new Set(legs.flatMap(({ doors }) => doors))],
  };
}
