import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { expect, test } from 'vitest';
import { dungeon, wood } from '../../bench/dungeon.mjs';
import { generatorFor } from '../dice/random.js';
import { spaceOf } from './battlefield.js';
import { emptyMap } from './map.js';
import { Pathfinder } from './pathfinder.js';
import { groundWithin, viewFrom } from './polygons.js';
import { segmentsOf } from './segments.js';

const SEEDS = Array.from({ length: 12 }, (_, index) => index + 1);
const SIDE = 12;
const STEP = 0.2;

/** Odd seeds draw anywhere; even ones snap to whole metres, so that walls meet, overlap and line up. */
function scene(seed) {
  const generator = generatorFor(seed);
  const upTo = (most) => (uniformInt(generator, 0, 999_982) / 999_983) * most;
  const snap = seed % 2 ? (value) => value : Math.round;
  const walls = Array.from({ length: 9 }, () => {
    const points = [[upTo(SIDE), upTo(SIDE)]];
    const stride = upTo(1) < 0.3 ? 0.6 : 7;
    while (points.length < 4) points.push(points.at(-1).map((value) => value + upTo(stride) - stride / 2));
    return points.map((point) => point.map(snap));
  });
  const map = { ...emptyMap([SIDE, SIDE]), walls };
  const pieces = walls.flatMap((points) => points.slice(1).map((end, index) => [points[index], end]));
  const anywhere = () => ({ x: upTo(SIDE), y: upTo(SIDE), altitude: 0 });
  return { map, space: spaceOf(map), pieces, anywhere, upTo };
}

const turn = ([ax, ay], [bx, by], [cx, cy]) => (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
const meet = ([a, b], [c, d]) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
const isClear = (pieces, from, to) =>
  !pieces.some((piece) =>
    meet(piece, [
      [from.x, from.y],
      [to.x, to.y],
    ]),
  );

function clearance([[ax, ay], [bx, by]], { x, y }) {
  const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2) || 0;
  const share = Math.min(1, Math.max(0, along));
  return Math.hypot(ax + (bx - ax) * share - x, ay + (by - ay) * share - y);
}

const isInside = (polygon, { x, y }) =>
  polygon.filter((point, index) =>
    meet(
      [point, polygon.at(index - 1)],
      [
        [x, y],
        [99, 101],
      ],
    ),
  ).length %
    2 ===
  1;

/** Nodes of a fine grid that keep `berth` from every wall and edge, with their walking distance from the first. */
function flood(pieces, berth, start) {
  const count = Math.round(SIDE / STEP);
  const nodes = Array.from({ length: count ** 2 }, (_, index) => {
    const place = { x: (index % count) * STEP, y: Math.floor(index / count) * STEP, altitude: 0 };
    const toEdge = Math.min(place.x, place.y, SIDE - place.x, SIDE - place.y);
    const isFree = toEdge >= berth && pieces.every((piece) => clearance(piece, place) >= berth);
    return { index, place, isFree, length: Number.POSITIVE_INFINITY };
  });
  const first = nodes.find(({ place, isFree }) => isFree && place.y >= start.y / 2 && place.x >= start.x / 2);
  first.length = 0;
  const queue = [first];
  for (const { index, length } of queue) {
    for (const offset of [1, count, count - 1, count + 1].flatMap((step) => [step, -step])) {
      const next = nodes[index + offset];
      const total = length + STEP * ([1, count].includes(Math.abs(offset)) ? 1 : Math.SQRT2);
      if (!next?.isFree || total >= next.length - 1e-9) continue;
      next.length = total;
      queue.push(next);
    }
  }
  return { from: first.place, nodes: nodes.filter(({ isFree }) => isFree) };
}

test.each(SEEDS)('sight, and the polygon in sight, agree with a test of every wall (seed %i)', (seed) => {
  const { map, space, pieces, anywhere } = scene(seed);
  for (let eyes = 0; eyes < 5; eyes++) {
    const eye = anywhere();
    const { outline } = viewFrom(map, eye);
    const wrong = Array.from({ length: 60 }, anywhere).filter((spot) => {
      const truth = isClear(pieces, eye, spot);
      return [space.sees(eye, spot), space.sees(spot, eye), isInside(outline, spot)].includes(!truth);
    });
    expect(wrong).toEqual([]);
  }
});

