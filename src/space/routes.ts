import { distance, isWithin, type Place, TOLERANCE } from './distance.js';
import { type Position, span } from './segments.js';

/** The places that a move goes through, after its start and up to its end. */
export type Waypoints = readonly Place[];

export const placeAt = ({ x, y }: Position, altitude: number): Place => ({ x, y, altitude });

export const altitudeAt = (from: Place, to: Place, share: number): number =>
  from.altitude + (to.altitude - from.altitude) * share;

export const placeBetween = (from: Place, to: Place, share: number): Place => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  altitude: altitudeAt(from, to, share),
});

export function lengthOf(from: Place, route: Waypoints): number {
  let length = 0;
  let last = from;
  for (const next of route) {
    length += distance(last, next);
    last = next;
  }
  return length;
}

/** Through these bends, climbing or dropping evenly. */
export function routeThrough(from: Place, bends: readonly Position[], to: Place): Waypoints {
  if (from.altitude === to.altitude) return [...bends.map((bend) => placeAt(bend, to.altitude)), to];
  let covered = 0;
  const stages = bends.map((bend, index) => {
    covered += span(bends[index - 1] ?? from, bend);
    return { bend, covered };
  });
  const total = covered + span(bends.at(-1) ?? from, to);
  return [...stages.map(({ bend, covered }) => placeAt(bend, altitudeAt(from, to, covered / total))), to];
}

export function firstMetres(from: Place, route: Waypoints, limit: number): Waypoints {
  let left = limit;
  let last = from;
  for (const [index, next] of route.entries()) {
    const length = distance(last, next);
    if (!isWithin(length, left)) return [...route.slice(0, index), placeBetween(last, next, left / length)];
    left = Math.max(0, left - length);
    last = next;
  }
  return route;
}

/** Those metres and the rest, each as a line to draw; both have the place where it is cut. */
export function cutAt(from: Place, route: Waypoints, limit: number): { within: Place[]; beyond: Place[] } {
  const first = firstMetres(from, route, limit);
  const beyond = first === route ? [] : [...first.slice(-1), ...route.slice(first.length - 1)];
  return { within: [from, ...first], beyond };
}

/** How often one who is near enough looks for its goal as it goes. */
const GLANCE = 0.5;

/** Up to the first place that is within `gap` of the goal and passes the test; all of it if there is none. */
export function untilWithin(
  from: Place,
  route: Waypoints,
  goal: Place,
  gap: number,
  passes: (place: Place) => boolean,
): Waypoints {
  let last = from;
  for (const [index, next] of route.entries()) {
    const length = distance(last, next);
    const nearest = (length ** 2 + distance(last, goal) ** 2 - distance(next, goal) ** 2) / (2 * length);
    const half = Math.sqrt(gap ** 2 - distance(last, goal) ** 2 + nearest ** 2);
    const leaves = Math.min(length, nearest + half);
    for (let along = Math.max(0, nearest - half); along < leaves + GLANCE - TOLERANCE; along += GLANCE) {
      if (leaves < 0 || nearest - half > length) break;
      const place = placeBetween(last, next, Math.min(along, leaves) / length);
      if (passes(place)) return [...route.slice(0, index), place];
    }
    last = next;
  }
  return route;
}
