/** Universal VTT (.dd2vtt, .df2vtt, .uvtt): JSON whose points are in squares, with y growing downward. */
import { sumOf } from '../../collections/numbers.js';
import { LONGEST_SIDE, SHORTEST_SIDE } from '../../engine/battlefield/map-fields.js';
import { type Problem, problem, refuse } from '../../schema/problem.js';
import type { Point } from '../../space/distance.js';
import {
  type BattleMap,
  countSegments,
  type Door,
  emptyMap,
  MOST_SEGMENTS,
  type Size,
} from '../../space/map.js';
import { toMillimetre } from '../../space/scale.js';
import { fromBase64 } from '../pictures/carried.js';
import { MOST_MAP_BYTES, MOST_MAP_MEGABYTES, type Picture, readPicture } from '../pictures/picture.js';
import { clipped, clippedLines, simplified } from './outlines.js';
import { unstacked } from './portals.js';

const METRES_PER_SQUARE = 1.5;
/** Far more than any drawing that simplifies to the limit; it spares the work on one that cannot. */
const MOST_DRAWN_POINTS = 100 * MOST_SEGMENTS;
/** Base64 has no full stop. */
const FILE_NAME = /^(?!data:).{0,1000}\.\w.{0,1000}$/;

interface ImportedMap {
  readonly map: BattleMap;
  /** Undefined when the file has only walls. */
  readonly picture: Picture | undefined;
  /** What the file has that could not be taken. */
  readonly warnings: readonly Problem[];
}

const member = (value: unknown, key: string): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;

function parse(bytes: Uint8Array): unknown {
  const text = new TextDecoder().decode(bytes).trim();
  if (!text.startsWith('{')) refuse('map-not-vtt');
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.endsWith('}')) refuse('map-cut-short');
    return refuse('map-not-json', { reason: error instanceof Error ? error.message : '' });
  }
}

function pointIn(value: unknown, field: string): Point {
  const [x, y] = [member(value, 'x'), member(value, 'y')];
  const isPoint = typeof x === 'number' && typeof y === 'number' && Number.isFinite(x + y);
  return isPoint ? [x, y] : refuse('map-needs-point', { field });
}

function listIn(value: unknown, field: string): unknown[] {
  return Array.isArray(value) ? value : refuse('map-needs-list', { field });
}

/** The map's size, and how to read one of its points in metres. */
function frameOf(resolution: unknown, metresPerSquare: number) {
  const [columns, rows] = pointIn(member(resolution, 'map_size'), 'resolution.map_size');
  const [left, top] = pointIn(member(resolution, 'map_origin') ?? { x: 0, y: 0 }, 'resolution.map_origin');
  const metres = (squares: number) => toMillimetre(squares * metresPerSquare);
  const size: Size = [metres(columns), metres(rows)];
  if (!size.every((side) => side >= SHORTEST_SIDE && side <= LONGEST_SIDE))
    refuse('map-size', { width: size[0], height: size[1], min: SHORTEST_SIDE, max: LONGEST_SIDE });
  const place = (value: unknown, field: string): Point => {
    const [x, y] = pointIn(value, field);
    return [metres(x - left), metres(rows - (y - top))];
  };
  return { size, place };
}

type Frame = ReturnType<typeof frameOf>;

const refuseSegments = (): never => refuse('map-too-many-segments', { max: MOST_SEGMENTS });

function wallsIn(file: unknown, { place }: Frame) {
  const drawn = ['line_of_sight', 'objects_line_of_sight'].flatMap((key) =>
    listIn(member(file, key) ?? [], key).map((line, index) => {
      const field = `${key}[${index}]`;
      return { field, points: listIn(line, field) };
    }),
  );
  if (sumOf(drawn, ({ points }) => points.length) > MOST_DRAWN_POINTS) refuseSegments();
  return drawn.map(({ field, points }) => points.map((point, index) => place(point, `${field}[${index}]`)));
}

/** Some editors mean a window by a portal that is not closed, and others an open door; it is taken for a door. */
function doorsIn(file: unknown, { size, place }: Frame): Door[] {
  const portals = listIn(member(file, 'portals') ?? [], 'portals')
    .flatMap((portal, index) => {
      const field = `portals[${index}].bounds`;
      const [start, end] = listIn(member(portal, 'bounds'), field);
      const line = clipped(place(start, `${field}[0]`), place(end, `${field}[1]`), size);
      return line ? [{ line, open: member(portal, 'closed') === false }] : [];
    })
    .map((door, index) => ({ id: `door-${index + 1}`, ...door, locked: false }));
  return portals.length > MOST_SEGMENTS ? refuseSegments() : unstacked(portals);
}

function pictureOf(image: unknown): Picture | undefined {
  if (typeof image !== 'string') refuse('map-picture-damaged');
  return image === ''
    ? undefined
    : readPicture(fromBase64(image.replace(/^data:[\w/+-]*;base64,/, '')) ?? refuse('map-picture-damaged'));
}

export function readUniversalVtt(bytes: Uint8Array, metresPerSquare = METRES_PER_SQUARE): ImportedMap {
  if (bytes.length > MOST_MAP_BYTES) refuse('map-too-large', { max: MOST_MAP_MEGABYTES });
  const file = parse(bytes);
  const frame = frameOf(member(file, 'resolution') ?? refuse('map-not-vtt'), metresPerSquare);
  const doors = doorsIn(file, frame);
  const drawn = wallsIn(file, frame);
  const walls = simplified(
    clippedLines(drawn, frame.size),
    doors.map(({ line }) => line),
  );
  const map = { ...emptyMap(frame.size), walls, doors };
  if (countSegments(map) > MOST_SEGMENTS) refuseSegments();
  const warnings: Problem[] = [];
  if (walls.length === 0 && drawn.some((line) => line.length > 1))
    warnings.push(problem('map-walls-outside'));
  const image = member(file, 'image') ?? '';
  const isName = typeof image === 'string' && FILE_NAME.test(image);
  if (isName) warnings.push(problem('map-picture-apart', { picture: image }));
  return { map, picture: isName ? undefined : pictureOf(image), warnings };
}
