import { expect, test } from 'vitest';
import { MAX_MESSAGE_BYTES } from '../../host/session/channels/channel.js';
import { emptyMap, MOST_SEGMENTS, withDoors } from '../../space/map.js';
import { scaledMap } from '../../space/scale.js';
import { HORSE, plusFile, salvajeFile } from '../../testing/casts.js';
import { Scene } from '../../testing/scene.js';
import { battleMapOf } from './map-fields.js';
import { strokesBetween, withStrokes } from './strokes.js';

const upright = (x, from = 0, to = 5) => [from, to].map((y) => [x, y]);
const door = (id, x) => ({ id, line: upright(x, 5, 7), open: false, locked: false });
const HALL = {
  ...emptyMap([40, 20]),
  walls: [upright(10), upright(20), upright(20)],
  doors: [door('door-1', 10), door('door-2', 20), door('door-3', 30)],
  labels: [{ text: 'Hall', at: [2, 2] }],
  image: 'a'.repeat(64),
  wallHeight: 4,
};
const applied = (map, strokes) => battleMapOf(withStrokes(map, strokes));

test('the strokes between two maps make the one of the other', () => {
  const after = {
    ...emptyMap([50, 20]),
    walls: [upright(20), upright(25)],
    doors: [{ ...door('door-2', 25), locked: true }, door('door-3', 10), door('door-4', 35)],
    areas: [{ kind: 'raised', outline: [...upright(1), [3, 3]], height: 2 }],
    fog: true,
    setting: 'ship',
  };
  for (const scale of [undefined, 1.37])
    expect(applied(HALL, strokesBetween(HALL, after, scale))).toEqual(after);
  expect(strokesBetween(HALL, { ...HALL })).toEqual({});
});

test('what changed meanwhile is kept: an open door, though it is moved or renamed, and what another window drew', () => {
  const drawn = {
    ...HALL,
    doors: [door('hatch', 10), door('door-2', 21), HALL.doors[2], door('door-4', 35)],
  };
  const opened = withDoors(HALL, ['door-1', 'door-2'], { open: true });
  const meanwhile = { ...opened, cover: [upright(3)], doors: [...opened.doors, door('door-4', 38)] };
  const { doors, cover } = applied(meanwhile, strokesBetween(HALL, drawn));
  expect(cover).toEqual([upright(3)]);
  expect(doors.map(({ id, line, open }) => [id, line[0][0], open])).toEqual([
    ['hatch', 10, true],
    ['door-2', 21, true],
    ['door-3', 30, false],
    ['door-4', 38, false],
    ['door-1', 35, false],
  ]);
});

test('the largest map can be erased and another drawn in one message', () => {
  const full = (x) => ({
    ...emptyMap([9999, 9999]),
    walls: Array.from({ length: MOST_SEGMENTS }, (_, at) => upright(x + at, 1000.125, 1001.125)),
  });
  const strokes = strokesBetween(full(1000.125), scaledMap(full(1000.375), 0.999), 0.999);
  expect(strokes.erase.walls).toHaveLength(MOST_SEGMENTS);
  expect(JSON.stringify(strokes).length).toBeLessThan(MAX_MESSAGE_BYTES.master);
});

const DOUBLE = { do: 'map', strokes: { scale: 2 } };
const onMap = (file, more) => new Scene({ ...file, map: { size: [40, 20] }, ...more });

test('a scale takes along the goals, and the end of a move that is declared', () => {
  const file = salvajeFile({ a: { at: [2, 2] }, b: { at: [30, 2] } });
  const objectives = [{ team: file.combatants[0].team, reach: [30, 15], within: 3 }];
  const played = onMap(file, { objectives })
    .play({ do: 'move', to: [3, 2] })
    .rule(DOUBLE)
    .play('pass');
  expect(played.fight.state.objectives).toMatchObject([{ reach: [60, 30], within: 3 }]);
  expect(played.who('a')).toMatchObject({ x: 6, y: 4 });
});

test('a scale takes along a mount that waits', () => {
  const played = onMap(plusFile({ a: { at: [2, 3], mount: HORSE, mounted: false }, b: { at: [30, 2] } }));
  expect(played.rule(DOUBLE).who('a').status.mountAt).toMatchObject({ x: 4, y: 6 });
});
