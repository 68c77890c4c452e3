import {
  choice,
  decimal,
  flag,
  ID,
  list,
  metres,
  POINT,
  record,
  required,
  text,
  type Values,
} from '../../schema/fields.js';
import { PICTURE } from '../../schema/pictures.js';
import { type Path, type Problem, problem } from '../../schema/problem.js';
import {
  type BattleMap,
  countSegments,
  MAP_SETTINGS,
  MOST_SEGMENTS,
  USUAL_SETTING,
} from '../../space/map.js';

export const SHORTEST_SIDE = 1;
export const LONGEST_SIDE = 10_000;
const MOST_LABELS = 500;

const LINE = list(POINT, MOST_SEGMENTS + 1);
const LINES = list(LINE, MOST_SEGMENTS);
export const DRAWN_DOOR_FIELDS = { id: ID, line: LINE, open: flag(false), locked: flag(false) };
const DOOR = record({ ...DRAWN_DOOR_FIELDS, line: required(LINE) });
const AREA = record({
  kind: required(choice(['impassable', 'raised'])),
  outline: required(LINE),
  height: decimal(0.1, LONGEST_SIDE),
});

export const MAP_FIELDS = {
  size: required(POINT),
  image: PICTURE,
  setting: choice(MAP_SETTINGS, USUAL_SETTING),
  walls: LINES,
  doors: list(DOOR, MOST_SEGMENTS),
  windows: LINES,
  cover: LINES,
  areas: list(AREA, MOST_SEGMENTS),
  labels: list(record({ text: required(text(60)), at: required(POINT) }), MOST_LABELS),
  wallHeight: metres(undefined, 0.1),
  fog: flag(false),
  spread: flag(false),
};

/** A map as a file or a ruling writes it, once each field has been validated. A `BattleMap` is one too. */
export type WrittenMap = Values<typeof MAP_FIELDS>;

/** The map with every list there and every door named. It may only be played on if `mapFaults` finds nothing. */
export function battleMapOf(written: WrittenMap): BattleMap {
  const { walls = [], doors = [], windows = [], cover = [], areas = [], labels = [], ...rest } = written;
  const taken = new Set(doors.map(({ id }) => id));
  let number = 0;
  const freeId = (): string => (taken.has(`door-${++number}`) ? freeId() : `door-${number}`);
  return {
    ...rest,
    walls,
    doors: doors.map(
      ({ id = freeId(), line: [start = [0, 0], end = start], open = false, locked = false }) => ({
        id,
        line: [start, end],
        open,
        locked,
      }),
    ),
    windows,
    cover,
    areas: areas.map(({ kind, outline, height = 0 }) =>
      kind === 'raised' ? { kind, outline, height } : { kind, outline },
    ),
    labels,
  };
}

/** The map without what would be filled in again. */
export function writtenMapOf(map: BattleMap): WrittenMap {
  const doors = map.doors.map(({ open, locked, ...door }) => ({
    ...door,
    ...(open && { open }),
    ...(locked && { locked }),
  }));
  const said = Object.entries({ ...map, doors }).filter(
    ([, value]) => !Array.isArray(value) || value.length > 0,
  );
  return { size: map.size, ...Object.fromEntries(said) };
}

/** The faults that no single field shows, each with its place in the map. */
export function mapFaults(written: WrittenMap): Problem[] {
  const faults: Problem[] = [];
  const [width, height] = written.size;
  if (written.size.some((side) => side < SHORTEST_SIDE || side > LONGEST_SIDE))
    faults.push(problem('map-side', { min: SHORTEST_SIDE, max: LONGEST_SIDE }, ['size']));
  if (countSegments(battleMapOf(written)) > MOST_SEGMENTS)
    return [...faults, problem('map-too-many-lines', { max: MOST_SEGMENTS }, [])];
  const check = (points: readonly (readonly number[])[], least: number, path: Path) => {
    if (new Set(points.map(String)).size < least)
      faults.push(problem('map-few-points', { min: least }, path));
    // Drawings may run past the edge, but not so far that the rest is a speck.
    else if (
      points.some(([x = 0, y = 0]) => Math.abs(x - width / 2) > width || Math.abs(y - height / 2) > height)
    )
      faults.push(problem('off-the-map', { width, height }, path));
  };
  for (const key of ['walls', 'windows', 'cover'] as const)
    for (const [index, line] of (written[key] ?? []).entries()) check(line, 2, [key, index]);
  const ids = new Set<string | undefined>();
  for (const [index, { id, line }] of (written.doors ?? []).entries()) {
    if (line.length > 2) faults.push(problem('door-two-ends', {}, ['doors', index, 'line']));
    else check(line, 2, ['doors', index, 'line']);
    if (id !== undefined && ids.has(id)) faults.push(problem('door-twice', { id }, ['doors', index, 'id']));
    ids.add(id);
  }
  for (const [index, area] of (written.areas ?? []).entries()) {
    check(area.outline, 3, ['areas', index, 'outline']);
    if ((area.kind === 'raised') !== (area.height !== undefined))
      faults.push(problem('area-height', {}, ['areas', index, 'height']));
  }
  return faults;
}
