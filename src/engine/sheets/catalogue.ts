/** G1: a group's own gear, ready combatants and conditions, laid over ours. */

import { cached } from '../../collections/memo.js';
import { mapValues } from '../../collections/records.js';
import { originalId } from '../../schema/copies.js';
import { type Data, isData } from '../../schema/data.js';
import type { Catalogue, Field, Fields } from '../../schema/fields.js';
import type { Ruleset } from '../core/ruleset.js';
import { CONDITION_KEYS } from './conditions.js';

export interface CatalogueItem {
  readonly id: string;
  readonly name?: string;
  readonly [key: string]: unknown;
}

/** By section. Each item is whole: whatever it took from ours or from the campaign is written in. */
export type GroupCatalogue = Readonly<Partial<Record<string, readonly CatalogueItem[]>>>;

/** A game's sections of gear, each with the key that a sheet carries it under and our own items. */
export type Equipment = Readonly<Record<string, { readonly key: string; readonly items: Catalogue }>>;

/** By the key that a sheet carries them under. */
type Stock = ReadonlyMap<string, readonly CatalogueItem[]>;

const byId = (items: readonly CatalogueItem[]) => Object.fromEntries(items.map((item) => [item.id, item]));

export const namesOf = cached(
  (items: Catalogue): Readonly<Record<string, string>> =>
    Object.fromEntries(
      Object.entries(items).flatMap(([id, item]) => ('name' in item ? [[id, String(item.name)]] : [])),
    ),
);

/** An id comes from a name, and "Constructor" is also something that every object has. */
export const itemIn = (items: Catalogue, id: string): Data | undefined =>
  Object.hasOwn(items, originalId(id)) ? { ...items[originalId(id)] } : undefined;

/** One of Asalto's own items or combatants, with its gear replaced by the group's version of it. */
function restocked(stock: Stock, ours: object): object {
  const swap = (key: string, value: unknown): unknown => {
    if (Array.isArray(value)) return value.map((item) => swap(key, item));
    if (!isData(value)) return value;
    return stock.get(key)?.find(({ id }) => id === value.id) ?? restocked(stock, value);
  };
  return mapValues({ ...ours }, (value, key) => swap(key, value));
}

/** Not by spreading, which is very slow on hundreds of keys. */
const laidOver = (stock: Stock, ours: Catalogue, theirs: readonly CatalogueItem[] = []): Catalogue =>
  Object.fromEntries([
    ...Object.entries(ours).map(([id, item]) => [id, restocked(stock, item)]),
    ...theirs.map((item) => [item.id, item]),
  ]);

function stocked(stock: Stock, field: Field, key: string): Field {
  const items = stock.get(key) ?? [];
  if (field.kind === 'list') return { ...field, of: stocked(stock, field.of, key) };
  if (field.kind === 'named') {
    const values = [...new Set([...field.values, ...items.map(({ id }) => id)])];
    return {
      ...field,
      values,
      names: namesOf(byId(items)),
      catalogue: field.catalogue && laidOver(stock, field.catalogue, items),
    };
  }
  if (field.kind !== 'record') return field;
  const catalogue = field.catalogue && laidOver(stock, field.catalogue, items);
  return { ...field, fields: allStocked(stock, field.fields), catalogue };
}

const allStocked = (stock: Stock, fields: Fields): Fields =>
  mapValues(fields, (field, key) => stocked(stock, field, key));

function equip(game: Ruleset, marked: GroupCatalogue): Ruleset {
  // Whether players know of an item is no part of a sheet that carries it.
  const catalogue = mapValues(marked, (items) => items?.map(({ known: _known, ...item }) => item));
  const sections = Object.entries(game.equipment ?? {});
  const stock = new Map(sections.map(([section, { key }]) => [key, catalogue[section] ?? []]));
  for (const key of CONDITION_KEYS) stock.set(key, catalogue.conditions ?? []);
  // A sheet keeps only the id of something like an armour, and the game knows none but ours.
  const numbersOf = (value: unknown, key: string) => stock.get(key)?.find(({ id }) => id === value) ?? value;
  return {
    ...game,
    sheetFields: allStocked(stock, game.sheetFields),
    templates: laidOver(stock, game.templates, catalogue.combatants),
    equipment: mapValues(game.equipment ?? {}, ({ key, items }) => ({
      key,
      items: laidOver(stock, items, stock.get(key)),
    })),
    conditions: catalogue.conditions?.map((item) => ({ name: item.id, ...item })),
    sheetOf: (written, ...rest) => game.sheetOf(mapValues({ ...written }, numbersOf), ...rest),
  };
}

const equippedWith = cached((game: Ruleset) =>
  cached((catalogue: GroupCatalogue): Ruleset => ({ ...equip(game, catalogue), unequipped: game })),
);

/** The same game, whose files, forms and rulings can name what is in this catalogue instead of any earlier one. */
export function equipped(ruleset: Ruleset, catalogue: GroupCatalogue | undefined): Ruleset {
  return catalogue ? equippedWith(ruleset.unequipped ?? ruleset)(catalogue) : ruleset;
}
