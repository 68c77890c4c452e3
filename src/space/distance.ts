/** C4, C5: in metres. With no positions everyone is at x = y = 0, so only altitude separates them. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly altitude: number;
}

export type Point = readonly [x: number, y: number];

export const TOLERANCE = 1e-6;

export const isWithin = (length: number, limit: number): boolean => length <= limit + TOLERANCE;

export const placeOf = ({ x, y, altitude }: Place): Place => ({ x, y, altitude });

export const atAltitude = ({ x, y }: Place, altitude: number): Place => ({ x, y, altitude });

export function distance(a: Place, b: Place): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const dz = a.altitude - b.altitude;
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

/** Goes straight toward `goal` for at most `limit` metres, stopping `gap` metres short of it. */
export function approach(from: Place, goal: Place, limit: number, gap = 0): Place {
  const length = distance(from, goal);
  if (isWithin(length, gap)) return placeOf(from);
  const share = Math.min(limit, length - gap) / length;
  const altitude = from.altitude + (goal.altitude - from.altitude) * share;
  return {
    x: from.x + (goal.x - from.x) * share,
    y: from.y + (goal.y - from.y) * share,
    altitude: altitude < TOLERANCE ? 0 : altitude,
  };
}

/** The same without changing altitude: it stops within `gap` of the goal, or else straight below or above it. */
export function approachLevel(from: Place, goal: Place, limit: number, gap: number): Place {
  const rise = goal.altitude - from.altitude;
  return approach(
    from,
    atAltitude(goal, from.altitude),
    limit,
    Math.sqrt(Math.max(0, gap * gap - rise * rise)),
  );
}

/** How far along a line it passes nearest to a place. */
export function alongTo(start: Place, end: Place, place: Place): number {
  const length = distance(start, end);
  if (length === 0) return 0;
  return Math.max(
    0,
    ((place.x - start.x) * (end.x - start.x) + (place.y - start.y) * (end.y - start.y)) / length,
  );
}

export const distanceToSegment = (place: Place, start: Place, end: Place): number =>
  distance(place, approach(start, end, alongTo(start, end, place)));
