import { TOLERANCE } from './distance.js';
import type { SegmentGrid } from './segment-grid.js';
import { angleTo, nearestOn, outFrom, type Position, type Segment, span, verticesOf } from './segments.js';

/** B3: in metres. Nobody gets through a narrower gap. */
export const NARROWEST_GAP = 0.5;

/** B2: in metres. A narrower gap is a slip of the drawing, and stops sight like the rest of its wall. */
export const NARROWEST_SLIT = 0.1;

const OCTANT = Math.PI / 4;

/**
 * A segment across every gap under `width`; with those in place, whoever moves can be taken for a point.
 * Each vertex is joined only to the nearest thing in each octant: anything farther is nearer to that than to it.
 */
export function narrowGaps(barriers: SegmentGrid, width: number): Segment[] {
  return verticesOf(barriers.segments).flatMap((start) => {
    const touching: Segment[] = [];
    const nearest = new Map<number, Position>();
    for (const segment of barriers.near(start, width - TOLERANCE)) {
      const end = nearestOn(segment, start);
      if (span(start, end) === 0) {
        touching.push(segment);
        continue;
      }
      const octant = Math.floor(angleTo(start, end) / OCTANT);
      const rival = nearest.get(octant);
      if (!rival || span(start, end) < span(start, rival)) nearest.set(octant, end);
    }
    return [...nearest.values()]
      .filter((end) => !touching.some((segment) => span(end, nearestOn(segment, end)) === 0))
      .map((end): Segment => ({ start, end, kind: 'gap', door: -1 }));
  });
}

const isSolid = ({ kind }: Segment): boolean => kind !== 'gap';

const DIRECTIONS = 16;
const STEPS_OUT = [0.15, 0.3, 0.5, 0.75];

/**
 * Whoever is put in a nook narrower than a gap is shut in by the segments across it. This is the one place by which
 * it is left and entered, so that no nook leads through a wall. Anywhere else, it is the position itself.
 */
export function mouthOf(barriers: SegmentGrid, position: Position): Position {
  const isRoomy = (spot: Position) => !barriers.near(spot, NARROWEST_GAP / 2).some(isSolid);
  if (isRoomy(position) || barriers.near(position, NARROWEST_GAP).every(isSolid)) return position;
  let mouth: Position | undefined;
  for (const length of STEPS_OUT) {
    for (let turn = 0; turn < DIRECTIONS; turn++) {
      const spot = outFrom(position, (2 * Math.PI * turn) / DIRECTIONS, length);
      if (barriers.crossed(position, spot, isSolid) || !isRoomy(spot)) continue;
      if (!barriers.crossed(position, spot)) return position;
      mouth ??= spot;
    }
  }
  return mouth ?? position;
}
