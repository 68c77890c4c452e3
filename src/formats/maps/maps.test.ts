import { expect, test } from 'vitest';
import { countSegments } from '../../space/map.js';
import { readPicture } from '../pictures/picture.js';
import { readUniversalVtt } from './universal-vtt.js';

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const digits = (value, count) => value.toString(16).padStart(count, '0');
/** Only the headers, which are all that is judged. */
const png = (width, height) =>
  hex(`89504e470d0a1a0a 0000000d 49484452 ${digits(width, 8)} ${digits(height, 8)} 0806000000`);
const JPEG = hex('ffd8 ffc0 0011 08 0002 0003 03 011100 021100 031100');
const WEBP = hex('52494646 16000000 57454250 56503858 0a000000 00000000 020000 010000');

const points = (...numbers) =>
  numbers.flatMap((x, index) => (index % 2 ? [] : [{ x, y: numbers[index + 1] }]));
const RESOLUTION = { map_origin: { x: 100, y: 50 }, map_size: { x: 10, y: 8 } };
const textOf = (parts) => JSON.stringify({ format: 0.2, resolution: RESOLUTION, ...parts });
const read = (parts, metres) => readUniversalVtt(Buffer.from(textOf(parts)), metres);
const wallsOf = (...lines) => read({ line_of_sight: lines }, 1).map.walls.map((line) => line.flat());

function faultOf(attempt) {
  try {
    attempt();
  } catch ({ problems: [{ code, params }] }) {
    return [code, params?.field].filter(Boolean).join(' ');
  }
}

test('squares from the top become metres from the bottom, less the origin', () => {
  const { map, picture } = read({
    line_of_sight: [points(102, 50, 102, 54)],
    objects_line_of_sight: [points(104, 51, 106, 51)],
    portals: [
      { bounds: points(0, 0, 1, 0), closed: true },
      { bounds: points(102, 54, 102, 55), closed: true },
      { bounds: points(102, 56, 102, 58), closed: false },
    ],
    image: png(40, 32).toString('base64'),
  });
  expect(map.size).toEqual([15, 12]);
  expect(map.walls.map((line) => line.flat())).toEqual([
    [3, 12, 3, 6],
    [6, 10.5, 9, 10.5],
  ]);
  expect(map.doors.map((door) => ({ ...door, line: door.line.flat() }))).toEqual([
    { id: 'door-1', line: [3, 6, 3, 4.5], open: false, locked: false },
    { id: 'door-2', line: [3, 3, 3, 0], open: true, locked: false },
  ]);
  expect(picture).toEqual({
    bytes: new Uint8Array(png(40, 32)),
    mediaType: 'image/png',
    width: 40,
    height: 32,
  });
});

test('a file with no picture, a byte order mark and Windows line ends is read', () => {
  const { map, picture } = readUniversalVtt(Buffer.from(`\uFEFF${textOf({ image: '' })}\r\n`), 2);
  expect([map.size, picture]).toEqual([[20, 16], undefined]);
});

test('only what lies on the picture is kept', () => {
  expect(wallsOf(points(95, 52, 105, 52, 105, 70, 108, 70, 108, 57), points(0, 0, 5, 5))).toEqual([
    [0, 6, 5, 6, 5, 0],
    [8, 0, 8, 1],
  ]);
});

test('lone and repeated points go, and a wall in many pieces becomes one', () => {
  const pieces = [points(101, 51, 101, 51, 102, 51.01), points(102, 51.01, 103, 51)];
  expect(wallsOf([], points(105, 55), points(106, 56, 106, 56), ...pieces)).toEqual([[1, 7, 3, 7]]);
});

test('a round pillar stays closed with far fewer sides, and a joint stays where it is', () => {
  const circle = Array.from({ length: 361 }, (_, degrees) => ({
    x: 105 + Math.cos((degrees * Math.PI) / 180),
    y: 54 + Math.sin((degrees * Math.PI) / 180),
  }));
  const { map } = read({ line_of_sight: [circle] }, 1);
  // A chord over an eighth of a circle strays 7.6 cm from it, and over a sixteenth, 1.9 cm.
  expect(countSegments(map)).toBe(16);
  expect(map.walls[0].at(-1)).toEqual(map.walls[0][0]);
  expect(wallsOf(points(101, 51, 102, 51.01, 103, 51), points(102, 51.01, 102, 55))[0]).toEqual([
    1, 7, 2, 6.99, 3, 7,
  ]);
});

