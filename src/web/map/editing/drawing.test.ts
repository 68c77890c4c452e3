import { expect, test } from 'vitest';
import { readEncounter } from '../../../formats/encounters/encounter-file.js';
import { emptyMap } from '../../../space/map.js';
import { snapped, withDrawn } from './drawing.js';
import { deleted, openingAt, shifted, slide, withOpening } from './openings.js';
import { moved, pieceAt, withoutStretch } from './pieces.js';

const line = (...numbers) => numbers.flatMap((x, index) => (index % 2 ? [] : [[x, numbers[index + 1]]]));
const ROOM = withDrawn(emptyMap([30, 20]), 'room', line(2, 2, 8, 6));

test('a door cuts its wall, even one drawn twice or afterwards, and stays within it', () => {
  expect(openingAt(ROOM, [8, 5.9])).toEqual(line(8, 4.5, 8, 6));
  const door = line(8, 3, 8, 4.5);
  const next = line(8, 2, 12, 6);
  const walls = [line(8, 4.5, 8, 6, 2, 6, 2, 2, 8, 2, 8, 3), line(8, 3, 8, 2, 12, 2, 12, 6, 8, 6, 8, 4.5)];
  expect(withOpening(withDrawn(ROOM, 'room', next), 'door', door).walls).toEqual(walls);
  expect(withDrawn(withOpening(ROOM, 'door', door), 'room', next).walls).toEqual(walls);
});

test('a window takes the place of a door, and leaves a wall that only crosses it', () => {
  const door = line(8, 3, 8, 4.5);
  const crossed = withDrawn(withOpening(ROOM, 'door', door), 'wall', line(7, 4, 9, 4));
  expect(withOpening(crossed, 'window', door)).toMatchObject({
    doors: [],
    windows: [door],
    walls: crossed.walls,
  });
});

const sides = ({ walls }) =>
  walls.flatMap((wall) => wall.slice(1).map((end, index) => [wall[index], end].toSorted().join(' '))).sort();

test.each(['door', 'window'])('a %s takes its gap along, and leaves its wall whole', (kind) => {
  const piece = { layer: `${kind}s`, index: 0 };
  const at = (from) => withOpening(ROOM, kind, line(8, from, 8, from + 1.5));
  for (const from of [2, 3, 4.5]) {
    expect(sides(deleted(at(from), piece))).toEqual(sides(ROOM));
    expect(sides(shifted(at(from), piece, [0, 2.5 - from]))).toEqual(sides(at(2.5)));
  }
  expect(sides(shifted(at(3), piece, [-6, 0]))).toEqual(sides(withOpening(ROOM, kind, line(2, 3, 2, 4.5))));
  expect(sides(shifted(at(3), { ...piece, corner: 1 }, [0, -0.5]))).toEqual(
    sides(withOpening(ROOM, kind, line(8, 3, 8, 4))),
  );
});

test('a door across a corridor leaves no wall behind, and one in a slanting wall slides along it', () => {
  const door = { layer: 'doors', index: 0 };
  const corridor = { ...ROOM, walls: [line(0, 2, 9, 2), line(0, 4, 5, 4), line(5, 4, 9, 4)] };
  expect(deleted(withOpening(corridor, 'door', line(5, 2, 5, 4)), door)).toEqual(corridor);
  const slanting = withOpening({ ...ROOM, walls: [line(0, 0, 12, 16)] }, 'door', line(3, 4, 3.6, 4.8));
  const slid = shifted(slanting, door, slide(slanting, door, [3.2, 3.9], 0.5, 0.5));
  expect(slid.walls).toEqual([line(0, 0, 6, 8), line(6.6, 8.8, 12, 16)]);
});

test('a room or an area with no breadth is not drawn', () => {
  for (const tool of ['room', 'raised']) expect(withDrawn(ROOM, tool, line(1, 1, 5, 1))).toBe(ROOM);
});

test('a point snaps to a corner, a wall, the grid and the edge', () => {
  const map = withDrawn(ROOM, 'wall', line(10.3, 0, 10.3, 9.7));
  const points = line(10.4, 9.6, 10.5, 4.1, 20.2, 9.9, -3, 25);
  expect(points.map((point) => snapped(map, point, 0.3, 0.5))).toEqual(
    line(10.3, 9.7, 10.3, 4, 20, 10, 0, 20),
  );
});

test('a room moves as far as the edge, stays closed when a corner moves, and can lose one side', () => {
  const side = pieceAt(ROOM, [8.1, 4], 0.3);
  expect(moved(ROOM, side, [-5, 1]).walls).toEqual([line(0, 3, 6, 3, 6, 7, 0, 7, 0, 3)]);
  const corner = pieceAt(ROOM, [2, 2.1], 0.3, side);
  expect(moved(ROOM, corner, [1, 1]).walls).toEqual([line(3, 3, 8, 2, 8, 6, 2, 6, 3, 3)]);
  expect(withoutStretch(ROOM, side).walls).toEqual([line(2, 2, 8, 2), line(8, 6, 2, 6, 2, 2)]);
});

test('with `spread`, copies start apart and in their own room; without it, together', () => {
  const placesWith = (spread) =>
    readEncounter({
      ruleset: '12plus',
      map: { ...ROOM, spread },
      combatants: [
        { id: 'guard', from: 'villager', team: 'a', count: 6, at: [2.5, 2.5] },
        { id: 'thief', from: 'villager', team: 'b', at: [4, 2.5] },
      ],
    }).encounter.entrants.map(({ at }) => at);
  const places = placesWith(true);
  expect(places[0]).toEqual([2.5, 2.5]);
  for (const [index, [x, y]] of places.entries()) {
    expect(x > 2 && x < 8 && y > 2 && y < 6).toBe(true);
    for (const other of places.slice(0, index))
      expect(Math.hypot(x - other[0], y - other[1])).toBeGreaterThanOrEqual(1.5);
  }
  expect(placesWith(false).slice(0, 6)).toEqual(Array(6).fill([2.5, 2.5]));
});
