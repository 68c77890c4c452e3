type Table<T> = Readonly<Record<string, T>>;

export const mapValues = <T, R>(table: Table<T>, map: (value: T, key: string) => R): Record<string, R> =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, map(value, key)]));

/** A copy with only the keys that pass. */
export const withKeys = <T>(table: Table<T>, isKept: (key: string, value: T) => boolean): Record<string, T> =>
  Object.fromEntries(Object.entries(table).filter(([key, value]) => isKept(key, value)));

/** The order of keys does not count, and neither does a key that holds undefined. */
export const isSameValue = (a: unknown, b: unknown): boolean =>
  typeof a === 'object' && typeof b === 'object' && a && b
    ? Object.keys({ ...a, ...b }).every((key) => isSameValue(Reflect.get(a, key), Reflect.get(b, key)))
    : a === b;
