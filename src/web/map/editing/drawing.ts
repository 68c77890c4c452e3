/** What each tool adds to a map. */
import { clamp } from '../../../collections/numbers.js';
import type { BattleMap, Door, Point, Polyline } from '../../../space/index.js';
import { linesCutBy, withOpening } from './openings.js';
import { footOn, gapBetween, linesIn, nearestStretch, pointAt, stretchesOf } from './pieces.js';

export type Tool =
  'select' | 'wall' | 'room' | 'door' | 'window' | 'cover' | 'impassable' | 'raised' | 'label' | 'scale';

const FIRST_HEIGHT = 3;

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
  const onGrid = (metres: number, side: number) => clamp(Math.round(metres / step) * step, 0, side);
  const point = pointAt(onGrid(x, map.size[0]), onGrid(y, map.size[1]));
  const wall = nearestStretch(map, [x, y], reach, ['walls']);
  return wall ? footOn(...wall.ends, point) : point;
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
  return { ...map, walls: [...map.walls, ...linesCutBy(openings, [line])] };
}

/** These doors as windows, or walled up. */
export function doorsTurned(map: BattleMap, doors: readonly Door[], into: 'windows' | 'walls'): BattleMap {
  return {
    ...map,
    doors: map.doors.filter((door) => !doors.includes(door)),
    [into]: [...map[into], ...doors.map(({ line }) => line)],
  };
}
