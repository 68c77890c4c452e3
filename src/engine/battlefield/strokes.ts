/** B4: an edit to a map is what was drawn and erased, so whatever else has changed on it meanwhile is kept. */

import { addCount } from '../../collections/maps.js';
import { decimal, flag, ID, list, POINT, record, required, type Values } from '../../schema/fields.js';
import { type BattleMap, type Door, MOST_SEGMENTS } from '../../space/map.js';
import { scaledMap } from '../../space/scale.js';
import { DRAWN_DOOR_FIELDS, LONGEST_SIDE, MAP_FIELDS, type WrittenMap } from './map-fields.js';

const { walls, windows, cover, areas, labels } = MAP_FIELDS;
/** These have no ids: each is known by its points. */
const LAYERS = { walls, windows, cover, areas, labels };

export const STROKE_FIELDS = {
  /** Of the map that they were drawn on. */
  size: POINT,
  scale: decimal(1 / LONGEST_SIDE, LONGEST_SIDE),
  erase: record({ ...LAYERS, doors: list(ID, MOST_SEGMENTS), image: flag(), wallHeight: flag() }),
  draw: record({ ...MAP_FIELDS, size: POINT }),
  /** Changes to the doors that are there. */
  doors: list(record({ door: required(ID), ...DRAWN_DOOR_FIELDS }), MOST_SEGMENTS),
};

export type Strokes = Values<typeof STROKE_FIELDS>;

const textOf = (piece: unknown): string => JSON.stringify(piece, ['kind', 'outline', 'height', 'text', 'at']);

/** Each of the `others` takes away one piece that is like it. */
function less<Piece>(pieces: readonly Piece[], others: readonly unknown[] = []): Piece[] {
  const left = new Map<string, number>();
  for (const text of others.map(textOf)) addCount(left, text);
  return pieces.filter((piece) => addCount(left, textOf(piece), -1) < 0);
}

const layersLess = (map: BattleMap, other: Strokes['erase'] | BattleMap) => ({
  walls: less(map.walls, other?.walls),
  windows: less(map.windows, other?.windows),
  cover: less(map.cover, other?.cover),
  areas: less(map.areas, other?.areas),
  labels: less(map.labels, other?.labels),
});

/** It is scaled first. What is to be erased or changed and is no longer there is passed over. */
export function withStrokes(
  standing: BattleMap,
  { scale, erase = {}, draw = {}, doors = [] }: Strokes,
): WrittenMap {
  const map = scale === undefined ? standing : scaledMap(standing, scale);
  const { image, wallHeight, ...rest } = map;
  const kept = layersLess(map, erase);
  const erased = new Set(erase.doors);
  const changes = new Map(doors.map(({ door, ...change }) => [door, change]));
  const keptDoors = map.doors
    .filter(({ id }) => !erased.has(id))
    .map((door) => ({ ...door, ...changes.get(door.id) }));
  const taken = new Set<string | undefined>(keptDoors.map(({ id }) => id));
  // A new door whose id has been taken meanwhile gets another.
  const newDoors = (draw.doors ?? []).map(({ id, ...door }) => (taken.has(id) ? door : { id, ...door }));
  return {
    ...rest,
    ...(image !== undefined && !erase.image && { image }),
    ...(wallHeight !== undefined && !erase.wallHeight && { wallHeight }),
    ...draw,
    walls: [...kept.walls, ...(draw.walls ?? [])],
    windows: [...kept.windows, ...(draw.windows ?? [])],
    cover: [...kept.cover, ...(draw.cover ?? [])],
    areas: [...kept.areas, ...(draw.areas ?? [])],
    labels: [...kept.labels, ...(draw.labels ?? [])],
    doors: [...keptDoors, ...newDoors],
  };
}

/** A door is the same one if it has its id, or else if it is in its place, renamed. */
function doorsBetween(before: readonly Door[], after: readonly Door[]) {
  const byId = new Map(before.map((door) => [door.id, door]));
  const ids = new Set(after.map(({ id }) => id));
  const gone = new Set(before.filter(({ id }) => !ids.has(id)));
  const byLine = new Map([...gone].map((door) => [`${door.line}`, door]));
  const added: Door[] = [];
  const changed = after.flatMap((door) => {
    const { id, line, open, locked } = door;
    const old = byId.get(id) ?? byLine.get(`${line}`);
    if (!old || (old.id !== id && !gone.delete(old))) {
      added.push(door);
      return [];
    }
    const change = {
      ...(id !== old.id && { id }),
      ...(`${line}` !== `${old.line}` && { line }),
      ...((open !== old.open || locked !== old.locked) && { open, locked }),
    };
    return Object.keys(change).length > 0 ? { door: old.id, ...change } : [];
  });
  return { added, changed, erased: [...gone].map(({ id }) => id) };
}

/** Without the keys that hold nothing. */
function terse<T extends object>(whole: T): Partial<T> {
  const said: Partial<T> = { ...whole };
  for (const [key, value] of Object.entries(whole))
    if (value === undefined || (typeof value === 'object' && Object.keys(value).length === 0))
      Reflect.deleteProperty(said, key);
  return said;
}

/** The strokes that make `after` of a map, which on the way was made `scale` times as large. */
export function strokesBetween(original: BattleMap, after: BattleMap, scale?: number): Strokes {
  const before = scale === undefined ? original : scaledMap(original, scale);
  const doors = doorsBetween(before.doors, after.doors);
  const changed = <Key extends keyof BattleMap>(key: Key) =>
    `${after[key]}` === `${before[key]}` ? undefined : after[key];
  const removed = (key: keyof BattleMap) =>
    (before[key] !== undefined && after[key] === undefined) || undefined;
  return terse({
    scale,
    erase: terse({
      ...layersLess(before, after),
      doors: doors.erased,
      image: removed('image'),
      wallHeight: removed('wallHeight'),
    }),
    draw: terse({
      ...layersLess(after, before),
      doors: doors.added,
      size: changed('size'),
      image: changed('image'),
      setting: changed('setting'),
      wallHeight: changed('wallHeight'),
      fog: changed('fog'),
    }),
    doors: doors.changed,
  });
}
