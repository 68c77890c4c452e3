import { describe, expect, test } from 'vitest';
import { spaceOf } from './battlefield.js';
import { emptyMap, withDoors } from './map.js';
import { groundWithin, viewFrom } from './polygons.js';

const at = (x, y, altitude = 0) => ({ x, y, altitude });
/** Points from a flat list of coordinates. */
const line = (...numbers) => numbers.flatMap((x, index) => (index % 2 ? [] : [[x, numbers[index + 1]]]));
const mapWith = (parts) => ({ ...emptyMap([30, 20]), ...parts });
const spaceWith = (parts) => spaceOf(mapWith(parts));
const near = (x, y, altitude = 0) => ({
  x: expect.closeTo(x, 4),
  y: expect.closeTo(y, 4),
  altitude: expect.closeTo(altitude, 4),
});
const FAR = Number.POSITIVE_INFINITY;

const ACROSS = line(10, 0, 10, 20);
const HOLD = mapWith({
  walls: [line(10, 0, 10, 8), line(10, 10, 10, 20)],
  doors: [{ id: 'hatch', line: line(10, 8, 10, 10), open: false, locked: false }],
});
const RIVER = { kind: 'impassable', outline: line(10, 0, 14, 0, 14, 20, 10, 20) };
const TOWER = { kind: 'raised', height: 6, outline: line(10, 5, 16, 5, 16, 15, 10, 15) };

describe('sight', () => {
  test('B2: walls and shut doors stop it; open doors, windows and cover do not', () => {
    expect(spaceOf(HOLD).screenBetween(at(5, 2), at(15, 2))).toBe('wall');
    expect(spaceOf(HOLD).screenBetween(at(5, 9), at(15, 9))).toBe('door');
    expect(spaceOf(withDoors(HOLD, ['hatch'], { open: true })).sees(at(5, 9), at(15, 9))).toBe(true);
    expect(spaceWith({ windows: [ACROSS], cover: [ACROSS] }).sees(at(5, 9), at(15, 9))).toBe(true);
  });

  test('B2: a line passes only if it is above the walls where it crosses them', () => {
    const space = spaceWith({ walls: [ACROSS], wallHeight: 4 });
    expect([8, 8.1].map((height) => space.sees(at(5, 5, height), at(15, 5)))).toEqual([false, true]);
    expect(spaceWith({ walls: [ACROSS] }).sees(at(5, 5, 99), at(15, 5, 99))).toBe(false);
  });

  test('nothing slips through a joint, or along the edge of the map', () => {
    for (const y of [0, 8, 10, 20]) expect(spaceOf(HOLD).sees(at(5, y), at(15, y))).toBe(false);
    expect(spaceOf(HOLD).sees(at(8, 6), at(12, 10))).toBe(false);
  });

  test.each([
    [0, 12, true],
    [0, 12.1, false],
    [8, 11, false],
    [7.9, 11, true],
    [0, 9, false],
  ])('B5: with cover at 10, a shot from %d at %d is harder: %s', (shooter, target, harder) => {
    expect(spaceWith({ cover: [ACROSS] }).hasCover(at(shooter, 5), at(target, 5))).toBe(harder);
  });
});

