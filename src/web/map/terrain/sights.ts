import { getOrAdd } from '../../../collections/maps.js';
import { cached } from '../../../collections/memo.js';
import {
  type BattleMap,
  type Point,
  type Polyline,
  type SightArea,
  type Viewpoint,
  viewFrom,
} from '../../../space/index.js';

/** In metres. A known wall ends just where a shadow begins, and rounding would let a ray slip between the two. */
const OVERRUN = 0.002;

function beyond(end: Point, before: Point = end): Point {
  const share = OVERRUN / (Math.hypot(end[0] - before[0], end[1] - before[1]) || 1);
  return [end[0] + (end[0] - before[0]) * share, end[1] + (end[1] - before[1]) * share];
}

const lengthened = (line: Polyline): Polyline =>
  line.map((point, index) =>
    index === 0 ? beyond(point, line[1]) : index === line.length - 1 ? beyond(point, line[index - 1]) : point,
  );

const sealed = cached((map: BattleMap) => ({
  ...map,
  walls: map.walls.map(lengthened),
  doors: map.doors.map(({ line: [start, end], ...door }) => ({
    ...door,
    line: [beyond(start, end), beyond(end, start)] as const,
  })),
}));

/** B8: the ground that a viewpoint shows. Walls that are learnt later hide none of it, so it is worked out once. */
const known = new WeakMap<Viewpoint, SightArea>();

export function sightFrom(map: BattleMap, viewpoint: Viewpoint): SightArea {
  const { at, open } = viewpoint;
  const whole = sealed(map);
  return getOrAdd(known, viewpoint, () =>
    viewFrom({ ...whole, doors: whole.doors.map((door) => ({ ...door, open: open.includes(door.id) })) }, at),
  );
}
