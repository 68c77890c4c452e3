/** Two sets of changes to one piece of JSON, put together. */

import { isData, type Path } from '../../../schema/index.js';

const keysIn = (...records: object[]) => [...new Set(records.flatMap((record) => Object.keys(record)))];

/** The order of keys is no difference, and neither is a typed "5" against a stored 5. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
  if (isData(one) && isData(other)) return keysIn(one, other).every((key) => isSame(one[key], other[key]));
  return [one, other].every((value) => /string|number/.test(typeof value)) && `${one}` === `${other}`;
}

export interface Difference {
  readonly path: Path;
  readonly before: unknown;
  readonly after: unknown;
}

/** The smallest part that holds all that differs. */
export function differenceOf(before: unknown, after: unknown, path: Path = []): Difference {
  const parts: [string | number, unknown, unknown][] =
    isData(before) && isData(after)
      ? keysIn(before, after).map((key) => [key, before[key], after[key]])
      : Array.isArray(before) && Array.isArray(after) && before.length === after.length
        ? before.map((item, index) => [index, item, after[index]])
        : [];
  const [only, another] = parts.filter(([, one, other]) => !isSame(one, other));
  return only && !another ? differenceOf(only[1], only[2], [...path, only[0]]) : { path, before, after };
}

const isRecordList = (value: unknown): value is Record<string, unknown>[] =>
  Array.isArray(value) && value.every(isData);

/** Where each of `base` is in `list`, or -1: the one called the same or, after a renaming, the one in its place. */
function placesIn(list: readonly Record<string, unknown>[], base: typeof list): number[] {
  const labelOf = ({ member, id, name, from }: (typeof list)[number]) => member ?? id ?? name ?? from;
  const free = new Set(list.keys());
  const claim = (index = -1) => (free.delete(index) ? index : -1);
  return base
    .map((item) => claim([...free].find((index) => labelOf(list[index] ?? {}) === labelOf(item))))
    .map((place, index) => (place < 0 && list.length === base.length ? claim(index) : place));
}

/** `theirs`, with what `mine` changed in `base`. Where both changed one thing, `mine` stands and it `clashes`. */
export function merged<T>(base: T, mine: T, theirs: T): { value: T; clashes: boolean };
export function merged(...versions: [unknown, unknown, unknown]) {
  let clashes = false;

  function merge(base: unknown, mine: unknown, theirs: unknown): unknown {
    if (isSame(base, mine) || isSame(mine, theirs)) return theirs;
    if (isSame(base, theirs)) return mine;
    if (isData(mine) && isData(theirs)) {
      const common = isData(base) ? base : {};
      const entries = keysIn(theirs, mine).map((key) => [key, merge(common[key], mine[key], theirs[key])]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    const common = base ?? [];
    if (isRecordList(common) && isRecordList(mine) && isRecordList(theirs)) {
      const [inMine, inTheirs] = [placesIn(mine, common), placesIn(theirs, common)];
      const items: unknown[] = [...theirs];
      const revived = common.flatMap((item, index) => {
        const [my = -1, their = -1] = [inMine[index], inTheirs[index]];
        const value = merge(item, mine[my], theirs[their]);
        if (their >= 0) items[their] = value;
        return their < 0 && value ? [value] : [];
      });
      const kept = [...items.filter((item) => item !== undefined), ...revived];
      for (const [index, item] of mine.entries()) if (!inMine.includes(index)) kept.splice(index, 0, item);
      return kept;
    }
    clashes = true;
    return mine;
  }

  return { value: merge(...versions), clashes };
}
