import { clamp } from '../../collections/numbers.js';
import type { Polyline, Size } from '../map.js';
import type { SightArea } from '../polygons.js';
import type { Position } from '../segments.js';

const SMALLEST_SIDE = 0.25;
const MOST_A_SIDE = 400;
/** Not quite the middle, so that no wall drawn in round numbers runs through a cell's centre. */
const CENTRE = { x: 0.50137, y: 0.49719 };

/** The cells from `first` up to, but not including, `end`. */
export type Run = readonly [first: number, end: number];

/** A map's ground as small squares, numbered by rows from the bottom left. Each stands for its centre. */
export class Cells {
  readonly columns: number;
  readonly rows: number;

  constructor(
    readonly size: Size,
    readonly side = Math.max(SMALLEST_SIDE, Math.max(...size) / MOST_A_SIDE),
  ) {
    this.columns = Math.ceil(size[0] / side);
    this.rows = Math.ceil(size[1] / side);
  }

  get count(): number {
    return this.columns * this.rows;
  }

  /** −1 off the map. */
  index(column: number, row: number): number {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows
      ? row * this.columns + column
      : -1;
  }

  at({ x, y }: Position): number {
    return this.index(Math.floor(x / this.side), Math.floor(y / this.side));
  }

  centre(column: number, row: number): Position {
    return { x: (column + CENTRE.x) * this.side, y: (row + CENTRE.y) * this.side };
  }

  centreOf(index: number): Position {
    return this.centre(index % this.columns, Math.floor(index / this.columns));
  }

  /** Whether any cell whose centre is in this box passes the test. */
  some(least: Position, most: Position, test: (index: number) => boolean): boolean {
    for (let row = this.rowFrom(least.y); row < this.rowFrom(most.y); row++)
      for (let column = this.columnFrom(least.x); column < this.columnFrom(most.x); column++)
        if (test(row * this.columns + column)) return true;
    return false;
  }

  within(outline: Polyline): Run[] {
    const crossings: number[][] = [];
    for (const [index, [x, y]] of outline.entries()) {
      const [toX, toY] = outline[(index + 1) % outline.length] ?? [x, y];
      for (let row = this.rowFrom(Math.min(y, toY)); row < this.rowFrom(Math.max(y, toY)); row++) {
        const column = this.columnFrom(x + (((row + CENTRE.y) * this.side - y) * (toX - x)) / (toY - y));
        crossings[row] ??= [];
        crossings[row]?.push(row * this.columns + column);
      }
    }
    const ends = crossings.flatMap((row) => row.sort((a, b) => a - b));
    return ends.flatMap((first, at): Run[] => (at % 2 === 0 ? [[first, ends[at + 1] ?? first]] : []));
  }

  inSight({ outline, shadows }: SightArea): Run[] {
    if (shadows.length === 0) return this.within(outline);
    const lit = new Uint8Array(this.count);
    for (const run of this.within(outline)) lit.fill(1, ...run);
    for (const shadow of shadows) for (const run of this.within(shadow)) lit.fill(0, ...run);
    return runsOf(lit);
  }

  private columnFrom(x: number): number {
    return clamp(Math.ceil(x / this.side - CENTRE.x), 0, this.columns);
  }

  private rowFrom(y: number): number {
    return clamp(Math.ceil(y / this.side - CENTRE.y), 0, this.rows);
  }
}

/** The stretches of ones among zeros. */
export function runsOf(marks: Uint8Array): Run[] {
  const runs: Run[] = [];
  for (let first = marks.indexOf(1); first >= 0; ) {
    const gap = marks.indexOf(0, first);
    const end = gap < 0 ? marks.length : gap;
    runs.push([first, end]);
    first = marks.indexOf(1, end);
  }
  return runs;
}
