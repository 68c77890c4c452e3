import { getOrAdd } from '../../../collections/maps.js';
import { cached } from '../../../collections/memo.js';
import { clamp } from '../../../collections/numbers.js';
import { type BattleMap, Cells, type SightArea } from '../../../space/index.js';
import { sightFrom } from './sights.js';

const [INDOORS, BUILT, OUTDOORS, UNSEEN] = [0, 1, 2, 3];
/** In metres: a little more than the fog leaves clear round what is seen. */
const FRINGE_WIDTH = 0.5;

/** In metres: the widest opening in the map's edge that is a ship's corridor, and not space. */
const WIDEST_CORRIDOR = 8;

/** By the grid. Every step adds a viewpoint, and the earlier ones are as they were. */
const cellsKnown = cached((_: SightArea) => new Map<string, ReturnType<Cells['inSight']>>());

/** Under fog, what nobody has seen closes a room as a wall would. The grid has a ring of cells round the map. */
function markUnseen(cells: Uint8Array, columns: number, map: BattleMap, side: number): void {
  const ground = new Cells(map.size, side);
  const seen = new Uint8Array(ground.count);
  const grid = `${map.size} ${side}`;
  for (const viewpoint of map.seen ?? []) {
    const sight = sightFrom(map, viewpoint);
    const runs = getOrAdd(cellsKnown(sight), grid, () => ground.inSight(sight));
    for (const run of runs) seen.fill(1, ...run);
  }
  for (let row = 0; row < ground.rows; row++)
    for (let column = 0; column < ground.columns; column++) {
      // A last cell whose centre is off the map goes by the one before it.
      const judged = Math.min(row, ground.rows - 2) * ground.columns + Math.min(column, ground.columns - 2);
      if (!seen[judged]) cells[(row + 1) * columns + column + 1] = UNSEEN;
    }
}

/** The floor runs on a little way into the unseen, so that it ends under the fog. */
function spreadFloor(cells: Uint8Array, columns: number, steps: number): void {
  let edge: number[] = [];
  const take = (at: number) => {
    if (cells[at] !== UNSEEN) return;
    cells[at] = INDOORS;
    edge.push(at);
  };
  for (let at = 0; at < cells.length; at++) if (cells[at] === INDOORS) edge.push(at);
  for (let step = 0; step < steps; step++) {
    const last = edge;
    edge = [];
    for (const at of last) {
      take(at - 1);
      take(at + 1);
      take(at - columns);
      take(at + columns);
    }
  }
}

/** Closes the short gaps in a line of `count` cells, `step` apart. */
function closeGaps(cells: Uint8Array, first: number, step: number, count: number, widest: number): void {
  let closed = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < count; index++) {
    if (cells[first + index * step] === INDOORS) continue;
    if (index - closed <= widest) while (++closed < index) cells[first + closed * step] = BUILT;
    closed = index;
  }
}

/**
 * The ground that walls, doors and windows close off from the map's edge, as an SVG path. It is made of rows of
 * cells, whose ragged ends lie under the walls.
 */
export function indoorsOf(map: BattleMap, cell: number): string {
  const { size, walls, windows, doors } = map;
  // With a ring of cells outside the map, so that a wall along its edge closes a room too.
  const [columns = 0, rows = 0] = size.map((side) => Math.floor(side / cell) + 3);
  const cells = new Uint8Array(columns * rows);
  if (map.seen) markUnseen(cells, columns, map, cell);
  const indexOn = (metres: number, side: number) => Math.floor(clamp(metres, 0, side) / cell) + 1;
  for (const line of [...walls, ...windows, ...doors.map((door) => door.line)]) {
    for (const [index, [x, y]] of line.entries()) {
      const [toX, toY] = line[index + 1] ?? [x, y];
      const steps = Math.ceil(Math.hypot(toX - x, toY - y) / cell) + 1;
      for (let step = 0; step <= steps; step++) {
        const row = indexOn(y + ((toY - y) * step) / steps, size[1]);
        cells[row * columns + indexOn(x + ((toX - x) * step) / steps, size[0])] = BUILT;
      }
    }
  }
  if (map.setting === 'ship') {
    const widest = WIDEST_CORRIDOR / cell;
    for (const row of [1, rows - 2]) closeGaps(cells, row * columns, 1, columns, widest);
    for (const column of [1, columns - 2]) closeGaps(cells, column, columns, rows, widest);
  }
  const reached = [0];
  for (let at = reached.pop(); at !== undefined; at = reached.pop()) {
    if (cells[at] !== INDOORS) continue;
    cells[at] = OUTDOORS;
    reached.push(at - 1, at + 1, at - columns, at + columns);
  }
  if (map.seen) spreadFloor(cells, columns, FRINGE_WIDTH / cell);
  let path = '';
  for (let start = cells.indexOf(INDOORS); start >= 0; ) {
    let end = start;
    while (cells[end] === INDOORS) end++;
    const [x, y] = [(start % columns) - 1.5, Math.floor(start / columns) - 1.5].map((n) =>
      (n * cell).toFixed(2),
    );
    const width = ((end - start + 1) * cell).toFixed(2);
    path += `M${x} ${y}h${width}v${(2 * cell).toFixed(2)}h-${width}z`;
    start = cells.indexOf(INDOORS, end);
  }
  return path;
}
