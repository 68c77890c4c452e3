import { isOfType, type Logged } from '../../../engine/core/events.js';
import { approach, distance, isWithin, type Place } from '../../../space/distance.js';
import type { Door } from '../../../space/map.js';
import type { Pixel } from '../../map/layout.js';

/** A token that has not moved within so many events has been put where it is. */
const RECENT_EVENTS = 400;
const DOORSTEP = 0.7;

/** A way's first `length` metres, and the rest; both have the place where it is cut. */
export function cutAt(way: readonly Place[], length: number): { within: Place[]; beyond: Place[] } {
  let left = length;
  for (const [index, to] of way.entries()) {
    const from = way[index - 1] ?? to;
    if (!isWithin(distance(from, to), left)) {
      const cut = approach(from, to, left);
      return { within: [...way.slice(0, index), cut], beyond: [cut, ...way.slice(index)] };
    }
    left -= distance(from, to);
  }
  return { within: [...way], beyond: [] };
}

/** The places that someone has passed since it was at `start`. None if a ruling or an undo took it from there. */
export function wayTaken(events: readonly Logged[], id: string, start: Pixel, now: Pixel): Pixel[] {
  const isAt = (a: Pixel, b: Pixel) => a.x === b.x && a.y === b.y;
  let way = [now];
  for (const event of events.slice(-RECENT_EVENTS).reverse()) {
    if (!isOfType(event, 'moved') || event.by !== id) continue;
    if (event.how === 'ruling' || !isAt(event.to, way[0] ?? now)) break;
    way = [event.from, ...(event.via ?? []), ...way];
    if (isAt(event.from, start)) return way;
  }
  return [];
}

/** A step from the middle of a door, on the side that someone is on. */
export function beside({ line: [[x, y], [toX, toY]] }: Door, from: Place): Place {
  const [alongX, alongY] = [toX - x, toY - y];
  const side = Math.sign(alongX * (from.y - y) - alongY * (from.x - x)) || 1;
  const share = (side * DOORSTEP) / Math.hypot(alongX, alongY);
  return { x: x + alongX / 2 - alongY * share, y: y + alongY / 2 + alongX * share, altitude: from.altitude };
}
