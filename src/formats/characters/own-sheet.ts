/** A sheet as its player has it: its name, statistics and gear, with no wear, and the gear by its id where it has one. */

import { addTo } from '../../collections/maps.js';
import { isSameValue, withKeys } from '../../collections/records.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { itemIn } from '../../engine/sheets/catalogue.js';
import { entrantOf } from '../../engine/sheets/entrants.js';
import { weaponIdOf } from '../../engine/sheets/weapons.js';
import { type Data, isData, recordsIn } from '../../schema/data.js';
import { type Field, type Fields, record } from '../../schema/fields.js';
import { tried } from '../../schema/problem.js';
import { byReference } from '../campaigns/references.js';
import type { Reader } from '../reading/reader.js';
import { type Kit, kitRuleset, mapGear, ownFields, unworn } from './kit.js';

/** Only the keys that differ. One that `after` lacks is taken away. */
export interface SheetChange {
  readonly before: Data;
  readonly after: Data;
}

const isEmpty = (value: unknown) =>
  value === undefined || (typeof value === 'object' && isSameValue(value, {}));

export function ownSheetOf(ruleset: Ruleset, written: Data): Data {
  const sheet = byReference(ruleset.sheetFields, unworn(ownFields(ruleset), written));
  return withKeys(sheet, (key) => !isEmpty(sheet[key]));
}

const nameOrId = ({ name, id }: Data) => String(name ?? id);

/**
 * Gear that is neither in this catalogue nor on a sheet that is `held` loses its id. With it, the campaign would give it
 * the numbers of an item of that id which the player does not know.
 */
export function withOwnGear(
  { sheetFields }: Ruleset,
  sheet: Data,
  held: readonly Data[],
  nameOf = nameOrId,
): Data {
  const heldIds = new Map<Field, unknown[]>();
  for (const holder of held)
    mapGear(sheetFields, holder, (item, field) => {
      addTo(heldIds, field, item.id);
      return item;
    });
  return mapGear(sheetFields, sheet, (item, field) => {
    const { id, ...own } = item;
    const isOffered = field.kind === 'record' && itemIn(field.catalogue ?? {}, String(id));
    return id === undefined || isOffered || heldIds.get(field)?.includes(id)
      ? item
      : { ...own, name: nameOf(item) };
  });
}

/** As much of it as can be read. Whatever keeps it from being played goes to `reader`. */
export function readOwnSheet(reader: Reader, kit: Kit, given: unknown, held: Data = {}): Data {
  const ruleset = kitRuleset(kit);
  const read = withOwnGear(ruleset, reader.record(ownFields(ruleset), given, []) ?? {}, [
    held,
    ...(kit.catalogue.combatants ?? []),
  ]);
  for (const fault of tried(() => entrantOf(ruleset, read, kit.rules)).problems ?? []) reader.report(fault);
  return ownSheetOf(ruleset, read);
}

export const changedKeys = ({ before, after }: SheetChange): string[] =>
  Object.keys({ ...before, ...after }).filter((key) => !isSameValue(before[key], after[key]));

export function changeBetween(before: Data, after: Data): SheetChange {
  const keys = changedKeys({ before, after });
  const isChanged = (key: string) => keys.includes(key);
  return { before: withKeys(before, isChanged), after: withKeys(after, isChanged) };
}

/** `now` with that change made, and all else as it is: also what has happened to it since. Keys that are `kept` do not change. */
export function withChange(
  fields: Fields,
  now: Data,
  change: SheetChange,
  kept: readonly string[] = [],
): Data {
  const called = (items: readonly Data[], id: string) =>
    items.find((item, at) => weaponIdOf(item, at) === id);

  function mergeItems(field: Field, held: Data[], before: Data[], after: Data[]): unknown[] {
    const proposed = after.flatMap((item, at) => {
      const inItsPlace = before[at];
      const isRenamed =
        inItsPlace && !item.id && !inItsPlace.id && !called(after, weaponIdOf(inItsPlace, at));
      const id = weaponIdOf(isRenamed && !called(before, weaponIdOf(item, at)) ? inItsPlace : item, at);
      const [was, is] = [called(before, id), called(held, id)];
      return is || was ? (merge(field, is, was, item) ?? []) : item;
    });
    const isAddedSince = (item: Data, at: number) =>
      ![before, after].some((list) => called(list, weaponIdOf(item, at)));
    return [...proposed, ...held.filter(isAddedSince)];
  }

  function merge(field: Field | undefined, held: unknown, before: unknown, after: unknown): unknown {
    if (isSameValue(before, after)) return held;
    if (field?.kind === 'list')
      return mergeItems(field.of, recordsIn(held), recordsIn(before), recordsIn(after));
    const [is = {}, was = {}, wanted = {}] = [held, before, after].map((each) => (isData(each) ? each : {}));
    const isSameThing = isData(held) && isData(after) && (field?.kind !== 'record' || held.id === after.id);
    if (!isSameThing && field?.kind !== 'map') return after;
    const inner = field?.kind === 'record' ? field.fields : {};
    const entries = Object.keys({ ...is, ...wanted }).map((key) => [
      key,
      kept.includes(key) && key in is ? is[key] : merge(inner[key], is[key], was[key], wanted[key]),
    ]);
    return Object.fromEntries(entries.filter(([, value]) => !isEmpty(value)));
  }

  const merged = merge(record(fields), now, change.before, {
    ...change.after,
    ...(now.id ? { id: now.id } : {}),
  });
  return isData(merged) ? merged : now;
}
