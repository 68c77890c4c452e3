import type { BattleMap } from '../../../space/map.js';

const [INDOORS, BUILT, OUTDOORS] = [0, 1, 2];

/**
 * The ground that walls, doors and windows close off from the map's edge, as an SVG path. It is made of rows of
 * cells, whose ragged ends lie under the walls.
 */
export function indoorsOf({ size, walls, windows, doors }: BattleMap, cell: number): string {
  // With a ring of cells outside the map, so that a wall along its edge closes a room too.
  const [columns = 0, rows = 0] = size.map((side) => Math.floor(side / cell) + 3);
  const cells = new Uint8Array(columns * rows);
  const indexOn = (metres: number, side: number) =>
    Math.floor(Math.min(side, Math.max(0, metres)) / cell) + 1;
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
  const reached = [0];
  for (let at = reached.pop(); at !== undefined; at = reached.pop()) {
    if (cells[at] !== INDOORS) continue;
    cells[at] = OUTDOORS;
    reached.push(at - 1, at + 1, at - columns, at + columns);
  }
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
