import { TOLERANCE } from './distance.js';
import type { SegmentGrid } from './segment-grid.js';
import { angleTo, outFrom, type Position, span, verticesOf } from './segments.js';

/** How wide a way swings round a corner. Well under half the narrowest gap, so that there is always room. */
export const BERTH = 0.1;

/** Where a way may bend: just off a vertex that juts out, between two faces. */
export interface Corner extends Position {
  readonly index: number;
  /** The directions in which the two faces look, each of length 1. */
  readonly first: Position;
  readonly second: Position;
}

const ORIGIN = { x: 0, y: 0 };

/** The directions of the faces on either side of the opening of more than a half turn, if the vertex has one. */
function facesAt(barriers: SegmentGrid, vertex: Position): [first: number, second: number] | undefined {
  const angles = barriers
    .near(vertex, TOLERANCE)
    .flatMap(({ start, end }) => [start, end])
    .filter((end) => span(vertex, end) > TOLERANCE)
    .map((end) => angleTo(vertex, end))
    .sort((a, b) => a - b);
  for (const [index, angle] of angles.entries()) {
    const next = angles[index + 1] ?? (angles[0] ?? angle) + 2 * Math.PI;
    if (next - angle > Math.PI + TOLERANCE) return [angle + Math.PI / 2, next - Math.PI / 2];
  }
  return undefined;
}

export function cornersOf(barriers: SegmentGrid, isInside: (position: Position) => boolean): Corner[] {
  const corners: Corner[] = [];
  const add = (vertex: Position, first: number, second: number) => {
    const { x, y } = outFrom(vertex, (first + second) / 2, BERTH / Math.cos((second - first) / 2));
    if (!isInside({ x, y })) return;
    corners.push({
      x,
      y,
      index: corners.length,
      first: outFrom(ORIGIN, first, 1),
      second: outFrom(ORIGIN, second, 1),
    });
  };
  for (const vertex of verticesOf(barriers.segments)) {
    const faces = facesAt(barriers, vertex);
    if (!faces) continue;
    const [first, second] = faces;
    if (second - first <= Math.PI / 2 + TOLERANCE) add(vertex, first, second);
    else {
      // Sharper than a right angle, like the end of a wall: it is rounded in two bends.
      add(vertex, first, (first + second) / 2);
      add(vertex, (first + second) / 2, second);
    }
  }
  return corners;
}

const SLACK = 3 * BERTH;

/** A shortest way only grazes a corner: it never comes from well in front of both faces, or behind both. */
export function grazes({ x, y, first, second }: Corner, from: Position): boolean {
  const beforeFirst = first.x * (from.x - x) + first.y * (from.y - y);
  const beforeSecond = second.x * (from.x - x) + second.y * (from.y - y);
  return Math.min(beforeFirst, beforeSecond) < SLACK && Math.max(beforeFirst, beforeSecond) > -SLACK;
}
