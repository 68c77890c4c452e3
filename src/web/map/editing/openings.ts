/** Doors and windows, each with the gap that it makes in its wall. */
import { clamp } from '../../../collections/numbers.js';
import { IN_LINE, rulerOn } from '../../../formats/index.js';
import type { BattleMap, Door, Point, Polyline } from '../../../space/index.js';
import {
  footOn,
  gapBetween,
  lineOf,
  moved,
  nearestStretch,
  type Piece,
  pointAt,
  stretchesOf,
  without,
} from './pieces.js';

type Opening = Door['line'];

const OPENING_WIDTH = 1.5;
const CRUMB = 0.01;
/** The sine of the most that a wall may bend at an opening and still be the wall that it is in: 30°. */
const MOST_BEND = 0.5;

export const isOpening = ({ layer }: Piece): boolean => layer === 'doors' || layer === 'windows';

/** What is left of a line once an opening is cut in it. */
function cutBy(opening: Opening, line: Polyline): Polyline[] {
  const [from, to] = opening;
  const { along, aside } = rulerOn(opening);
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

export const linesCutBy = (openings: readonly Opening[], lines: readonly Polyline[]): readonly Polyline[] =>
  openings.reduce((parts, opening) => parts.flatMap((part) => cutBy(opening, part)), lines);

/** A door or a window in the place of whatever wall, window or door lay along it. */
export function withOpening(map: BattleMap, kind: 'door' | 'window', line: Opening): BattleMap {
  const doors = map.doors.filter((door) => cutBy(line, door.line).length > 0);
  const rest = {
    ...map,
    walls: linesCutBy([line], map.walls),
    windows: linesCutBy([line], map.windows),
    doors,
  };
  if (kind === 'window') return { ...rest, windows: [...rest.windows, line] };
  let number = 1;
  while (map.doors.some(({ id }) => id === `door-${number}`)) number++;
  return { ...rest, doors: [...doors, { id: `door-${number}`, line, open: false, locked: false }] };
}

/** An opening of the usual width about that point, if it is on a wall. */
export function openingAt(map: BattleMap, point: Point): Opening | undefined {
  const wall = nearestStretch(map, point, IN_LINE, ['walls']);
  if (!wall) return undefined;
  const [start, end] = wall.ends;
  const length = gapBetween(start, end);
  const first = clamp(gapBetween(start, wall.foot) - OPENING_WIDTH / 2, 0, length - OPENING_WIDTH);
  const at = (metres: number) =>
    pointAt(
      start[0] + ((end[0] - start[0]) * metres) / length,
      start[1] + ((end[1] - start[1]) * metres) / length,
    );
  return [at(first), at(Math.min(length, first + OPENING_WIDTH))];
}

/** Without those of the `joints` at which it goes straight on. */
function straightened(line: Polyline, joints: readonly (Point | undefined)[]): Polyline {
  const isClosed = `${line[0]}` === `${line.at(-1)}`;
  const points = isClosed ? line.slice(0, -1) : line;
  const kept = points.filter((point, index) => {
    const before = isClosed ? points.at(index - 1) : points[index - 1];
    const after = points[isClosed ? (index + 1) % points.length : index + 1];
    return !(
      joints.includes(point) &&
      before &&
      after &&
      gapBetween(point, footOn(before, after, point)) < CRUMB
    );
  });
  return isClosed ? [...kept, ...kept.slice(0, 1)] : kept;
}

/** The wall that ends at the start of an opening, turned to run towards it; one in line with it goes first. */
function wallInto(walls: readonly Polyline[], opening: Opening) {
  const { along, aside } = rulerOn(opening);
  const found = walls.flatMap((wall) =>
    [wall, wall.toReversed()].flatMap((points) => {
      const [before, end] = points.slice(-2);
      if (!before || !end || gapBetween(end, opening[0]) >= IN_LINE) return [];
      const bend = Math.abs(aside(before) - aside(end)) / gapBetween(before, end);
      return { wall, points, isInLine: along(before) < along(end) && bend <= MOST_BEND };
    }),
  );
  return found.find(({ isInLine }) => isInLine) ?? found[0];
}

/** The walls with the gap of an opening closed. One that stood free, or across a corridor, was in no gap. */
function closedOver(walls: readonly Polyline[], [start, end]: Opening): readonly Polyline[] {
  const [first, second] = [wallInto(walls, [start, end]), wallInto(walls, [end, start])];
  if (!first?.isInLine && !second?.isInLine) return walls;
  const head = first?.points ?? [start];
  const tail = second?.wall === first?.wall ? head.slice(0, 1) : (second?.points.toReversed() ?? [end]);
  const whole = straightened([...head, ...tail], [head.at(-1), tail[0]]);
  return [...walls.filter((wall) => wall !== first?.wall && wall !== second?.wall), whole];
}

const openingsOf = (map: BattleMap, piece: Piece) =>
  isOpening(piece) ? stretchesOf(lineOf(map, piece) ?? []) : [];

/** A door or a window leaves its wall whole. */
export const deleted = (map: BattleMap, piece: Piece): BattleMap => ({
  ...without(map, piece),
  walls: openingsOf(map, piece).reduce(closedOver, map.walls),
});

/** A door or a window takes its gap along. */
export function shifted(map: BattleMap, piece: Piece, by: Point): BattleMap {
  const next = moved(map, piece, by);
  if (!isOpening(piece)) return next;
  const openings = openingsOf(next, piece);
  return {
    ...next,
    walls: linesCutBy(openings, deleted(map, piece).walls),
    windows: piece.layer === 'doors' ? linesCutBy(openings, next.windows) : next.windows,
  };
}

/** A drag that strays less than `reach` from an opening's line slides it along that line, in whole steps. */
export function slide(
  map: BattleMap,
  piece: Piece,
  by: Point,
  reach: number,
  step: number,
): Point | undefined {
  const [opening] = openingsOf(map, piece);
  if (!opening) return undefined;
  const [start, end] = opening;
  const { length, along, aside } = rulerOn(opening);
  const to: Point = [start[0] + by[0], start[1] + by[1]];
  const share = (Math.round(along(to) / step) * step) / length;
  return aside(to) < reach ? [(end[0] - start[0]) * share, (end[1] - start[1]) * share] : undefined;
}
