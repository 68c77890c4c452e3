// Places worth trying. Whoever asks still checks each for sight and for a way there.
import { BERTH } from './corners.js';
import { type Place, TOLERANCE } from './distance.js';
import type { Pathfinder } from './pathfinder.js';
import { placeAt } from './routes.js';
import type { SegmentGrid } from './segment-grid.js';
import { angleTo, between, nearestOn, outFrom, type Position, span } from './segments.js';

const DIRECTIONS = 24;
/** How far behind cover or a corner one takes shelter. */
const STEP_BEHIND = 0.75;

/**
 * Level with `from` and within `gap` of the goal, nearest to `from` first: on lines out from the goal, the far end of
 * each stretch between barriers. The lines go all round, toward `from`, and square to each barrier near the goal.
 */
export function vantagePoints(barriers: SegmentGrid, from: Place, goal: Place, gap: number): Place[] {
  const level = Math.sqrt(gap ** 2 - (goal.altitude - from.altitude) ** 2);
  if (!(level > TOLERANCE)) return [];
  const mapEnds = barriers.segments.flatMap(({ kind, start }) =>
    kind === 'edge' ? [span(goal, start)] : [],
  );
  const radius = Math.min(level - TOLERANCE, Math.max(...mapEnds));
  const angles = [
    angleTo(goal, from),
    ...Array.from({ length: DIRECTIONS }, (_, turn) => (2 * Math.PI * turn) / DIRECTIONS),
    ...barriers
      .near(goal, radius)
      .filter(({ kind }) => kind === 'window' || kind === 'impassable' || kind === 'raised')
      .map((segment) => angleTo(goal, nearestOn(segment, goal))),
  ];
  return angles
    .flatMap((angle) => {
      const rim = outFrom(goal, angle, radius);
      // The first stretch is the goal's own, to which there is no way.
      const [own, ...others] = barriers.crossings(goal, rim);
      return own ? [...others.map(({ share }) => between(goal, rim, share - BERTH / radius)), rim] : [];
    })
    .map((spot) => placeAt(spot, from.altitude))
    .sort((a, b) => span(from, a) - span(from, b));
}

/** A step behind the middle of each piece of cover nearby, and a step into the shadow of each corner. */
export function hidingPlaces(
  cover: SegmentGrid,
  pathfinder: Pathfinder,
  from: Place,
  threat: Position,
  limit: number,
): Place[] {
  const behindCover = cover.near(from, limit + STEP_BEHIND).map(({ start, end }) => {
    const middle = between(start, end, 0.5);
    return outFrom(middle, angleTo(threat, middle), STEP_BEHIND);
  });
  const roundCorners = pathfinder.cornersInView(from, limit).flatMap((corner) => {
    const away = angleTo(threat, corner);
    return [-1, 1].map((side) => outFrom(corner, away + (side * Math.PI) / 4, STEP_BEHIND));
  });
  return [...behindCover, ...roundCorners].map((spot) => placeAt(spot, from.altitude));
}
