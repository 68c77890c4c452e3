// A seeded map of rooms and corridors, for benchmarks and tests.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Each room stands in a plot of its own, round the plot's centre; corridors join neighbouring centres. */
const PLOT = [18, 13.5];
const HALF_CORRIDOR = 0.75;
const PILLAR_SIDES = 6;

/** A tree that reaches every room, and a few more corridors to make loops. */
function joinRooms(rooms, columns, roll) {
  const corridors = [];
  for (const [index, room] of rooms.entries()) {
    const neighbours = [index % columns > 0 && rooms[index - 1], rooms[index - columns]];
    const choices = neighbours.flatMap((other, axis) => (other ? [{ from: other, to: room, axis }] : []));
    corridors.push(...(choices.length < 2 || roll(1, 3) === 1 ? choices : [choices[roll(0, 1)]]));
  }
  return corridors;
}

/** A point by its place along an axis and across it. */
const point = (axis, along, across) => (axis === 0 ? [along, across] : [across, along]);

function wallsOf(room, corridors) {
  return [0, 1].flatMap((axis) =>
    ['low', 'high'].flatMap((side) => {
      const isOpen = corridors.some(
        (way) => way.axis === axis && way[side === 'low' ? 'to' : 'from'] === room,
      );
      const line = (...ends) => ends.map((across) => point(axis, room[side][axis], across));
      const [low, centre, high] = [room.low, room.centre, room.high].map((corner) => corner[1 - axis]);
      return isOpen
        ? [line(low, centre - HALF_CORRIDOR), line(centre + HALF_CORRIDOR, high)]
        : [line(low, high)];
    }),
  );
}

const pillarAt = (x, y) =>
  Array.from({ length: PILLAR_SIDES + 1 }, (_, side) => {
    const angle = (2 * Math.PI * (side % PILLAR_SIDES)) / PILLAR_SIDES;
    return [x + 0.6 * Math.cos(angle), y + 0.6 * Math.sin(angle)];
  });

/**
 * 72 × 40.5 m with about 170 wall segments and 5 doors, or `times` as many of each on that much more ground.
 * `centres` has a free point in each room; every room can be reached from every other.
 */
export function dungeon(seed, times = 1) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const roll = (least, most) => uniformInt(generator, least, most);
  const columns = Math.round(4 * Math.sqrt(times));
  const rows = Math.round(3 * Math.sqrt(times));
  const rooms = Array.from({ length: columns * rows }, (_, index) => {
    const centre = [((index % columns) + 0.5) * PLOT[0], (Math.floor(index / columns) + 0.5) * PLOT[1]];
    const corner = (sign) => [centre[0] + (sign * roll(8, 15)) / 2, centre[1] + (sign * roll(8, 11)) / 2];
    return { centre, low: corner(-1), high: corner(1) };
  });
  const corridors = joinRooms(rooms, columns, roll);
  const sidesOf = ({ from, to, axis }) =>
    [-HALF_CORRIDOR, HALF_CORRIDOR].map((offset) =>
      [from.high[axis], to.low[axis]].map((along) => point(axis, along, to.centre[1 - axis] + offset)),
    );
  const map = {
    size: [columns * PLOT[0], rows * PLOT[1]],
    walls: [
      ...rooms.flatMap((room) => wallsOf(room, corridors)),
      ...corridors.flatMap(sidesOf),
      ...rooms.map(({ centre: [x, y] }) => pillarAt(x + (roll(0, 1) ? 2.2 : -2.2), y + 2.2)),
    ],
    doors: corridors
      .filter((_, index) => index % 3 === 0)
      .map((corridor, index) => ({
        id: `door-${index + 1}`,
        line: sidesOf(corridor).map(([start]) => start),
        open: false,
        locked: false,
      })),
    windows: [],
    cover: rooms.map(({ centre: [x, y] }) => [
      [x - roll(1, 2), y - 2],
      [x + roll(1, 2), y - 2],
    ]),
    areas: [],
    labels: [],
  };
  return { map, centres: rooms.map(({ centre }) => centre) };
}

/** Eight-sided trunks about 5 m apart, so that nearly every corner is in view of hundreds of others. */
export function wood(columns, rows) {
  const trunks = Array.from({ length: columns * rows }, (_, index) => [
    5 * (index % columns) + 4 + 1.5 * Math.sin(index * index),
    5 * Math.floor(index / columns) + 4 + 1.5 * Math.cos(7 * index * index),
  ]);
  const outline = ([x, y]) =>
    Array.from({ length: 9 }, (_, side) => {
      const angle = ((side % 8) * Math.PI) / 4;
      return [x + 0.4 * Math.cos(angle), y + 0.4 * Math.sin(angle)].map((metres) =>
        Number(metres.toFixed(3)),
      );
    });
  return { map: { size: [5 * columns + 3, 5 * rows + 3], walls: trunks.map(outline) }, trunks };
}

/** Ten a side under fog, four to a room, who never fall. People play team `a`, and tactics `b`. */
export function foggedFight(ruleset, from) {
  const { map, centres } = dungeon(1);
  const combatants = Array.from({ length: 20 }, (_, index) => {
    const [x, y] = centres[Math.floor(index / 4) % centres.length];
    const isParty = index % 2 === 0;
    const at = [x + (isParty ? -1.5 : 1.5), y + (index % 4 < 2 ? -1 : 1)];
    const [team, control] = isParty ? ['a', 'person'] : ['b', 'tactic'];
    return { id: `c${index}`, from, team, control, at, hp: 100_000 };
  });
  return { ruleset, seed: 1, map: { ...map, fog: true }, combatants };
}
