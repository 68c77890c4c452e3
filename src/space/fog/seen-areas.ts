/** B8: the part of an area that has been seen, traced round the seen cells in it. */
import simplify from 'simplify-js';
import type { Point } from '../distance.js';
import { encloses } from '../layout.js';
import type { Polyline } from '../map.js';
import { toMillimetre } from '../scale.js';
import { between, type Position, positionOf, segmentsRound } from '../segments.js';
import type { Cells } from './cells.js';

interface Mark extends Position {
  /** On the area's own edge, and not where sight of it ends. */
  readonly isEdge: boolean;
}

const HALVINGS = 6;
/** How far a traced edge may stray, in metres. */
const STRAY = 0.02;
const SIDES: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Where sight ends, the steps of the cells are smoothed away. */
function smoothed(marks: readonly Mark[], step: number): Polyline {
  const runs: Mark[][] = [];
  for (const [index, mark] of marks.entries()) {
    if (mark.isEdge !== marks[index - 1]?.isEdge) runs.push([]);
    runs.at(-1)?.push(mark);
  }
  return runs
    .flatMap((run) => simplify(run, run[0]?.isEdge ? STRAY : step, true))
    .map(({ x, y }) => [toMillimetre(x), toMillimetre(y)]);
}

const isAnticlockwise = (loop: readonly Position[]): boolean =>
  loop.reduce((sum, { x, y }, index) => {
    const next = loop[(index + 1) % loop.length] ?? { x, y };
    return sum + x * next.y - y * next.x;
  }, 0) > 0;

/** Anticlockwise round each patch, and clockwise round each hole in one. */
function loopsRound(outline: Polyline, cells: Cells, isSeen: (cell: number) => boolean): Mark[][] {
  const inside = new Set<number>();
  for (const [first, end] of cells.within(outline))
    for (let cell = first; cell < end; cell++) if (isSeen(cell)) inside.add(cell);
  const edges = segmentsRound(outline, 'impassable');
  const has = (column: number, row: number) => inside.has(cells.index(column, row));
  const markBeside = (column: number, row: number, [east, north]: Point): Mark => {
    let [within, beyond] = [cells.centre(column, row), cells.centre(column + east, row + north)];
    if (!isSeen(cells.index(column + east, row + north))) return { ...beyond, isEdge: false };
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = between(within, beyond, 0.5);
      if (encloses(edges, middle)) within = middle;
      else beyond = middle;
    }
    return { ...beyond, isEdge: true };
  };
  const traced = new Set<string>();
  const trace = (column: number, row: number, [east, north]: Point): Mark[] => {
    const loop: Mark[] = [];
    while (!has(column + east, row + north) && !traced.has(`${column} ${row} ${east} ${north}`)) {
      traced.add(`${column} ${row} ${east} ${north}`);
      loop.push(markBeside(column, row, [east, north]));
      // Keeping the patch on its left, it turns round this cell, goes on to the next, or turns into a corner.
      if (!has(column - north, row + east)) [east, north] = [-north, east];
      else if (!has(column - north + east, row + east + north)) [column, row] = [column - north, row + east];
      else [column, row, east, north] = [column - north + east, row + east + north, north, -east];
    }
    return loop;
  };
  return [...inside]
    .flatMap((cell) =>
      SIDES.map((side) => trace(cell % cells.columns, Math.floor(cell / cells.columns), side)),
    )
    .filter((loop) => loop.length > 0);
}

export function seenParts(outline: Polyline, cells: Cells, isSeen: (cell: number) => boolean): Polyline[] {
  const loops = loopsRound(outline, cells, isSeen);
  // A hole that is only a shadow is filled in. One with a seen edge, such as an island, is joined on by a slit.
  const islands = loops
    .filter((loop) => !isAnticlockwise(loop) && loop.some(({ isEdge }) => isEdge))
    .map((loop) => smoothed(loop, cells.side));
  return loops
    .filter(isAnticlockwise)
    .map((loop) => {
      const shore = smoothed(loop, cells.side);
      const edges = segmentsRound(shore, 'impassable');
      const own = islands.filter(([first]) => first && encloses(edges, positionOf(first)));
      return [...shore, ...own.flatMap((island) => [...shore.slice(0, 1), ...island, ...island.slice(0, 1)])];
    })
    .filter((part) => part.length > 2);
}
