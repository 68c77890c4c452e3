/** A campaign stores its gear by id, with only what differs from the catalogue, so that a change there reaches it. */

import { isSameValue, mapValues } from '../../collections/records.js';
import { itemIn } from '../../engine/sheets/catalogue.js';
import { type Data, isData } from '../../schema/data.js';
import type { Field, Fields } from '../../schema/fields.js';

/** They change no rule, and older files lack them. */
const LOOKS = ['icon', 'size'];

/** The keys of an item that `base` does not give it. One that lacks something of `base` is another thing, and stays whole. */
export function differences(item: Data, base: object): Data {
  if (Object.keys(base).some((key) => item[key] === undefined && !LOOKS.includes(key))) return item;
  const differs = ([key, value]: [string, unknown]) =>
    key === 'id' || !isSameValue(value, Reflect.get(base, key));
  return Object.fromEntries(Object.entries(item).filter(differs));
}

function referenceTo(field: Field | undefined, value: unknown): unknown {
  if (field?.kind === 'list' && Array.isArray(value)) return value.map((item) => referenceTo(field.of, item));
  if (field?.kind !== 'record') return value;
  const id = isData(value) ? value.id : value;
  const base = typeof id === 'string' && itemIn(field.catalogue ?? {}, id);
  const item = base ? differences(isData(value) ? value : { id }, base) : value;
  return isData(item) ? byReference(field.fields, item) : item;
}

/** To store. It takes half-typed data, and leaves alone what it does not know. */
export const byReference = <T extends object>(fields: Fields, data: T): T => ({
  ...data,
  ...mapValues<unknown, unknown>(Object(data), (value, key) => referenceTo(fields[key], value)),
});
