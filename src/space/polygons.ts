// Shapes for the screen and the fog. The rules never read them.

import { cached } from '../collections/memo.js';
import { battlefieldOf } from './battlefield.js';
import type { Place, Point } from './distance.js';
import type { BattleMap, Polyline } from './map.js';
import type { SegmentGrid } from './segment-grid.js';
import {
  angleTo,
  between,
  outFrom,
  outlineOf,
  type Position,
  type Segment,
  sharesAtRadius,
  span,
  verticesOf,
} from './segments.js';
import type { Gait } from './space.js';

/** Rays go this many radians to either side of a vertex: one stops at it, and one may pass. */
const SPLAY = 1e-6;
const ARC_STEPS = 64;

const pointOf = ({ x, y }: Position): Point => [x, y];

/** Where an outline can turn: the ends of segments, and where two cross. */
const jointsOf = cached((grid: SegmentGrid): Position[] => [
  ...verticesOf(grid.segments),
  ...grid.segments.flatMap(({ start, end }) =>
    grid
      .crossings(start, end, (_, share) => share > SPLAY && share < 1 - SPLAY)
      .map(({ share }) => between(start, end, share)),
  ),
]);

/** What straight lines from a centre reach, anticlockwise. */
function fan(
  grid: SegmentGrid,
  centre: Position,
  radius: number,
  stops?: (segment: Segment) => boolean,
): Polyline {
  const eye = grid.judged(centre);
  const isInView = (joint: Position) =>
    span(eye, joint) <= radius && !grid.crossed(centre, between(centre, joint, 0.999), stops);
  const onRim = grid.near(centre, radius).flatMap(({ start, end }) =>
    sharesAtRadius(start, end, centre, radius)
      .filter((share) => share > 0 && share < 1)
      .map((share) => between(start, end, share)),
  );
  return [
    ...jointsOf(grid)
      .filter(isInView)
      .flatMap((joint) => [angleTo(eye, joint) - SPLAY, angleTo(eye, joint) + SPLAY]),
    ...onRim.map((joint) => angleTo(eye, joint)),
    ...Array.from({ length: ARC_STEPS }, (_, step) => Math.PI * ((2 * step) / ARC_STEPS - 1)),
  ]
    .sort((a, b) => a - b)
    .map((angle) => {
      const rim = outFrom(centre, angle, radius);
      return pointOf(between(centre, rim, grid.clearShare(centre, rim, stops)));
    });
}

/** The ground in sight is what lies inside `outline` and in none of the `shadows`. */
export interface SightArea {
  readonly outline: Polyline;
  /** Only from above the walls, each of which then hides a strip behind it. They may run past the map's edge. */
  readonly shadows: readonly Polyline[];
}

/** B8: what someone sees from here, which the fog leaves clear. */
export function viewFrom(map: BattleMap, eye: Place): SightArea {
  const field = battlefieldOf(map);
  const { screens } = field.layout;
  if (eye.altitude <= field.wallHeight) {
    const stops = (segment: Segment) => segment.kind === 'edge' || field.isScreen(segment);
    return { outline: fan(screens, eye, Math.hypot(...map.size) + 1, stops), shadows: [] };
  }
  const cast = (top: Position) => between(eye, top, eye.altitude / (eye.altitude - field.wallHeight));
  const shadows = screens.segments
    .filter((segment) => field.isScreen(segment))
    .map(({ start, end }) => {
      const isAnticlockwise = (start.x - eye.x) * (end.y - eye.y) > (start.y - eye.y) * (end.x - eye.x);
      const [right, left] = isAnticlockwise ? [start, end] : [end, start];
      return [right, cast(right), cast(left), left].map(pointOf);
    });
  return { outline: outlineOf(map.size), shadows };
}

/**
 * B3: where a level move of this length can end. The polygons overlap and all run anticlockwise, so one path
 * filled by the nonzero rule draws their union.
 */
export function groundWithin(map: BattleMap, from: Place, gait: Gait, length: number): Polyline[] {
  const field = battlefieldOf(map);
  const pathfinder = field.layout.pathfinder(gait, from.altitude > field.wallHeight, map.doors);
  const longest = Math.hypot(...map.size) + 1;
  return pathfinder
    .spread(from, length)
    .map(({ at, left }) => fan(pathfinder.barriers, at, Math.min(left, longest)));
}
