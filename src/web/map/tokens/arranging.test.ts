import { expect, test } from 'vitest';
import { emptyMap } from '../../../space/map.js';
import { elevationOf, SIDE_RADIUS } from '../elevation.js';
import { framing } from '../framing.js';
import { arrange } from './arranging.js';
import { placeCaptions } from './captions.js';

const PHONE = { width: 390, height: 290 };
const viewAt = (scale) => ({
  scale,
  frame: PHONE,
  toPixel: ({ x, y }) => ({ x: 195 + (x - 10) * scale, y: 145 - (y - 10) * scale }),
});
const token = (id, x, y, more) => ({ id: `${id}`, name: `${id}`, team: 0, x, y, ...more });
const pairsOf = (all) => all.flatMap((one, index) => all.slice(0, index).map((other) => [one, other]));

test.each([0.5, 8, 40, 200])(
  'at %d pixels a metre, those in a scrum are apart, in sight and 28 pixels wide',
  (scale) => {
    const count = scale > 8 ? 6 : 30;
    const scrum = Array.from({ length: count }, (_, id) =>
      token(id, 10 + (id % 3) / 10, 10, { altitude: id % 2 }),
    );
    const drawn = [...arrange(scrum, viewAt(scale)).values()];
    for (const [one, other] of pairsOf(drawn))
      expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeGreaterThan(one.radius + other.radius);
    for (const { x, y, radius } of drawn) {
      expect(radius).toBeGreaterThanOrEqual(14);
      expect(Math.min(x, y, PHONE.width - x, PHONE.height - y)).toBeGreaterThanOrEqual(radius);
    }
  },
);

test('a row keeps its order, the higher is drawn above, and the fallen push nobody', () => {
  const row = arrange([token('b', 10, 10), token('c', 10.5, 10), token('a', 9.5, 10)], viewAt(10));
  expect([...row.values()].sort((a, b) => a.x - b.x).map((each) => each.token.id)).toEqual(['a', 'b', 'c']);
  const stack = arrange([token('low', 10, 10), token('high', 10, 10, { altitude: 9 })], viewAt(10));
  expect(stack.get('high').y).toBeLessThan(stack.get('low').y - 20);
  const over = arrange([token('dead', 10, 10, { out: true }), token('alive', 10, 10)], viewAt(10));
  expect(over.get('alive')).toMatchObject({ x: 195, y: 145 });
});

test('nobody is drawn on the far side of a wall', () => {
  const map = { ...emptyMap([20, 20]), walls: [[0, 20].map((y) => [10, y])] };
  const scrum = Array.from({ length: 8 }, (_, id) => token(id, 9.8, 10));
  for (const { x } of arrange(scrum, viewAt(15), map).values()) expect(x).toBeLessThan(195);
});

test('a large creature has its size, and one out of sight is at the edge that it lies past', () => {
  const drawn = arrange([token('ogre', 10, 10, { size: 3 }), token('far', -90, 10)], viewAt(30), undefined, {
    x: 390,
    y: 0,
    halfWidth: 44,
    halfHeight: 130,
  });
  expect(drawn.get('ogre').radius).toBe(45);
  expect(drawn.get('far')).toMatchObject({ x: expect.closeTo(26), y: 145, away: 180 });
});

test('a caption goes where it covers nobody; with no room for the name, the height stays', () => {
  const column = [100, 134, 168].map((y) => ({ x: 200, y, radius: 14, lines: ['Ana'] }));
  const [top, middle, bottom] = placeCaptions(column, { width: 400, height: 400 });
  expect([top.y, middle.y, bottom.x]).toEqual([0, 0, 0]);
  expect(Math.min(top.x, middle.x, bottom.y)).toBeGreaterThan(14);
  const flyer = { x: 30, y: 30, radius: 14, lines: ['Jinete de grifo', '▲8 m'] };
  expect(placeCaptions([flyer], { width: 60, height: 200 })[0].lines).toEqual(['▲8 m']);
});

test('the view takes in everyone who can be read with the action, and leaves out the far', () => {
  const needed = [token('a', 0, 0), token('b', 4, 4)];
  const near = token('near', 8, 0);
  expect(framing({ needed, wanted: [near] }, PHONE).kept).toContain(near);
  const { scale, centre } = framing({ needed, wanted: [token('far', 200, 0), near] }, PHONE);
  expect(scale).toBeGreaterThanOrEqual(18);
  expect(Math.abs(centre.x - 4)).toBeLessThan(2);
});

test('from the side, flyers at one place part sideways and keep their heights in order', () => {
  const flyers = [8, 8, 9, 12, 14, 120].map((altitude) => ({ x: 200, altitude, aloft: true }));
  const { placed, levels } = elevationOf(flyers, { width: 390, height: 58 });
  for (const [one, other] of pairsOf(placed)) {
    expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeGreaterThanOrEqual(24);
    expect(Math.sign(other.y - one.y)).toBe(Math.sign(one.altitude - other.altitude));
  }
  expect(levels[0].metres).toBe(100);
});

test("on a phone's side view, a flock at one height neither overlaps nor leaves the frame", () => {
  const flock = Array(24).fill({ x: 200, altitude: 10, aloft: true });
  const { placed, shrink } = elevationOf(flock, { width: 360, height: 58 });
  for (const [one, other] of pairsOf(placed))
    expect(Math.abs(one.x - other.x)).toBeGreaterThanOrEqual(2 * SIDE_RADIUS * shrink);
  expect(placed.filter(({ x }) => x < 0 || x > 360)).toEqual([]);
});