test.each(SEEDS)('ways cross no wall, and are no longer than a fine grid has them (seed %i)', (seed) => {
  const { space, pieces, anywhere } = scene(seed);
  // Between two such nodes, a walker is never nearer than 0.25 m to a wall.
  const { from, nodes } = flood(pieces, 0.29, anywhere());
  const wrong = nodes.filter(({ place, length }, index) => {
    if (index % 7 > 0) return false;
    const way = space.way(from, place, 'walk');
    if (!way) return Number.isFinite(length);
    const stops = [from, ...way.via, way.end];
    return way.length > length + 1e-9 || stops.slice(1).some((to, leg) => !isClear(pieces, stops[leg], to));
  });
  expect(wrong).toEqual([]);
});

test.each(SEEDS)('the ground within a length is where the ways that short end (seed %i)', (seed) => {
  const { map, space, anywhere } = scene(seed);
  const from = anywhere();
  const ground = groundWithin(map, from, 'walk', 7);
  const wrong = Array.from({ length: 80 }, anywhere).filter((spot) => {
    const way = space.way(from, spot, 'walk');
    const isDrawn = ground.some((polygon) => isInside(polygon, spot));
    // A nook is not drawn, though it can be entered.
    const isRoomy = space.pathfinder('walk', from).barriers.near(spot, 0.25).length === 0;
    return isDrawn ? !(way?.length < 7.01) : isRoomy && way?.length < 6.98;
  });
  expect(wrong).toEqual([]);
});

test('nobody leaves a closed room, even by stopping on its walls and corners', () => {
  const room = [
    [3, 3],
    [9, 3],
    [9, 6],
    [6, 9],
    [3, 9],
    [3, 3],
  ];
  for (const seed of SEEDS) {
    const { map, upTo } = scene(seed);
    const space = spaceOf({ ...map, walls: [room, ...map.walls.slice(0, 3)] });
    let place = { x: 5.1, y: 5.2, altitude: 0 };
    for (let step = 0; step < 300; step++) {
      const to = { x: Math.round(upTo(SIDE)), y: Math.round(upTo(SIDE)), altitude: 0 };
      const moves = [
        space.way(place, to, 'walk', Math.round(upTo(8))),
        space.toward(place, to, 'walk', 6, 2),
        space.straight(place, to, 'pushed'),
      ];
      place = moves[step % 3]?.end ?? place;
      expect(
        Math.min(place.x - 3, place.y - 3, 9 - place.x, 9 - place.y, 15 - place.x - place.y),
      ).toBeGreaterThan(-1e-6);
    }
  }
});

test('every room of a dungeon is reached, by a way that does not depend on what was asked before', () => {
  const { map, centres } = dungeon(1);
  const places = centres.map(([x, y]) => ({ x, y }));
  const pairs = places.flatMap((from) => places.map((to) => [from, to]));
  const waysFor = (asked) => {
    const pathfinder = new Pathfinder(
      map.walls.flatMap((line) => segmentsOf(line, 'wall')),
      map.size,
    );
    return asked.map(([from, to]) => pathfinder.bends(from, to));
  };
  expect(waysFor(pairs)).not.toContain(null);
  expect(waysFor(pairs.toReversed()).toReversed()).toEqual(waysFor(pairs));
});

test('among many corners, a way is as short as when only the trunks near it are there', () => {
  const { map, trunks } = wood(10, 8);
  const { upTo } = scene(1);
  const pathfinderFor = (walls) =>
    new Pathfinder(
      walls.flatMap((line) => segmentsOf(line, 'wall')),
      map.size,
    );
  const whole = pathfinderFor(map.walls);
  for (const [x, y] of trunks.filter((_, index) => index % 3 === 0)) {
    const angle = upTo(2 * Math.PI);
    const [from, to] = [-1, 7].map((far) => ({ x: x + far * Math.cos(angle), y: y + far * Math.sin(angle) }));
    // Under 300 corners, so every way among them is worked out.
    const near = pathfinderFor(map.walls.filter(([[a, b]]) => Math.hypot(a - x, b - y) < 11));
    const [found, known] = [whole, near].map((each) => each.bends(from, to)?.map((bend) => [bend.x, bend.y]));
    expect(found).toEqual(known);
  }
});

test('a dungeon of over 4,000 segments is crossed from end to end', () => {
  const { map, centres } = dungeon(1, 23);
  const [from, to] = [centres[0], centres.at(-1)].map(([x, y]) => ({ x, y, altitude: 0 }));
  const { via, length } = spaceOf(map).way(from, to, 'walk');
  const stops = [from, ...via, to];
  const pieces = map.walls.flatMap((points) => points.slice(1).map((end, index) => [points[index], end]));
  expect(via.concat(to).filter((stop, leg) => !isClear(pieces, stops[leg], stop))).toEqual([]);
  // Every room has a corridor to the west or the south, and the centres are joined in straight lines.
  expect(length).toBeLessThan(to.x - from.x + to.y - from.y);
}, 20_000);
