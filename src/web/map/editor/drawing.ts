/** What each tool adds to a map. */
import type { Point } from '../../../space/distance.js';
import type { BattleMap, Door, Polyline } from '../../../space/map.js';
import { footOn, gapBetween, linesIn, nearestStretch, pointAt, stretchesOf } from './pieces.js';

export type Tool =
  'select' | 'wall' | 'room' | 'door' | 'window' | 'cover' | 'impassable' | 'raised' | 'label' | 'scale';

const OPENING_WIDTH = 1.5;
const FIRST_HEIGHT = 3;
/** How far a wall may lie from an opening's line and still be the wall that it is in. */
const IN_LINE = 0.15;
const CRUMB = 0.01;

export const isArea = (tool: Tool) => tool === 'impassable' || tool === 'raised';

/** These are done at their second point; the others go on until they are ended. */
export const takesTwoPoints = (tool: Tool) => ['room', 'door', 'window', 'scale'].includes(tool);

/** Onto a corner within `reach`; or else to the grid, and then onto a wall within reach, so that no crack is left. */
export function snapped(
  map: BattleMap,
  [x, y]: Point,
  reach: number,
  step: number,
  own: Polyline = [],
): Point {
  const corners = (['walls', 'doors', 'windows', 'cover', 'areas'] as const).flatMap((layer) =>
    linesIn(map, layer).flat(),
  );
  const [corner] = [...own, ...corners]
    .filter((each) => gapBetween(each, [x, y]) < reach)
    .sort((a, b) => gapBetween(a, [x, y]) - gapBetween(b, [x, y]));
  if (corner) return corner;
  const onGrid = (metres: number, side: number) =>
    Math.max(0, Math.min(side, Math.round(metres / step) * step));
  const point = pointAt(onGrid(x, map.size[0]), onGrid(y, map.size[1]));
  const wall = nearestStretch(map, [x, y], reach, ['walls']);
  return wall ? footOn(...wall.ends, point) : point;
}

/** What is left of a line once an opening is cut in it. */
function cutBy([from, to]: Door['line'], line: Polyline): Polyline[] {
  const length = gapBetween(from, to);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const along = ([x, y]: Point) => (x - from[0]) * dx + (y - from[1]) * dy;
  const aside = ([x, y]: Point) => Math.abs((y - from[1]) * dx - (x - from[0]) * dy);
  const parts: Point[][] = [line.slice(0, 1)];
  for (const [start, end] of stretchesOf(line)) {
    const [near, far] = along(start) < along(end) ? [from, to] : [to, from];
    const [enters, leaves] = [footOn(start, end, near), footOn(start, end, far)];
    if (Math.abs(along(enters) - along(leaves)) > CRUMB && Math.max(aside(enters), aside(leaves)) < IN_LINE) {
      parts.at(-1)?.push(enters);
      parts.push([leaves]);
    }
    parts.at(-1)?.push(end);
  }
  if (parts.length === 1) return [line];
  // A room's outline starts anywhere: its two loose halves are one wall.
  if (`${line[0]}` === `${line.at(-1)}`) parts[0]?.unshift(...(parts.pop() ?? []));
  return parts
    .map((part) =>
      part.filter((point, index) => index === 0 || gapBetween(point, part[index - 1] ?? point) > CRUMB),
    )
    .filter((part) => part.length > 1);
}

/** A door or a window in the place of whatever wall, window or door lay along it. */
export function withOpening(map: BattleMap, kind: 'door' | 'window', line: Door['line']): BattleMap {
  const cut = (lines: readonly Polyline[]) => lines.flatMap((each) => cutBy(line, each));
  const doors = map.doors.filter((door) => cutBy(line, door.line).length > 0);
  const rest = { ...map, walls: cut(map.walls), windows: cut(map.windows), doors };
  if (kind === 'window') return { ...rest, windows: [...rest.windows, line] };
  let number = 1;
  while (map.doors.some(({ id }) => id === `door-${number}`)) number++;
  return { ...rest, doors: [...doors, { id: `door-${number}`, line, open: false, locked: false }] };
}

/** An opening of the usual width about that point, if it is on a wall. */
export function openingAt(map: BattleMap, point: Point): Door['line'] | undefined {
  const wall = nearestStretch(map, point, IN_LINE, ['walls']);
  if (!wall) return undefined;
  const [start, end] = wall.ends;
  const length = gapBetween(start, end);
  const first = Math.max(
    0,
    Math.min(length - OPENING_WIDTH, gapBetween(start, wall.foot) - OPENING_WIDTH / 2),
  );
  const at = (metres: number) =>
    pointAt(
      start[0] + ((end[0] - start[0]) * metres) / length,
      start[1] + ((end[1] - start[1]) * metres) / length,
    );
  return [at(first), at(Math.min(length, first + OPENING_WIDTH))];
}

/** The line that these points make with a tool: two corners of a room or an area make a rectangle. */
export function shapeOf(tool: Tool, points: Polyline): Polyline {
  const [first, second, third] = points;
  if (!first || !second || !(tool === 'room' || isArea(tool))) return points;
  if (third) return `${first}` === `${points.at(-1)}` ? points : [...points, first];
  return [first, [second[0], first[1]], second, [first[0], second[1]], first];
}

/** The same map if the points make nothing. */
export function withDrawn(map: BattleMap, tool: Tool, points: Polyline): BattleMap {
  const line = shapeOf(tool, points);
  const [first, second] = line;
  const corners = new Set(line.map(String)).size;
  if (!first || !second || corners < (tool === 'room' || isArea(tool) ? 3 : 2)) return map;
  if (tool === 'door' || tool === 'window') return withOpening(map, tool, [first, second]);
  if (tool === 'cover') return { ...map, cover: [...map.cover, line] };
  const outline = line.slice(0, -1);
  if (tool === 'impassable') return { ...map, areas: [...map.areas, { kind: tool, outline }] };
  if (tool === 'raised')
    return { ...map, areas: [...map.areas, { kind: tool, outline, height: FIRST_HEIGHT }] };
  // A room built against another leaves the doors and windows between them clear.
  const openings = [...linesIn(map, 'doors'), ...map.windows].flatMap(stretchesOf);
  const walls = openings.reduce((parts, opening) => parts.flatMap((part) => cutBy(opening, part)), [line]);
  return { ...map, walls: [...map.walls, ...walls] };
}

/** These doors as windows, or walled up. */
export function doorsTurned(map: BattleMap, doors: readonly Door[], into: 'windows' | 'walls'): BattleMap {
  return {
    ...map,
    doors: map.doors.filter((door) => !doors.includes(door)),
    [into]: [...map[into], ...doors.map(({ line }) => line)],
  };
}
