import { battleMapOf, MAP_FIELDS, mapFaults } from '../../engine/battlefield/map-fields.js';
import type { BattleMap } from '../../space/map.js';
import { Reader } from '../reading/reader.js';

/** A draft's map, unless it has none that can be drawn. */
export function mapIn(written: unknown): BattleMap | undefined {
  const reader = new Reader();
  const read = written === undefined ? undefined : reader.record(MAP_FIELDS, written, []);
  const map = reader.faults === 0 && read?.size ? battleMapOf({ ...read, size: read.size }) : undefined;
  return map && mapFaults(map).length === 0 ? map : undefined;
}