test('portals stacked on one opening are one door, and the others keep their ids', () => {
  const portal = (closed, from, to) => ({ closed, bounds: points(104, 50 + from, 104, 50 + to) });
  const doorsOf = (...portals) =>
    read({ portals }, 1).map.doors.map(({ id, line, open }) => `${id} ${line} ${open ? 'open' : 'shut'}`);
  expect(doorsOf(portal(true, 1, 2), portal(true, 2.25, 1), portal(false, 5, 6))).toEqual([
    'door-1 4,7,4,5.75 shut',
    'door-3 4,3,4,2 open',
  ]);
  // A frame round the two leaves of a double door.
  expect(doorsOf(portal(false, 0.95, 3.05), portal(true, 1, 2), portal(true, 2, 3))).toEqual([
    'door-2 4,7,4,6 shut',
    'door-3 4,6,4,5 shut',
  ]);
});

test('a picture that is only named, and walls that all miss the picture, are warned of', () => {
  const wall = points(102, 50, 102, 54);
  for (const image of ['maps/hall.webp', 'C:\\Mapas\\Salón 2.PNG', 'https://example.test/hall.png?v=2']) {
    const { map, picture, warnings } = read({ line_of_sight: [wall], image });
    expect([map.walls.length, picture]).toEqual([1, undefined]);
    expect(warnings).toMatchObject([{ code: 'map-picture-apart', params: { picture: image } }]);
  }
  const codesFor = (...lines) => read({ line_of_sight: lines }).warnings.map(({ code }) => code);
  const outside = points(2, 0, 2, 4);
  expect([codesFor(outside), codesFor(outside, wall), codesFor()]).toEqual([['map-walls-outside'], [], []]);
});

const zigzag = (count) =>
  Array.from({ length: count + 1 }, (_, step) => ({ x: 101 + step / 1000, y: 51 + (step % 2) }));

test.each([
  ['', 'map-not-vtt'],
  ['{"asalto": 1}', 'map-not-vtt'],
  [textOf({ image: 'AAAAAAAA' }).slice(0, -5), 'map-cut-short'],
  ['{"resolution": oops}', 'map-not-json'],
  [textOf({ resolution: {} }), 'map-needs-point resolution.map_size'],
  [textOf({ resolution: { map_size: { x: 0, y: 5 } } }), 'map-size'],
  [textOf({ line_of_sight: 3 }), 'map-needs-list line_of_sight'],
  [textOf({ line_of_sight: [[], points(1, 1, 2, null)] }), 'map-needs-point line_of_sight[1][1]'],
  [textOf({ portals: [null] }), 'map-needs-list portals[0].bounds'],
  [textOf({ portals: [{ bounds: points(1, 1) }] }), 'map-needs-point portals[0].bounds[1]'],
  [textOf({ image: '¿?' }), 'map-picture-damaged'],
  [textOf({ image: btoa('<svg/>') }), 'picture-kind'],
])('a damaged file names its cause (%#)', (text, fault) => {
  expect(faultOf(() => readUniversalVtt(Buffer.from(text)))).toBe(fault);
});

test('the limits are 5,000 segments, 100 MB and 16,384 pixels a side', () => {
  expect(countSegments(read({ line_of_sight: [zigzag(5000)] }, 100).map)).toBe(5000);
  expect(faultOf(() => read({ line_of_sight: [zigzag(5001)] }, 100))).toBe('map-too-many-segments');
  const huge = new Uint8Array(100 * 1024 * 1024 + 1);
  expect(faultOf(() => readUniversalVtt(huge))).toBe('map-too-large');
  expect(faultOf(() => readPicture(huge))).toBe('picture-too-large');
  expect(readPicture(png(16_384, 1)).width).toBe(16_384);
  expect(faultOf(() => readPicture(png(1, 16_385)))).toBe('picture-too-wide');
});

test('a picture is judged by its content', () => {
  expect([png(3, 2), JPEG, WEBP].map(readPicture)).toMatchObject(
    ['png', 'jpeg', 'webp'].map((kind) => ({ mediaType: `image/${kind}`, width: 3, height: 2 })),
  );
  const cutShort = [png(3, 2), JPEG, WEBP].flatMap((bytes) =>
    [0, 3, 9].map((length) => bytes.subarray(0, length)),
  );
  for (const bytes of [hex('474946383961 0300 0200 000000'), png(0, 2), ...cutShort])
    expect(faultOf(() => readPicture(bytes))).toBe('picture-kind');
});
