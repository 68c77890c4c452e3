import type { Size } from './map.js';
import { nearestOn, type Position, type Segment, span } from './segments.js';

/** Whether a crossing matters, at this share of the line. It may be asked twice about one segment. */
export type CrossingTest = (segment: Segment, share: number) => boolean;

/**
 * Every place is judged a hair to the east and north of where it is. So whoever stands exactly on a wall is on
 * one side of it, always the same, and no line slips through the point where two walls meet.
 */
const HAIR_EAST = 1.3247e-7;
const HAIR_NORTH = 0.7549e-7;

const offHair = (value: number, edge: number, hair: number): number =>
  Math.abs(value - edge) < 2 * hair ? edge - hair : value + hair;

/** More than a hair and any rounding, so that a segment is in every cell where a line can meet it. */
const MARGIN = 1e-4;
const MOST_CELLS_A_SIDE = 256;
const NO_CROSSING = -1;

function shareAt({ start, end }: Segment, x: number, y: number, dx: number, dy: number): number {
  const startIsLeft = dx * (start.y - y) > dy * (start.x - x);
  const endIsLeft = dx * (end.y - y) > dy * (end.x - x);
  if (startIsLeft === endIsLeft) return NO_CROSSING;
  const sx = end.x - start.x;
  const sy = end.y - start.y;
  const share = (sx * (start.y - y) - sy * (start.x - x)) / (sx * dy - sy * dx);
  return share >= 0 && share <= 1 ? share : NO_CROSSING;
}

/** Segments sorted into square cells, so that a line is tested only against those along it. */
export class SegmentGrid {
  private readonly width: number;
  private readonly height: number;
  private readonly side: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Segment[][];

  constructor(
    readonly segments: readonly Segment[],
    [width, height]: Size,
  ) {
    this.width = width;
    this.height = height;
    this.side = Math.max(
      1.5 * Math.sqrt((width * height) / (segments.length + 1)),
      Math.max(width, height) / MOST_CELLS_A_SIDE,
    );
    this.columns = Math.ceil(width / this.side);
    this.rows = Math.ceil(height / this.side);
    this.cells = Array.from({ length: this.columns * this.rows }, () => []);
    for (const segment of segments) this.add(segment);
  }

  /** Some segment that the line crosses and that counts; not always the nearest. */
  crossed(from: Position, to: Position, counts?: CrossingTest): Segment | undefined {
    const x = offHair(from.x, this.width, HAIR_EAST);
    const y = offHair(from.y, this.height, HAIR_NORTH);
    const dx = offHair(to.x, this.width, HAIR_EAST) - x;
    const dy = offHair(to.y, this.height, HAIR_NORTH) - y;
    const lastColumn = this.column(x + dx);
    const east = dx > 0 ? 1 : -1;
    const north = dy > 0 ? 1 : -1;
    let row = this.row(y);
    for (let column = this.column(x); ; column += east) {
      const isLast = column === lastColumn;
      const border = (dx > 0 ? column + 1 : column) * this.side;
      const lastRow = this.row(isLast ? y + dy : y + ((border - x) * dy) / dx);
      for (; ; row += north) {
        for (const segment of this.cell(column, row)) {
          const share = shareAt(segment, x, y, dx, dy);
          if (share !== NO_CROSSING && (!counts || counts(segment, share))) return segment;
        }
        if ((lastRow - row) * north <= 0) break;
      }
      if (isLast) return undefined;
    }
  }

  /** Each segment that the line crosses and that counts, with its share of the line, nearest first. */
  crossings(from: Position, to: Position, counts?: CrossingTest): { segment: Segment; share: number }[] {
    const found: { segment: Segment; share: number }[] = [];
    this.crossed(from, to, (segment, share) => {
      if ((!counts || counts(segment, share)) && !found.some((other) => other.segment === segment))
        found.push({ segment, share });
      return false;
    });
    return found.length > 1 ? found.sort((a, b) => a.share - b.share) : found;
  }

  /** The share of the line before the first segment that counts: 1 when there is none. */
  clearShare(from: Position, to: Position, counts?: CrossingTest): number {
    let least = 1;
    this.crossed(from, to, (segment, share) => {
      if (share < least && (!counts || counts(segment, share))) least = share;
      return false;
    });
    return least;
  }

  cuts(segment: Segment, from: Position, to: Position): boolean {
    const { x, y } = this.judged(from);
    const end = this.judged(to);
    return shareAt(segment, x, y, end.x - x, end.y - y) !== NO_CROSSING;
  }

  /** Where a place is taken to be. */
  judged({ x, y }: Position): Position {
    return { x: offHair(x, this.width, HAIR_EAST), y: offHair(y, this.height, HAIR_NORTH) };
  }

  /** The segments nearer than `radius`. */
  near(centre: Position, radius: number): Segment[] {
    const found = new Set<Segment>();
    for (let column = this.column(centre.x - radius); column <= this.column(centre.x + radius); column++) {
      for (let row = this.row(centre.y - radius); row <= this.row(centre.y + radius); row++) {
        for (const segment of this.cell(column, row))
          if (span(centre, nearestOn(segment, centre)) < radius) found.add(segment);
      }
    }
    return [...found];
  }

  private add(segment: Segment): void {
    const { start, end } = segment;
    const [west, east] = start.x < end.x ? [start, end] : [end, start];
    const yAt = (x: number) => west.y + ((x - west.x) * (east.y - west.y)) / (east.x - west.x);
    const first = this.column(west.x - MARGIN);
    const last = this.column(east.x + MARGIN);
    for (let column = first; column <= last; column++) {
      const left = column * this.side - MARGIN;
      const right = (column + 1) * this.side + MARGIN;
      const enters = column === first || left <= west.x ? west.y : yAt(left);
      const leaves = column === last || right >= east.x ? east.y : yAt(right);
      const lastRow = this.row(Math.max(enters, leaves) + MARGIN);
      for (let row = this.row(Math.min(enters, leaves) - MARGIN); row <= lastRow; row++)
        this.cell(column, row).push(segment);
    }
  }

  // What lies outside the map belongs to the cells along its edge.
  private column(x: number): number {
    return x > 0 ? Math.min(this.columns - 1, Math.floor(x / this.side)) : 0;
  }

  private row(y: number): number {
    return y > 0 ? Math.min(this.rows - 1, Math.floor(y / this.side)) : 0;
  }

  private cell(column: number, row: number): Segment[] {
    return this.cells[column * this.rows + row] ?? [];
  }
}
