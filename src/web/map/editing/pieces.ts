/** The things on a map, each seen as a line of points, and how to find, move and remove them. */

import {
  type BattleMap,
  nearestOn,
  type Point,
  type Polyline,
  positionOf,
  toMillimetre,
} from '../../../space/index.js';

/** From the top of the drawing down. */
const LAYERS = ['labels', 'doors', 'windows', 'cover', 'walls', 'areas'] as const;
type Layer = (typeof LAYERS)[number];

export interface Piece {
  readonly layer: Layer;
  readonly index: number;
  /** The segment that was pointed at, by its first point. */
  readonly stretch?: number;
  /** With it, only this point moves. */
  readonly corner?: number;
}

export const gapBetween = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const pointAt = (x: number, y: number): Point => [toMillimetre(x), toMillimetre(y)];

export function footOn(start: Point, end: Point, point: Point): Point {
  const { x, y } = nearestOn({ start: positionOf(start), end: positionOf(end) }, positionOf(point));
  return pointAt(x, y);
}

export const stretchesOf = (line: Polyline): [Point, Point][] =>
  line.slice(1).map((end, index) => [line[index] ?? end, end]);

/** An area's outline comes back to its first point. */
export function linesIn(map: BattleMap, layer: Layer): readonly Polyline[] {
  if (layer === 'labels') return map.labels.map(({ at }) => [at]);
  if (layer === 'doors') return map.doors.map(({ line }) => line);
  if (layer === 'areas') return map.areas.map(({ outline }) => [...outline, ...outline.slice(0, 1)]);
  return map[layer];
}

export const lineOf = (map: BattleMap, { layer, index }: Piece): Polyline | undefined =>
  linesIn(map, layer)[index];

function encloses(outline: Polyline, [x, y]: Point): boolean {
  const crossed = stretchesOf(outline).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay),
  );
  return crossed.length % 2 === 1;
}

/** The nearest stretch of these layers within `reach`, and the point of it that is nearest. */
export function nearestStretch(
  map: BattleMap,
  point: Point,
  reach: number,
  layers: readonly Layer[] = LAYERS,
) {
  let nearest: { piece: Piece; ends: [Point, Point]; foot: Point } | undefined;
  let least = reach;
  for (const layer of layers) {
    for (const [index, line] of linesIn(map, layer).entries()) {
      for (const [stretch, ends] of stretchesOf(line).entries()) {
        const foot = footOn(...ends, point);
        if (gapBetween(foot, point) >= least) continue;
        least = gapBetween(foot, point);
        nearest = { piece: { layer, index, stretch }, ends, foot };
      }
    }
  }
  return nearest;
}

/** What a press there means. A corner can be taken only from what is `chosen` already. */
export function pieceAt(map: BattleMap, point: Point, reach: number, chosen?: Piece): Piece | undefined {
  const corner = (chosen && lineOf(map, chosen))?.findIndex((each) => gapBetween(each, point) < reach) ?? -1;
  if (chosen && corner >= 0) return { layer: chosen.layer, index: chosen.index, corner };
  const label = map.labels.findLastIndex(({ at }) => gapBetween(at, point) < 2 * reach);
  if (label >= 0) return { layer: 'labels', index: label };
  const area = linesIn(map, 'areas').findLastIndex((outline) => encloses(outline, point));
  return (
    nearestStretch(map, point, reach)?.piece ?? (area >= 0 ? { layer: 'areas', index: area } : undefined)
  );
}

function withLine(map: BattleMap, { layer, index }: Piece, line: Polyline): BattleMap {
  const [first = [0, 0], second = first] = line;
  const change = <T>(items: readonly T[], changes: Partial<T>) =>
    items.map((item, at) => (at === index ? { ...item, ...changes } : item));
  if (layer === 'labels') return { ...map, labels: change(map.labels, { at: first }) };
  if (layer === 'doors') return { ...map, doors: change(map.doors, { line: [first, second] }) };
  if (layer === 'areas') return { ...map, areas: change(map.areas, { outline: line.slice(0, -1) }) };
  return { ...map, [layer]: map[layer].with(index, line) };
}

/** The piece, or its one corner, shifted as far as the map's edges let it. */
export function moved(map: BattleMap, piece: Piece, by: Point): BattleMap {
  const line = lineOf(map, piece) ?? [];
  const moving = line.filter((point) => piece.corner === undefined || `${point}` === `${line[piece.corner]}`);
  const allowed = (axis: 0 | 1) => {
    const along = moving.map((point) => point[axis]);
    const [least, most] = [-Math.min(...along), map.size[axis] - Math.max(...along)];
    return Math.max(Math.min(0, least), Math.min(Math.max(0, most), by[axis]));
  };
  const [dx, dy] = [allowed(0), allowed(1)];
  return withLine(
    map,
    piece,
    line.map((point) => (moving.includes(point) ? pointAt(point[0] + dx, point[1] + dy) : point)),
  );
}

export const without = (map: BattleMap, { layer, index }: Piece): BattleMap => ({
  ...map,
  [layer]: map[layer].toSpliced(index, 1),
});

/** A wall, window or cover without the one stretch that was pointed at. */
export function withoutStretch(map: BattleMap, { layer, index, stretch = 0 }: Piece): BattleMap {
  if (layer !== 'walls' && layer !== 'windows' && layer !== 'cover') return map;
  const line = map[layer][index] ?? [];
  const parts = [line.slice(0, stretch + 1), line.slice(stretch + 1)].filter((part) => part.length > 1);
  return { ...map, [layer]: map[layer].toSpliced(index, 1, ...parts) };
}
