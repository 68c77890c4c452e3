/** Reads `catalogue`, from a campaign and from its encounter, into one. */

import { withKeys } from '../../collections/records.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { atOnce, type Steps } from '../../engine/core/steps.js';
import { type CatalogueItem, equipped, type GroupCatalogue, namesOf } from '../../engine/sheets/catalogue.js';
import { CONDITION_FIELDS, CONDITION_KEYS, READY_CONDITIONS } from '../../engine/sheets/conditions.js';
import { editableFields, idFromName, templateField } from '../../engine/sheets/entrants.js';
import { workSheet } from '../../engine/sheets/sheets.js';
import { originalId } from '../../schema/copies.js';
import { type Data, isBlank } from '../../schema/data.js';
import { type Catalogue, type Field, type Fields, flag, ID, text } from '../../schema/fields.js';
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
/** Players may choose it for their own sheets. */
const KNOWN = { known: flag(false) };

function fieldsInside(field: Field | undefined): Fields {
  if (field?.kind === 'list') return fieldsInside(field.of);
  if (field?.kind === 'named') return fieldsInside(field.otherwise);
  return field?.kind === 'record' ? field.fields : {};
}

/** The fields of an item in each of this game's sections. An item may carry those of the sections before its own. */
export function catalogueFields(ruleset: Ruleset): Record<string, Fields> {
  const gear = Object.entries(ruleset.equipment ?? {}).map(([section, { key }]) => [
    section,
    { ...NAMING, ...fieldsInside(ruleset.sheetFields[key]), ...KNOWN },
  ]);
  const { team: _team, ...sheet } = editableFields(ruleset);
  return {
    conditions: { id: ID, ...CONDITION_FIELDS, ...KNOWN },
    ...Object.fromEntries(gear),
    combatants: { ...NAMING, from: templateField(ruleset), ...sheet, ...KNOWN },
  };
}

/** All that a section holds, ours included. */
export function itemsIn(ruleset: Ruleset, section: string): Catalogue {
  if (section === 'combatants') return ruleset.templates;
  if (section === 'conditions')
    return {
      ...READY_CONDITIONS,
      ...Object.fromEntries((ruleset.conditions ?? []).map((it) => [it.id, it])),
    };
  return ruleset.equipment?.[section]?.items ?? {};
}

/** The sections whose items a sheet carries: all but the ready combatants. */
export const gearSections = ({ equipment = {} }: Ruleset): string[] => [
  ...Object.keys(equipment),
  'conditions',
];

/** The keys under which a sheet or an item names what a section holds. */
export const keysInto = ({ equipment }: Ruleset, section: string): readonly string[] =>
  section === 'conditions' ? CONDITION_KEYS : [equipment?.[section]?.key ?? []].flat();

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

/** Items of one section, each over what the ruleset has under its id. */
export function* readingSection(
  reader: Reader,
  ruleset: Ruleset,
  section: string,
  { value, path }: Layer,
  isWanted: (index: number) => boolean = () => true,
): Steps<CatalogueItem[]> {
  if (isBlank(value)) return [];
  const earlier = itemsIn(ruleset, section);
  const fields = catalogueFields(ruleset)[section] ?? {};
  const [ids, names] = [Object.keys(earlier), namesOf(earlier)];
  const origin = { from: templateField(ruleset) };
  const items = new Map<string, CatalogueItem>();
  const readItem = (written: unknown, at: Path) => {
    const known = reader.keys(Object.keys(fields), written, at);
    if (!known) return;
    const { id: typed, name } = reader.values(NAMING, known, at);
    const label = typed ?? name;
    if (!label) return reader.fail('name-missing', {}, [...at, 'name']);
    const id = reader.match(label, 'values', ids, typed ? {} : names) ?? typed ?? idFromName(label);
    if (items.has(id)) return reader.fail('id-twice', { id }, [...at, 'id']);
    const given = withKeys(known, (_, inner) => !isBlank(inner));
    const replaced = Object.hasOwn(earlier, id) ? earlier[id] : section === 'conditions' && { name: label };
    const before = reader.faults;
    const { from } = reader.values(origin, given, at);
    const template = from && (earlier[from] ?? {});
    const { from: _from, ...read } = reader.values(fields, { ...replaced, ...template, ...given, id }, at);
    if (reader.faults === before)
      for (const fault of faultsOf(ruleset, section, read)) reader.report(under(at, fault));
    // A faulty item keeps its id, so that those who carry it are not blamed too.
    items.set(id, { ...read, id });
  };
  for (const [index, written] of reader.list(value, MAX_CATALOGUE_ITEMS, path)?.entries() ?? []) {
    if (isWanted(index)) readItem(written, [...path, index]);
    yield;
  }
  return [...items.values()];
}

const carriesAny = (item: object, ids: ReadonlySet<unknown>): boolean =>
  Object.values(item).some(
    (part) =>
      typeof part === 'object' && part && (ids.has(originalId(String(part.id))) || carriesAny(part, ids)),
  );

/**
 * Later layers win, key by key. Whatever an item carries is looked up in the result, whichever layer named it.
 * `first` is what the first layer comes to alone, if that is known: only its items whose gear has changed are read again.
 */
export function* readingCatalogue(
  reader: Reader,
  game: Ruleset,
  layers: readonly Layer[],
  first?: GroupCatalogue,
): Steps<GroupCatalogue | undefined> {
  const sections = Object.keys(catalogueFields(game));
  const given = layers
    .filter(({ value }) => !isBlank(value))
    .map(({ value, path }) => ({ path, known: reader.keys(sections, value, path) ?? {} }));
  const changed = new Set<string>();
  let catalogue: GroupCatalogue | undefined;
  for (const section of sections) {
    for (const [rank, { known, path }] of given.entries()) {
      const layer = { value: known[section], path: [...path, section] };
      const kept = (rank === 0 && first?.[section]) || [];
      const stale = kept.map((item) => carriesAny(item, changed));
      const isAllKept = isBlank(layer.value) || (kept.length > 0 && !stale.includes(true));
      const items = isAllKept
        ? []
        : yield* readingSection(
            reader,
            equipped(game, catalogue),
            section,
            layer,
            (index) => stale[index] ?? true,
          );
      if (rank > 0) for (const { id } of items) changed.add(id);
      const merged = new Map([...(catalogue?.[section] ?? kept), ...items].map((item) => [item.id, item]));
      if (merged.size > 0) catalogue = { ...catalogue, [section]: [...merged.values()] };
    }
  }
  return catalogue;
}

/** For a form: the game with as much of these half-typed catalogues as can be read. */
export const rulesetWith = (game: Ruleset, ...drafts: readonly unknown[]): Ruleset =>
  equipped(
    game,
    atOnce(
      readingCatalogue(
        new Reader(game.id),
        game,
        drafts.map((value, index) => ({ value, path: [index] })),
      ),
    ),
  );
