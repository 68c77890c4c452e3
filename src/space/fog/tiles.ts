/** B8: a map's picture is cut into tiles, and players get only those at ground that they have seen. */
import type { Size } from '../map.js';
import type { Position } from '../segments.js';
import { type Cells, runsOf } from './cells.js';

/** In metres. With the margin, no part of such a tile is 3 m from what has been seen. */
const SIDE = 1.5;
/** The fog leaves clear the wall that stops the eye, which is this thick at most. */
const MARGIN = 0.5;
const MOST_A_SIDE = 128;
/** A larger tile is checked at points this far apart, each of which needs seen ground within this reach. */
const SPACING = 0.7;
const REACH = 2.5;

/** Tiles are numbered by rows from the picture's top left. */
export interface TileGrid {
  readonly columns: number;
  readonly rows: number;
}

export function tileGridOf([width, height]: Size): TileGrid {
  const side = Math.max(SIDE, Math.max(width, height) / MOST_A_SIDE);
  return { columns: Math.ceil(width / side), rows: Math.ceil(height / side) };
}

/** Ones among zeros, as their places: `3-7,12`. */
export const writeTiles = (marks: Uint8Array): string =>
  runsOf(marks)
    .map(([first, end]) => (end - first > 1 ? `${first}-${end - 1}` : first))
    .join();

/** The tiles in such a list. Whatever else it holds is passed over. */
export function readTiles(list: string, { columns, rows }: TileGrid): number[] {
  const marks = new Uint8Array(columns * rows);
  for (const [, first, last = first] of list.matchAll(/(\d+)(?:-(\d+))?/g))
    marks.fill(1, Number(first), Number(last) + 1);
  return [...marks.keys()].filter((tile) => marks[tile]);
}

export function tilesSeen(cells: Cells, isSeen: (cell: number) => boolean): string {
  const { columns, rows } = tileGridOf(cells.size);
  const [width, height] = [cells.size[0] / columns, cells.size[1] / rows];
  const isInReach = ({ x, y }: Position) =>
    cells.some({ x: x - REACH, y: y - REACH }, { x: x + REACH, y: y + REACH }, (cell) => {
      const centre = cells.centreOf(cell);
      return isSeen(cell) && Math.hypot(centre.x - x, centre.y - y) <= REACH;
    });
  const isAllInReach = (left: number, bottom: number) => {
    const steps = Math.ceil(Math.max(width, height) / SPACING);
    for (let east = 0; east <= steps; east++)
      for (let north = 0; north <= steps; north++)
        if (!isInReach({ x: left + (width * east) / steps, y: bottom + (height * north) / steps }))
          return false;
    return true;
  };
  return writeTiles(
    new Uint8Array(columns * rows).map((_, tile) => {
      const [x, y] = [(tile % columns) * width, (rows - 1 - Math.floor(tile / columns)) * height];
      const isNear = cells.some(
        { x: x - MARGIN, y: y - MARGIN },
        { x: x + width + MARGIN, y: y + height + MARGIN },
        isSeen,
      );
      return Number(isNear && (Math.max(width, height) <= SIDE || isAllInReach(x, y)));
    }),
  );
}
