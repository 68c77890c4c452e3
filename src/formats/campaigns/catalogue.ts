/** Reads `catalogue`, from a campaign and from its encounter, into one. */

import type { Ruleset } from '../../engine/core/ruleset.js';
import {
  type CatalogueItem,
  CONDITION_FIELDS,
  equipped,
  type GroupCatalogue,
  namesOf,
} from '../../engine/sheets/catalogue.js';
import { editableFields, idFromName, templateField } from '../../engine/sheets/entrants.js';
import { workSheet } from '../../engine/sheets/sheets.js';
import { type Data, isBlank } from '../../schema/data.js';
import { type Catalogue, type Field, type Fields, ID, text } from '../../schema/fields.js';
import { type Path, under } from '../../schema/problem.js';
import { Reader } from '../reading/reader.js';

export const MAX_CATALOGUE_ITEMS = 500;

/** By section, with only the keys that the group gave. */
export type WrittenCatalogue = Readonly<Partial<Record<string, readonly Data[]>>>;

/** One place where something may be written. */
export interface Layer {
  readonly value: unknown;
  readonly path: Path;
}

const NAMING = { id: ID, name: text() };

function fieldsInside(field: Field | undefined): Fields {
  if (field?.kind === 'list') return fieldsInside(field.of);
  if (field?.kind === 'named') return fieldsInside(field.otherwise);
  return field?.kind === 'record' ? field.fields : {};
}

/** The fields of an item in each of this game's sections. An item may carry those of the sections before its own. */
export function catalogueFields(ruleset: Ruleset): Record<string, Fields> {
  const gear = Object.entries(ruleset.equipment ?? {}).map(([section, { key }]) => [
    section,
    { ...NAMING, ...fieldsInside(ruleset.sheetFields[key]) },
  ]);
  const { team: _team, ...sheet } = editableFields(ruleset);
  return {
    ...Object.fromEntries(gear),
    combatants: { ...NAMING, from: templateField(ruleset), ...sheet },
    conditions: { id: ID, ...CONDITION_FIELDS },
  };
}

/** All that a section holds, ours included. */
export function itemsIn(ruleset: Ruleset, section: string): Catalogue {
  if (section === 'combatants') return ruleset.templates;
  if (section === 'conditions')
    return Object.fromEntries((ruleset.conditions ?? []).map((it) => [it.id, it]));
  return ruleset.equipment?.[section]?.items ?? {};
}

/** What no single field shows. A statistic may be left for a formula, the encounter or the wielder to give. */
function faultsOf(ruleset: Ruleset, section: string, item: Data) {
  const key = ruleset.equipment?.[section]?.key;
  const faultsIn = (written: Data) =>
    workSheet(ruleset, written).faults.filter(({ code }) => !code.startsWith('missing'));
  if (key === undefined) return section === 'combatants' ? faultsIn(item) : [];
  const isList = ruleset.sheetFields[key]?.kind === 'list';
  return faultsIn({ [key]: isList ? [item] : item })
    .filter(({ path }) => path?.[0] === key)
    .map((fault) => ({ ...fault, path: fault.path?.slice(isList ? 2 : 1) }));
}

/** Items of one section, each over what `earlier` has under its id. */
export function readSection(
  reader: Reader,
  ruleset: Ruleset,
  section: string,
  { value, path }: Layer,
  earlier = itemsIn(ruleset, section),
): CatalogueItem[] {
  if (isBlank(value)) return [];
  const fields = catalogueFields(ruleset)[section] ?? {};
  const [ids, names] = [Object.keys(earlier), namesOf(earlier)];
  const items = new Map<string, CatalogueItem>();
  reader.items(value, MAX_CATALOGUE_ITEMS, path, (written, at) => {
    const known = reader.keys(Object.keys(fields), written, at);
    if (!known) return;
    const { id: typed, name } = reader.values(NAMING, known, at);
    const label = typed ?? name;
    if (!label) return reader.fail('name-missing', {}, [...at, 'name']);
    const id = reader.match(label, 'values', ids, typed ? {} : names) ?? typed ?? idFromName(label);
    if (items.has(id)) return reader.fail('id-twice', { id }, [...at, 'id']);
    const given = Object.fromEntries(Object.entries(known).filter(([, inner]) => !isBlank(inner)));
    const replaced = Object.hasOwn(earlier, id) ? earlier[id] : section === 'conditions' && { name: label };
    const before = reader.faults;
    const { from } = reader.values({ from: templateField(ruleset) }, given, at);
    const template = from && (earlier[from] ?? {});
    const { from: _from, ...read } = reader.values(fields, { ...replaced, ...template, ...given, id }, at);
    if (reader.faults === before)
      for (const fault of faultsOf(ruleset, section, read)) reader.report(under(at, fault));
    // A faulty item keeps its id, so that those who carry it are not blamed too.
    items.set(id, { ...read, id });
  });
  return [...items.values()];
}

/** Later layers win, key by key. Whatever an item carries is looked up in the result, whichever layer named it. */
export function readCatalogue(
  reader: Reader,
  game: Ruleset,
  layers: readonly Layer[],
): GroupCatalogue | undefined {
  const sections = Object.keys(catalogueFields(game));
  const given = layers
    .filter(({ value }) => !isBlank(value))
    .map(({ value, path }) => ({ path, known: reader.keys(sections, value, path) ?? {} }));
  let catalogue: GroupCatalogue | undefined;
  for (const section of sections) {
    for (const { known, path } of given) {
      const layer = { value: known[section], path: [...path, section] };
      const items = readSection(reader, equipped(game, catalogue), section, layer);
      const merged = new Map([...(catalogue?.[section] ?? []), ...items].map((item) => [item.id, item]));
      if (items.length > 0) catalogue = { ...catalogue, [section]: [...merged.values()] };
    }
  }
  return catalogue;
}

/** For a form: the game with as much of these half-typed catalogues as can be read. */
export const rulesetWith = (game: Ruleset, ...drafts: readonly unknown[]): Ruleset =>
  equipped(
    game,
    readCatalogue(
      new Reader(game.id),
      game,
      drafts.map((value, index) => ({ value, path: [index] })),
    ),
  );