describe('ways', () => {
  test('B3: one round a wall is barely longer than a taut string, and is cut at a limit', () => {
    const space = spaceWith({ walls: [line(10, 0, 10, 8)] });
    const { length } = space.way(at(7, 4), at(13, 4), 'walk');
    expect(length).toBeGreaterThan(10);
    expect(length).toBeLessThan(10.3);
    const part = space.way(at(7, 4), at(13, 4), 'walk', 7);
    expect(part.length).toBeCloseTo(7, 6);
    expect(part.end.x).toBeGreaterThan(10);
  });

  test('B4: it goes through a shut door, but not a locked one', () => {
    const way = (change) => spaceOf(withDoors(HOLD, ['hatch'], change)).way(at(5, 9), at(15, 9), 'walk');
    expect(way({})).toEqual({ via: [], end: at(15, 9), length: 10, doors: ['hatch'] });
    expect(way({ open: true }).doors).toEqual([]);
    expect(way({ locked: true })).toBeNull();
    expect(spaceOf(HOLD).way(at(5, 9), at(15, 9), 'walk', 4).doors).toEqual([]);
  });

  test('B4: a door is reached from either side, but not through a wall', () => {
    expect(spaceOf(HOLD).doorsWithin(at(8.5, 9), 2)).toEqual(['hatch']);
    expect(spaceOf(HOLD).doorsWithin(at(11, 7), 2)).toEqual(['hatch']);
    expect(spaceOf(HOLD).doorsWithin(at(7, 9), 2)).toEqual([]);
    expect(spaceOf({ ...HOLD, walls: [line(9, 0, 9, 20)] }).doorsWithin(at(8.5, 9), 2)).toEqual([]);
  });

  test.each([
    [0.49, false],
    [0.5, true],
  ])('B3: a gap of %d m, in a wall or by the edge, lets one through: %s', (gap, passes) => {
    for (const walls of [[line(10, 0, 10, 8), line(10, 8 + gap, 10, 20)], [line(10, gap, 10, 20)]])
      expect(spaceWith({ walls }).way(at(5, 8.2), at(15, 8.2), 'walk') !== null).toBe(passes);
  });

  test('B1, B2, B6: edges, windows and areas stop a walker', () => {
    expect(spaceWith({}).way(at(5, 5), at(31, 5), 'walk')).toBeNull();
    expect(spaceWith({}).way(at(0, 0), at(30, 20), 'walk').via).toEqual([]);
    expect(spaceWith({ windows: [ACROSS] }).way(at(5, 5), at(15, 5), 'fly')).toBeNull();
    const river = spaceWith({ areas: [RIVER] });
    expect(river.way(at(5, 5), at(15, 5), 'walk')).toBeNull();
    expect(river.way(at(5, 5, 2), at(12, 5, 2), 'fly').length).toBe(7);
    expect(river.way(at(5, 5, 2), at(12, 5), 'fly')).toBeNull();
    expect([at(12, 5), at(-1, 5), at(5, 5)].map((spot) => river.faultAt(spot))).toEqual([
      'impassable',
      'outside',
      undefined,
    ]);
  });

  test('B6: a raised area is walked only from within, and flyers land on top', () => {
    const space = spaceWith({ areas: [TOWER] });
    expect([space.floorAt(at(12, 9)), space.floorAt(at(5, 9))]).toEqual([6, 0]);
    expect(space.way(at(12, 9, 6), at(15, 9), 'walk').end).toEqual(at(15, 9, 6));
    expect(space.way(at(12, 9, 6), at(5, 9), 'walk')).toBeNull();
    expect(space.way(at(5, 9), at(12, 9), 'walk')).toBeNull();
    expect(space.way(at(4, 9), at(12, 9), 'fly')).toMatchObject({ end: at(12, 9, 6), length: 10 });
  });

  test('B2: a flyer above the walls passes over them, and comes down beyond', () => {
    const space = spaceWith({ walls: [ACROSS], wallHeight: 4 });
    expect(space.way(at(5, 5, 5), at(15, 5, 5), 'fly').length).toBe(10);
    expect(space.way(at(5, 5, 3), at(15, 5, 3), 'fly')).toBeNull();
    expect(space.way(at(5, 5, 5), at(11, 5), 'fly').via).toEqual([near(10, 5, 4.1)]);
    expect(space.way(at(11, 5), at(5, 5, 5), 'fly').via).toEqual([near(10, 5, 4.1)]);
  });

  test('whoever stands on a wall is on one side of it, for sight and for moves', () => {
    const space = spaceWith({ walls: [ACROSS] });
    expect([space.sees(at(10, 5), at(15, 5)), space.sees(at(10, 5), at(5, 5))]).toEqual([true, false]);
    expect(space.way(at(10, 5), at(10, 11), 'walk').length).toBe(6);
    expect(space.way(at(5, 5), at(10, 5), 'walk')).toBeNull();
    expect(space.way(at(9.999, 5), at(9.999, 11), 'walk').length).toBe(6);
  });

  test('whoever is put in a nook gets out, but a slit is no way through', () => {
    const nook = spaceWith({ walls: [line(10, 0, 10, 8, 10.3, 8, 10.3, 8.3, 10, 8.3, 10, 20)] });
    expect(nook.way(at(10.2, 8.15), at(5, 8.15), 'walk').length).toBeCloseTo(5.2, 1);
    const slit = spaceWith({
      walls: [line(10, 0, 10, 8, 10.3, 8, 10.3, 0), line(10, 20, 10, 8.3, 10.3, 8.3, 10.3, 20)],
    });
    expect([5, 15].filter((x) => slit.way(at(10.1, 8.15), at(x, 8), 'walk'))).toEqual([5]);
  });
});

