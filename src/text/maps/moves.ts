/** Moves in words: by whom or where they head for, never by coordinates. */
import { isOfType, type Logged } from '../../engine/core/events.js';
import type { Order } from '../../engine/core/orders.js';
import type { Place, Point } from '../../space/distance.js';
import type { Phrase } from '../language.js';
import type { Speaker } from '../speaker.js';

export type MapSpot = Pick<Place, 'x' | 'y'>;

export const mapSpotAt = ([x, y]: Point): MapSpot => ({ x, y });

/** Anticlockwise from the x axis. North is the top of the map. */
const COMPASS: readonly Phrase[] = [
  ['al este', 'to the east'],
  ['al noreste', 'to the north-east'],
  ['al norte', 'to the north'],
  ['al noroeste', 'to the north-west'],
  ['al oeste', 'to the west'],
  ['al suroeste', 'to the south-west'],
  ['al sur', 'to the south'],
  ['al sureste', 'to the south-east'],
];

/** Anything shorter would be told as 0 m. */
const SHORTEST = 0.05;

const lengthOf = (from: MapSpot, to: MapSpot) => Math.hypot(to.x - from.x, to.y - from.y);

/** Empty for a move straight up or down. */
export function describeBearing(speaker: Speaker, from: MapSpot, to: MapSpot): string {
  const turns = Math.atan2(to.y - from.y, to.x - from.x) / (2 * Math.PI);
  const point = COMPASS.at(Math.round(turns * COMPASS.length));
  return point && lengthOf(from, to) >= SHORTEST ? speaker.say(point) : '';
}

/** "12 m to the north". */
export function describeWay(speaker: Speaker, from: MapSpot | undefined, to: MapSpot): string {
  if (!from) return speaker.say(['a un punto del mapa', 'to a point on the map']);
  const bearing = describeBearing(speaker, from, to);
  return bearing
    ? `${speaker.number(lengthOf(from, to), 1)} m ${bearing}`
    : speaker.say(['en el sitio', 'on the spot']);
}

const legsOf = (order: Order) => [order.moveBefore, order, order.moveAfter].flatMap((leg) => leg ?? []);

/** Whom the order behind a move headed for, if that is all that it said and that one has stayed in sight. */
function goalOf(events: readonly Logged[], index: number, move: Logged<{ by: string; how: string }>) {
  const concealed = new Set<string | undefined>();
  for (let at = index - 1; events[at]?.round === move.round; at--) {
    const event = events[at];
    if (event && isOfType(event, 'concealed')) concealed.add(event.target);
    if (!event || !isOfType(event, 'declared') || event.by !== move.by || event.second !== move.second)
      continue;
    const goals = new Set(
      legsOf(event.order).flatMap(({ to, toward }) => (to ? [undefined] : (toward ?? []))),
    );
    const [goal] = goals;
    const isOrdered = move.how === 'move' || move.how === event.do;
    return isOrdered && goals.size === 1 && !concealed.has(goal) ? goal : undefined;
  }
  return undefined;
}

/** What only the events around one can tell: `origin` for an order to go somewhere, `toward` for a move. */
export interface MoveContext {
  readonly origin?: MapSpot;
  readonly toward?: string;
}

/**
 * Each event's place, and the event with its way, from the newest back. It reads nothing but this log, so the
 * players' log gives no secret away by it.
 */
export function* waysBackwards(
  events: readonly Logged[],
  from = 0,
): Generator<[number, Logged & MoveContext]> {
  // Where someone stood at an event is where its next move begins; with none, it is still there.
  const origins = new Map<string, MapSpot>();
  for (let index = events.length - 1; index >= from; index--) {
    const event = events[index];
    if (!event) continue;
    if (isOfType(event, 'moved')) {
      origins.set(event.by, event.from);
      yield [index, { ...event, toward: goalOf(events, index, event) }];
    } else if (isOfType(event, 'declared') && legsOf(event.order).some(({ to }) => to))
      yield [index, { ...event, origin: origins.get(event.by) }];
    else yield [index, event];
  }
}

/** The events from one place on, in order. */
export const withWays = (events: readonly Logged[], from = 0): Logged[] =>
  Array.from(waysBackwards(events, from), ([, event]) => event).reverse();
