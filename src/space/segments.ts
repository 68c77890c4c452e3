import type { Point } from './distance.js';
import type { Polyline, Size } from './map.js';

/** A place seen from above. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

/** A `gap` joins two things that nobody can pass between; an `edge` is the map's own. */
export type Obstacle = 'wall' | 'door' | 'window' | 'impassable' | 'raised' | 'gap' | 'edge';

export interface Segment {
  readonly start: Position;
  readonly end: Position;
  readonly kind: Obstacle;
  /** Its index among the map's doors, or −1. */
  readonly door: number;
}

export const positionOf = ([x, y]: Point): Position => ({ x, y });

export function span(a: Position, b: Position): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export const between = (a: Position, b: Position, share: number): Position => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const angleTo = (from: Position, to: Position): number => Math.atan2(to.y - from.y, to.x - from.x);

export const outFrom = ({ x, y }: Position, angle: number, length: number): Position => ({
  x: x + Math.cos(angle) * length,
  y: y + Math.sin(angle) * length,
});

export function nearestOn({ start, end }: Pick<Segment, 'start' | 'end'>, to: Position): Position {
  const dx = end.x - start.x;
  const dy = end.y - start.y;
  const share = ((to.x - start.x) * dx + (to.y - start.y) * dy) / (dx * dx + dy * dy);
  return share >= 1 ? end : share > 0 ? between(start, end, share) : start;
}

/** The shares of a line, continued both ways, at which it enters and leaves a circle; none if it passes by. */
export function sharesAtRadius(start: Position, end: Position, centre: Position, radius: number): number[] {
  const length = span(start, end);
  const along =
    ((centre.x - start.x) * (end.x - start.x) + (centre.y - start.y) * (end.y - start.y)) / length;
  const half = Math.sqrt(radius ** 2 - span(start, centre) ** 2 + along ** 2);
  return half >= 0 ? [(along - half) / length, (along + half) / length] : [];
}

export function segmentsOf(line: Polyline, kind: Obstacle, door = -1): Segment[] {
  const positions = line.map(positionOf);
  return positions.flatMap((start, index) => {
    const end = positions[index + 1];
    return end && span(start, end) > 0 ? [{ start, end, kind, door }] : [];
  });
}

export const segmentsRound = (outline: Polyline, kind: Obstacle): Segment[] =>
  segmentsOf([...outline, ...outline.slice(0, 1)], kind);

export const outlineOf = ([width, height]: Size): Polyline => [
  [0, 0],
  [width, 0],
  [width, height],
  [0, height],
];

/** The ends of these segments, each once. */
export function verticesOf(segments: readonly Segment[]): Position[] {
  const ends = segments.flatMap(({ start, end }) => [start, end]);
  return [...new Map(ends.map((vertex) => [`${vertex.x} ${vertex.y}`, vertex])).values()];
}
