/** Where to stand a group on a map. It needs no paths, so it is cheap enough to ask after every stroke of a drawing. */
import type { Point } from './distance.js';
import type { BattleMap } from './map.js';
import { SegmentGrid } from './segment-grid.js';
import { outlineOf, positionOf, segmentsOf, segmentsRound, span } from './segments.js';

const SPACING = 1.5;
const ELBOW_ROOM = 0.4;
/** Fine enough to find the way along a corridor. */
const STEP = 0.5;
const MOST_STEPS = 40_000;
const AROUND: readonly Point[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

const stepped = ([x, y]: Point, [dx, dy]: Point, length: number): Point => [
  Math.round((x + dx * length) * 1000) / 1000,
  Math.round((y + dy * length) * 1000) / 1000,
];

export class Formation {
  private readonly barriers: SegmentGrid;

  constructor(
    { size, walls, windows, doors, areas }: BattleMap,
    private readonly taken: Point[],
  ) {
    this.barriers = new SegmentGrid(
      [
        ...[...walls, ...windows, ...doors.map(({ line }) => line)].flatMap((line) =>
          segmentsOf(line, 'wall'),
        ),
        ...[outlineOf(size), ...areas.map(({ outline }) => outline)].flatMap((line) =>
          segmentsRound(line, 'edge'),
        ),
      ],
      size,
    );
  }

  /** Takes the nearest free places on the same ground and in the same room. Those who do not fit stay at `origin`. */
  take(origin: Point, count: number): Point[] {
    const places: Point[] = [];
    const reached = new Map([[`${origin}`, origin]]);
    for (const point of reached.values()) {
      if (places.length === count || reached.size > MOST_STEPS) break;
      if (this.isFree(point)) {
        places.push(point);
        this.taken.push(point);
      }
      for (const next of AROUND.map((way) => stepped(point, way, STEP)))
        if (!reached.has(`${next}`) && this.isClear(point, next)) reached.set(`${next}`, next);
    }
    return Array.from({ length: count }, (_, index) => places[index] ?? origin);
  }

  private isClear(from: Point, to: Point): boolean {
    return !this.barriers.crossed(positionOf(from), positionOf(to));
  }

  private isFree(point: Point): boolean {
    return (
      !this.taken.findLast((other) => span(positionOf(other), positionOf(point)) < SPACING - 0.01) &&
      AROUND.every((way) => this.isClear(point, stepped(point, way, ELBOW_ROOM)))
    );
  }
}

/** For each group, a place for each of its copies: the first where the group is, and the others around it. */
export function spreadPlaces(map: BattleMap, groups: readonly { at: Point; count: number }[]): Point[][] {
  if (!map.spread || groups.every(({ count }) => count === 1))
    return groups.map(({ at, count }) => Array.from({ length: count }, () => at));
  const formation = new Formation(
    map,
    groups.map(({ at }) => at),
  );
  return groups.map(({ at, count }) => [at, ...formation.take(at, count - 1)]);
}
