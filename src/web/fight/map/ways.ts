import { isOfType, type Logged } from '../../../engine/index.js';
import type { Pixel } from '../../map/layout.js';

/** A token that has not moved within so many events has been put where it is. */
const RECENT_EVENTS = 400;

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
