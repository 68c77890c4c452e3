/** One moment differs little from the last, so only the difference travels. */

import { mapValues } from '../../collections/records.js';

/** `[value]` replaces, `[]` removes, and a record says what has changed inside. */
export type Delta = readonly [unknown?] | { readonly [key: string]: Delta };

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isWhole = (delta: Delta): delta is readonly [unknown?] => Array.isArray(delta);
const inside = (value: object, key: string): unknown =>
  Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;

/** Undefined if they read the same as JSON. */
export function deltaBetween(before: unknown, after: unknown): Delta | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isNested(before) || !isNested(after) || Array.isArray(before) !== Array.isArray(after)) return [after];
  if (Array.isArray(before) && Array.isArray(after) && after.length < before.length) return [after];
  const changes = [...new Set([...Object.keys(after), ...Object.keys(before)])].flatMap((key) => {
    const delta = deltaBetween(inside(before, key), inside(after, key));
    return delta ? [[key, delta] as const] : [];
  });
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** What has not changed stays the same object, and so does all that was worked out from it. */
export function withDelta(before: unknown, delta: Delta): unknown {
  if (isWhole(delta)) return delta[0];
  const changed = mapValues(delta, (inner, key) => withDelta(inside(Object(before), key), inner));
  return Array.isArray(before) ? Object.assign([...before], changed) : { ...Object(before), ...changed };
}
