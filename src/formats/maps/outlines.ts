import simplify from 'simplify-js';
import type { Point } from '../../space/distance.js';
import type { Polyline, Size } from '../../space/map.js';
import { toMillimetre } from '../../space/scale.js';
import { positionOf } from '../../space/segments.js';

/** How far, in metres, a simplified wall may stray from the drawn one. */
const STRAY = 0.03;
/** Simplifying can cost the square of a line's points, so long lines are taken in parts. */
const LONGEST_PART = 500;

const isSame = (a: Point, b: Point | undefined): boolean => a[0] === b?.[0] && a[1] === b[1];

/** The part of a segment that lies on the map, in whole millimetres, if it has any length. */
export function clipped(start: Point, end: Point, size: Size): [Point, Point] | undefined {
  let enters = 0;
  let leaves = 1;
  for (const axis of [0, 1] as const) {
    const [from, to] = [start[axis], end[axis]];
    if (Math.max(from, to) < 0 || Math.min(from, to) > size[axis]) return undefined;
    if (from === to) continue;
    const shares = [-from / (to - from), (size[axis] - from) / (to - from)];
    enters = Math.max(enters, Math.min(...shares));
    leaves = Math.min(leaves, Math.max(...shares));
  }
  const at = (share: number): Point => [
    toMillimetre(start[0] + (end[0] - start[0]) * share),
    toMillimetre(start[1] + (end[1] - start[1]) * share),
  ];
  const [first, last] = [at(enters), at(leaves)];
  return enters < leaves && !isSame(first, last) ? [first, last] : undefined;
}

/** What lies on the map. A segment that starts where the last one ended continues its line. */
export function clippedLines(lines: readonly Polyline[], size: Size): Polyline[] {
  const kept: Point[][] = [];
  for (const line of lines) {
    for (const [index, start] of line.entries()) {
      const end = line[index + 1];
      const piece = end && clipped(start, end, size);
      if (!piece) continue;
      const last = kept.at(-1);
      if (last && isSame(piece[0], last.at(-1))) last.push(piece[1]);
      else kept.push(piece);
    }
  }
  return kept;
}

/** With fewer points. One where another line or a door ends is kept, or a crack would open there. */
export function simplified(lines: readonly Polyline[], doors: readonly Polyline[]): Polyline[] {
  const joints = new Set([...lines, ...doors].flatMap((line) => [`${line[0]}`, `${line.at(-1)}`]));
  return lines
    .map((line) => {
      const kept = line.slice(0, 1);
      let start = 0;
      for (const [index, point] of line.entries()) {
        if (index - start < LONGEST_PART && !joints.has(`${point}`)) continue;
        const part = simplify(line.slice(start, index + 1).map(positionOf), STRAY, true);
        kept.push(...part.slice(1).map(({ x, y }): Point => [x, y]));
        start = index;
      }
      return kept.filter((point, index) => !isSame(point, kept[index - 1]));
    })
    .filter((line) => line.length > 1);
}

/** How far, in metres, a wall or a portal may lie from an opening's line and still be in that opening. */
export const IN_LINE = 0.15;

/** Measures points against a line: how far along it from its start, and how far to either side. */
export function rulerOn([from, to]: readonly [Point, Point]) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  return {
    length,
    along: ([x, y]: Point) => (x - from[0]) * dx + (y - from[1]) * dy,
    aside: ([x, y]: Point) => Math.abs((y - from[1]) * dx - (x - from[0]) * dy),
  };
}
