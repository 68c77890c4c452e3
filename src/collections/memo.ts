import { getOrAdd } from './maps.js';

/**
 * Works something out once for each object, and keeps the result for as long as the object lives.
 * Only for objects that are never changed, such as sheets, rules and maps.
 */
export function cached<Key extends object, Value extends object | string>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? getOrAdd(known, key, () => compute(key));
}

/** Keeps what was worked out, up to a number of entries; when full, it starts again. */
export class Memo<Key, Value extends object | null> {
  private readonly known = new Map<Key, Value>();

  constructor(private readonly most: number) {}

  get(key: Key): Value | undefined {
    return this.known.get(key);
  }

  keep(key: Key, value: Value): Value {
    if (this.known.size >= this.most) this.known.clear();
    this.known.set(key, value);
    return value;
  }
}