describe('toward someone', () => {
  test('it stops within range, but not before it has sight', () => {
    expect(spaceWith({}).toward(at(2, 9), at(20, 9), 'walk', FAR, 2).end).toEqual(near(18, 9));
    const { end, doors } = spaceOf(HOLD).toward(at(2, 9), at(20, 9), 'walk', FAR, 50);
    expect(doors).toEqual(['hatch']);
    expect(end.x).toBeGreaterThanOrEqual(10);
    expect(end.x).toBeLessThanOrEqual(10.5);
  });

  test('with no way there, it goes to where it can strike from, if anywhere', () => {
    const river = spaceWith({ areas: [RIVER] });
    expect(river.toward(at(1, 9), at(15, 9), 'walk', FAR, 8).end).toEqual(near(7, 9));
    expect(river.toward(at(1, 9), at(15, 9), 'walk', FAR, 2)).toBeNull();
    expect(spaceWith({ areas: [TOWER] }).toward(at(1, 9), at(12, 9, 6), 'walk', FAR, 10).end).toEqual(
      near(4, 9),
    );
    const cell = spaceWith({ walls: HOLD.walls, windows: [line(10, 8, 10, 10)] });
    expect(cell.sees(cell.toward(at(8, 1), at(13, 9), 'walk', FAR, 30).end, at(13, 9))).toBe(true);
  });

  test('on an empty map it is as on the open plane', () => {
    for (const gait of ['walk', 'fly']) {
      for (const limit of [3, 40]) {
        const move = [at(2, 3, gait === 'fly' ? 5 : 0), at(20, 9, 1), gait, limit, 2];
        const { x, y, altitude } = spaceOf(undefined).toward(...move).end;
        expect(spaceWith({}).toward(...move).end).toEqual(near(x, y, altitude));
      }
    }
  });
});

test('B3, B6: a straight move stops short, and only a push goes over a raised edge', () => {
  expect(spaceOf(HOLD).straight(at(5, 9), at(15, 9), 'walk')).toEqual({
    end: near(9.75, 9),
    stoppedBy: 'door',
  });
  expect(spaceOf(HOLD).straight(at(5, 9), at(-5, 9), 'pushed')).toEqual({
    end: near(0.25, 9),
    stoppedBy: 'edge',
  });
  const space = spaceWith({ areas: [TOWER] });
  expect(space.straight(at(11, 9, 6), at(8, 9), 'pushed')).toEqual({ end: at(8, 9, 6) });
  expect(space.straight(at(11, 9, 6), at(8, 9), 'walk').stoppedBy).toBe('raised');
  expect(space.straight(at(8, 9), at(11, 9), 'pushed').stoppedBy).toBe('raised');
});

test('B7: shelters lie behind cover and round corners', () => {
  const ends = (parts) =>
    spaceWith(parts)
      .shelters(at(12, 10), at(1, 10), 6)
      .map(({ end }) => end);
  expect(ends({ cover: [line(15, 9, 15, 11)] })).toEqual([near(15.75, 10)]);
  const hidden = ends({ walls: [line(10, 0, 10, 8)] });
  expect(hidden.length).toBeGreaterThan(0);
  expect(hidden.filter(({ x, y }) => x < 10 || y > 8)).toEqual([]);
});

test('B8: from above, a wall hides a strip behind it', () => {
  const map = mapWith({ walls: [line(10, 8, 10, 12)], wallHeight: 4 });
  expect(viewFrom(map, at(5, 10, 8)).shadows).toEqual([line(10, 8, 15, 6, 15, 14, 10, 12)]);
  expect(groundWithin(map, at(9, 10, 8), 'fly', 5)).toHaveLength(1);
});

test('opening a door, or copying the map, prepares nothing again', () => {
  const hold = { ...HOLD, size: [31, 20] };
  const first = spaceOf(hold).pathfinder('walk', at(1, 1));
  for (const map of [withDoors(hold, ['hatch'], { open: true }), structuredClone(hold)])
    expect(spaceOf(map).pathfinder('walk', at(1, 1))).toBe(first);
});

test('B2: a gap under 10 cm is closed to sight, and one at the end of a door opens with it', () => {
  const [west, east] = [2, 10].map((x) => ({ x, y: 5, altitude: 0 }));
  const upright = (from, to) => [from, to].map((y) => [6, y]);
  const parted = (gap, more) =>
    spaceOf({ ...emptyMap([12, 10]), walls: [upright(0, 5 - gap / 2), upright(5 + gap / 2, 10)], ...more });
  expect([0.002, 0.09, 0.11].map((gap) => parted(gap).sees(west, east))).toEqual([false, false, true]);

  const withDoor = (open) =>
    parted(0, {
      walls: [upright(0, 4.97), upright(7, 10)],
      doors: [{ id: 'hatch', line: upright(5.03, 7), open, locked: false }],
    });
  expect(withDoor(false).screenBetween(west, east)).toBe('door');
  expect(withDoor(false).way(west, east, 'walk').doors).toEqual(['hatch']);
  expect(withDoor(false).doorsWithin({ ...west, x: 5 }, 2)).toEqual(['hatch']);
  expect(withDoor(true).sees(west, east)).toBe(true);
});
