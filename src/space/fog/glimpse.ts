/** B8: exactly what one look shows of a map. */

import { cached, Memo } from '../../collections/memo.js';
import { type Battlefield, battlefieldOf } from '../battlefield.js';
import type { Place } from '../distance.js';
import type { Layout } from '../layout.js';
import type { BattleMap } from '../map.js';
import { viewFrom } from '../polygons.js';
import { placeAt } from '../routes.js';
import {
  angleTo,
  between,
  type Position,
  type Segment,
  segmentsOf,
  segmentsRound,
  span,
  verticesOf,
} from '../segments.js';
import { Cells, type Run } from './cells.js';
import { joined, SLIVER, type Stretch } from './stretches.js';

/** A segment of something drawn. `of` is its door's or its area's place in the map's list. */
export interface Stroke extends Segment {
  readonly layer: 'walls' | 'windows' | 'cover' | 'doors' | 'areas';
  readonly of: number;
}

export interface Glimpse {
  readonly ground: readonly Run[];
  /** By the stroke's place in `strokesOf`. */
  readonly stretches: ReadonlyMap<number, readonly Stretch[]>;
}

const MOST_GLIMPSES = 1000;

const drawn = cached((_: Layout): { strokes?: Stroke[]; glimpses: Memo<string, Glimpse> } => ({
  glimpses: new Memo(MOST_GLIMPSES),
}));

const screenEnds = cached(({ screens }: Layout) => verticesOf(screens.segments));

/** The walls are the layout's, with their hairline cracks filled: a filling can hide the wall behind it. */
export function strokesOf(map: BattleMap): readonly Stroke[] {
  const { layout } = battlefieldOf(map);
  const strokes = (layer: Stroke['layer'], segments: readonly Segment[], of = -1) =>
    segments.map((segment) => ({ ...segment, layer, of }));
  const kept = drawn(layout);
  kept.strokes ??= [
    ...strokes(
      'walls',
      layout.screens.segments.filter(({ kind }) => kind === 'wall'),
    ),
    ...strokes('cover', layout.cover.segments),
    ...map.windows.flatMap((line) => strokes('windows', segmentsOf(line, 'window'))),
    ...map.doors.flatMap(({ line }, of) => strokes('doors', segmentsOf(line, 'door'), of)),
    ...map.areas.flatMap(({ kind, outline }, of) => strokes('areas', segmentsRound(outline, kind), of)),
  ];
  return kept.strokes;
}

/** A spot is looked at from just in front, or a wall would hide itself. */
export function seesSpot(field: Battlefield, eye: Place, spot: Position, altitude = 0): boolean {
  const near = between(spot, eye, Math.min(1, SLIVER / span(eye, spot)));
  const [width, height] = field.map.size;
  const isOnMap = near.x >= 0 && near.y >= 0 && near.x <= width && near.y <= height;
  return isOnMap && field.sees(eye, placeAt(near, altitude));
}

function firstFrom(sorted: readonly number[], least: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? least) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Below the walls' tops, a segment goes into shadow only on the ray past some corner in sight. */
function shadowEdges(field: Battlefield, eye: Place): (segment: Segment) => number[] {
  const once = screenEnds(field.layout)
    .filter((corner) => field.sees(eye, placeAt(between(eye, corner, 0.999), 0)))
    .map((corner) => angleTo(eye, corner))
    .sort((a, b) => a - b);
  const angles = [...once, ...once.map((angle) => angle + 2 * Math.PI)];
  return ({ start, end }) => {
    const [a, b] = [angleTo(eye, start), angleTo(eye, end)];
    const [low, high] = [Math.min(a, b), Math.max(a, b)];
    const [first, last] = high - low > Math.PI ? [high, low + 2 * Math.PI] : [low, high];
    return angles.slice(firstFrom(angles, first), firstFrom(angles, last)).map((angle) => {
      const side = ({ x, y }: Position) => Math.cos(angle) * (y - eye.y) - Math.sin(angle) * (x - eye.x);
      return side(start) / (side(start) - side(end));
    });
  };
}

/** From above, what lies on the ground is judged a cell at a time. */
function cellEdges({ side }: Cells, { start, end }: Segment): number[] {
  const axis = Math.abs(end.x - start.x) > Math.abs(end.y - start.y) ? 'x' : 'y';
  const first = Math.ceil(Math.min(start[axis], end[axis]) / side);
  return Array.from(
    { length: Math.ceil(Math.abs(end[axis] - start[axis]) / side) },
    (_, step) => ((first + step) * side - start[axis]) / (end[axis] - start[axis]),
  );
}

function look(map: BattleMap, eye: Place): Glimpse {
  const field = battlefieldOf(map);
  const cells = new Cells(map.size);
  const isAbove = eye.altitude > field.wallHeight;
  const edgesOn = isAbove ? (segment: Segment) => cellEdges(cells, segment) : shadowEdges(field, eye);
  const stretches = new Map<number, Stretch[]>();
  for (const [index, stroke] of strokesOf(map).entries()) {
    const { start, end, layer } = stroke;
    const top = isAbove && layer !== 'cover' && layer !== 'areas' ? field.wallHeight : 0;
    const crossed = field.layout.screens.crossings(start, end).map(({ share }) => share);
    const cuts = [...edgesOn(stroke), ...crossed].filter((share) => share > 0 && share < 1);
    const seen: Stretch[] = [];
    let from = 0;
    for (const to of [...cuts.sort((a, b) => a - b), 1]) {
      if (seesSpot(field, eye, between(start, end, (from + to) / 2), top)) seen.push([from, to]);
      from = to;
    }
    const whole = seen.length > 0 ? joined(stroke, seen) : seen;
    if (whole.length > 0) stretches.set(index, whole);
  }
  return { ground: cells.inSight(viewFrom(map, eye)), stretches };
}

const doorsKey = cached(
  ({ wallHeight, doors }: BattleMap) => `${wallHeight} ${doors.map(({ open }) => +open).join('')}`,
);

/** Kept, since every seat of a team takes the same looks, and takes them again after an undo. */
export function glimpseOf(map: BattleMap, eye: Place): Glimpse {
  const { glimpses } = drawn(battlefieldOf(map).layout);
  const key = `${eye.x} ${eye.y} ${eye.altitude} ${doorsKey(map)}`;
  return glimpses.get(key) ?? glimpses.keep(key, look(map, eye));
}
