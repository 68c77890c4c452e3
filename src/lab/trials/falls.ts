import { clamp } from '../../collections/numbers.js';
import type { Size } from '../../space/map.js';
import type { Position } from '../../space/segments.js';

/** Where each side tends to fall, on a grid over the map. */
export interface Falls {
  /** The side of a square, in metres. */
  readonly cell: number;
  /** How many of the team ended a fight down in each square, counted from the bottom left. */
  readonly teams: Readonly<
    Record<string, readonly (readonly [column: number, row: number, count: number])[]>
  >;
}

/** Along the map's longer side, at most. */
const SQUARES = 64;
/** A place on the far edge falls in one square more. */
const ROW = SQUARES + 1;

export const cellOf = (size: Size): number => Math.ceil(Math.max(...size) / SQUARES);

export function squareAt(cell: number, { x, y }: Position): number {
  const along = (metres: number) => clamp(Math.floor(metres / cell), 0, SQUARES);
  return along(y) * ROW + along(x);
}

export const squaresOf = (counts: ReadonlyMap<number, number>): Falls['teams'][string] =>
  [...counts]
    .sort(([a], [b]) => a - b)
    .map(([square, count]) => [square % ROW, Math.floor(square / ROW), count]);
