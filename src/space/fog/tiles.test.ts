import { expect, test } from 'vitest';
import { Cells } from './cells.js';
import { readTiles, tileGridOf, tilesSeen } from './tiles.js';

test.each([[[30, 20]], [[44.3, 26.1]], [[260, 90]]])(
  'no tile of a map of %j reaches 3 m past a seen room',
  (size) => {
    const cells = new Cells(size);
    const distanceOut = (x, y) => Math.hypot(Math.max(4.3 - x, 0, x - 16.9), Math.max(3.1 - y, 0, y - 12.2));
    const grid = tileGridOf(size);
    const [width, height] = [size[0] / grid.columns, size[1] / grid.rows];
    const isSeen = (cell) => distanceOut(cells.centreOf(cell).x, cells.centreOf(cell).y) === 0;
    const tiles = readTiles(tilesSeen(cells, isSeen), grid);
    const farthest = (tile) => {
      const [left, top] = [(tile % grid.columns) * width, size[1] - Math.floor(tile / grid.columns) * height];
      return Math.max(
        ...[left, left + width].flatMap((x) => [top, top - height].map((y) => distanceOut(x, y))),
      );
    };
    expect(Math.max(...tiles.map(farthest))).toBeLessThan(3);
    const within = [...Array(grid.columns * grid.rows).keys()].filter((tile) => farthest(tile) < 1.2);
    expect(within.length).toBeGreaterThan(20);
    expect(tiles).toEqual(expect.arrayContaining(within));
  },
);
