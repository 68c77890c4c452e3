/** Places when their map is made so many times as large. Heights stay as they are. */
import type { Place, Point } from './distance.js';
import type { BattleMap, Polyline } from './map.js';

export const toMillimetre = (metres: number): number => Math.round(metres * 1000) / 1000 || 0;

export const scaledPoint = ([x, y]: Point, times: number): Point => [
  toMillimetre(x * times),
  toMillimetre(y * times),
];

export function scaledPlace({ x, y, altitude }: Place, times: number): Place {
  const [east, north] = scaledPoint([x, y], times);
  return { x: east, y: north, altitude };
}

export function scaledMap(map: BattleMap, times: number): BattleMap {
  const point = (each: Point) => scaledPoint(each, times);
  const lines = (each: readonly Polyline[]) => each.map((line) => line.map(point));
  return {
    ...map,
    size: point(map.size),
    walls: lines(map.walls),
    windows: lines(map.windows),
    cover: lines(map.cover),
    doors: map.doors.map((door) => ({ ...door, line: [point(door.line[0]), point(door.line[1])] })),
    areas: map.areas.map((area) => ({ ...area, outline: area.outline.map(point) })),
    labels: map.labels.map((label) => ({ ...label, at: point(label.at) })),
  };
}
