/** The `map` key of an encounter. */

import { placeFault } from '../../engine/battlefield/ground.js';
import {
  battleMapOf,
  MAP_FIELDS,
  mapFaults,
  type WrittenMap,
  writtenMapOf,
} from '../../engine/battlefield/map-fields.js';
import type { Entrant } from '../../engine/sheets/encounter.js';
import { decimal, POINT, text } from '../../schema/fields.js';
import { type Path, under } from '../../schema/problem.js';
import type { BattleMap } from '../../space/map.js';
import type { Reader } from '../reading/reader.js';

/** With a `file`, the size comes from it. */
export const MAP_KEY_FIELDS = {
  file: text(1000),
  metresPerSquare: decimal(0.01, 1000, 1.5),
  ...MAP_FIELDS,
  size: POINT,
};

/** Lines, doors and areas add to those of the file; a door with the id of one of them takes its place. */
function added(base: WrittenMap, more: Partial<WrittenMap>): WrittenMap {
  const replaced = new Set(more.doors?.map(({ id }) => id));
  return {
    ...base,
    ...more,
    walls: [...(base.walls ?? []), ...(more.walls ?? [])],
    doors: [...(base.doors ?? []).filter(({ id }) => !replaced.has(id)), ...(more.doors ?? [])],
  };
}

export function readMap(reader: Reader, value: unknown, path: Path): BattleMap | undefined {
  const before = reader.faults;
  const { file, metresPerSquare, ...own } = reader.record(MAP_KEY_FIELDS, value, path) ?? {};
  if (reader.faults > before) return undefined;
  if (file === undefined && metresPerSquare !== undefined)
    return reader.fail('scale-needs-file', {}, [...path, 'metresPerSquare']);
  const base =
    file === undefined
      ? undefined
      : reader.opened([...path, 'file'], (files) => files.map(file, metresPerSquare));
  const size = own.size ?? base?.size;
  if (reader.faults > before) return undefined;
  if (!size) return reader.fail('missing', { key: 'size' }, [...path, 'size']);
  // Apart first, so that a fault is placed among the lines that were typed.
  const typedFaults = mapFaults({ ...own, size });
  const whole = base ? added(writtenMapOf(base), own) : { ...own, size };
  const faults = base && typedFaults.length === 0 ? mapFaults(whole) : typedFaults;
  for (const fault of faults) reader.report(under(path, fault));
  return faults.length > 0 ? undefined : battleMapOf(whole);
}

/** B1: nobody starts outside the map, nor in an impassable area without flying. */
export function checkStart(reader: Reader, map: BattleMap, { at, altitude }: Entrant, path: Path): void {
  if (!at) return reader.fail('map-needs-at', {}, [...path, 'at']);
  const fault = placeFault(map, { x: at[0], y: at[1], altitude });
  if (fault) reader.report(under([...path, 'at'], fault));
}
