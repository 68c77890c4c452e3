import Papa from 'papaparse';
import { isSameValue } from '../../collections/records.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { CONDITION_KEYS, READY_CONDITIONS } from '../../engine/sheets/conditions.js';
import { baseIdOf, idFromName, type WrittenCombatant } from '../../engine/sheets/entrants.js';
import type { SheetRules } from '../../engine/sheets/sheets.js';
import { speakerFor } from '../../games/texts.js';
import { type Data, isBlank, isData } from '../../schema/data.js';
import type { Field } from '../../schema/fields.js';
import type { Path } from '../../schema/problem.js';
import type { Language } from '../../text/language.js';
import type { Speaker } from '../../text/speaker.js';
import { groupsNumbers, withFormulas } from '../campaigns/self-sufficient.js';
import { Reader } from '../reading/reader.js';
import { guarded } from './cells.js';
import { type Column, Columns, type Item, itemsOffered, LABEL, SLOT } from './columns.js';
import { writesDecimalCommas } from './region.js';
import { namedItem } from './rows.js';

type Leaf = readonly [Path, string | number];

/** Only what its name does not already say: an id or a kind gets a column when importing would guess another. */
function itemLeaves(speaker: Speaker, field: Item, item: Data, path: Path): Leaf[] {
  const { id, name, kind, ...rest } = item as Data & { id?: string; name?: string };
  const label =
    name ?? (id !== undefined && Object.hasOwn(itemsOffered(field), id) ? speaker.item({ id }) : undefined);
  const guessed =
    label === undefined ? undefined : namedItem(new Reader(speaker.ruleset), itemsOffered(field), label);
  const isGuessed = guessed && guessed.name === name && (id === undefined || guessed.id === id);
  const ownId = id ?? (name && `${idFromName(name)}-1`);
  const base = itemsOffered(field)[(isGuessed ? guessed.id : ownId) ?? ''] as Data | undefined;
  const isMeleeAfterAll = base?.kind === 'ranged' && kind === 'melee';
  const shown = isGuessed ? label : name;
  return [
    ...(shown === undefined ? [] : [[[...path, LABEL], shown] as const]),
    ...recordLeaves(
      speaker,
      field.fields,
      { ...rest, id: isGuessed ? undefined : ownId, kind: isMeleeAfterAll ? kind : undefined },
      path,
    ),
  ];
}

/** A group's own armour has its numbers beside its name, so that it can be read outside its campaign too. */
function wornLeaves(speaker: Speaker, field: Field & { kind: 'named' }, value: unknown, path: Path): Leaf[] {
  if (isData(value)) return leaves(speaker, field.otherwise, value, path);
  const id = String(value);
  return [
    [[...path, LABEL], speaker.item({ id, name: field.names?.[id] })],
    ...leaves(speaker, field.otherwise, groupsNumbers(field, id), path),
  ];
}

/** Any but ours has its numbers in brackets, so that it can be read outside its campaign too. */
function conditionCell(speaker: Speaker, field: Item, condition: Data): string {
  const { id, name, ...effects } = condition;
  const label = speaker.item({ name: String(name) });
  // Brackets cannot nest, so "For (rounds)" is "rounds".
  const wordFor = (key: string) =>
    speaker
      .termOrId('keys', key)
      .replace(/.*\(|\)/g, '')
      .toLowerCase();
  if (isSameValue(condition, READY_CONDITIONS[String(id)])) return label;
  const numbers = recordLeaves(
    speaker,
    field.fields,
    Object.keys(effects).length > 0 ? effects : { attack: 0 },
    [],
  );
  return `${label} (${numbers.map(([[key], value]) => `${wordFor(String(key))}: ${value}`).join(', ')})`;
}

function leaves(speaker: Speaker, field: Field, value: unknown, path: Path): Leaf[] {
  if (isBlank(value) || value === '') return [];
  if (field.kind === 'record' && isData(value) && CONDITION_KEYS.includes(String(path.at(-1))))
    return [[path, conditionCell(speaker, field, value)]];
  if (field.kind === 'record') return itemLeaves(speaker, field, value as Data, path);
  if (field.kind === 'named') return wornLeaves(speaker, field, value, path);
  if (field.kind === 'choice' || field.kind === 'flag')
    return [[path, speaker.termOrId('values', String(value))]];
  // With no cell to say so, the catalogue's would come back.
  if (field.kind === 'list' && path.length > 1 && (value as unknown[]).length === 0)
    return [[path, speaker.say(['ninguna', 'none'])]];
  if (field.kind === 'list')
    return (value as unknown[]).flatMap((item, at) => leaves(speaker, field.of, item, [...path, at]));
  if (field.kind === 'point') return (value as number[]).map((number, at) => [[...path, at], number]);
  if (field.kind === 'map')
    return Object.entries(value as Record<string, number>).map(([key, number]) => [[...path, key], number]);
  return [[path, value as string | number]];
}

const recordLeaves = (speaker: Speaker, fields: Item['fields'], data: Data, path: Path): Leaf[] =>
  Object.entries(fields).flatMap(([key, field]) => leaves(speaker, field, data[key], [...path, key]));

/** A spreadsheet is for seeing and changing the numbers, so those of a ready combatant or a formula are written out. */
function spelledOut(ruleset: Ruleset, written: WrittenCombatant, rules?: SheetRules): Data {
  const { from, ...own } = written;
  const name = written.name ?? written.id ?? from ?? '';
  const id = baseIdOf(written);
  return {
    ...withFormulas(ruleset, { ...ruleset.templates[from ?? ''], ...own }, rules),
    name,
    id: id === idFromName(name) ? undefined : id,
  };
}

function describeColumn(columns: Columns, speaker: Speaker, path: Path) {
  const column = columns.all.find((each) =>
    each.path.every((step, at) => step === SLOT || step === path[at]),
  ) as Column;
  const slotAt = column.path.indexOf(SLOT);
  const slot = slotAt < 0 ? 0 : Number(path[slotAt]);
  const entry = column.field.kind === 'map' ? `: ${path.at(-1)}` : '';
  // Each weapon's columns stay together.
  const group =
    slotAt < 0
      ? column
      : columns.all.find((each) => String(each.path.slice(0, slotAt)) === String(path.slice(0, slotAt)));
  const rank = columns.all.indexOf(group ?? column) + slot / 100 + columns.all.indexOf(column) / 100_000;
  return { key: JSON.stringify(path), title: columns.heading(speaker, column, slot + 1) + entry, rank };
}

/**
 * The roster as that region's Excel opens it: in Spain, semicolons and decimal commas. The byte-order mark
 * tells Excel that it is UTF-8; a `sep=` line would make it forget that.
 */
export function rosterCsv(
  ruleset: Ruleset,
  combatants: readonly WrittenCombatant[],
  language: Language,
  locale?: string,
  rules?: SheetRules,
): string {
  const decimalCommas = writesDecimalCommas(locale, language);
  const columns = new Columns(ruleset);
  const speaker = speakerFor(language, ruleset.id);
  const rows = combatants.map((written) =>
    recordLeaves(speaker, columns.fields, spelledOut(ruleset, written, rules), []),
  );
  const paths = new Map(rows.flat().map(([path]) => [JSON.stringify(path), path]));
  const used = [...paths.values()]
    .map((path) => describeColumn(columns, speaker, path))
    .sort((a, b) => a.rank - b.rank);
  const data = rows.map((row) => {
    const cells = new Map(row.map(([path, value]) => [JSON.stringify(path), guarded(value, decimalCommas)]));
    return used.map(({ key }) => cells.get(key) ?? '');
  });
  const delimiter = decimalCommas ? ';' : ',';
  // Quoted if it has either delimiter, so that an Excel of the other kind cannot split a formula out of it.
  const quotes = (cell: string) => /[,;\t][^\S\t]*[=+\-@]/.test(cell);
  return `\uFEFF${Papa.unparse([used.map(({ title }) => title), ...data], { delimiter, quotes })}\r\n`;
}

/** A roster to fill in, with two ready combatants as samples. */
export function rosterTemplate(ruleset: Ruleset, language: Language, locale?: string): string {
  const speaker = speakerFor(language, ruleset.id);
  const teams = [speaker.say(['Héroes', 'Heroes']), speaker.say(['Enemigos', 'Enemies'])];
  const samples = Object.keys(ruleset.templates)
    .slice(1, 3)
    .map((from, at) => ({
      from,
      name: speaker.termOrId('values', from),
      team: teams[at],
      count: at + 1,
      control: at === 0 ? ('person' as const) : ('tactic' as const),
    }));
  return rosterCsv(ruleset, samples, language, locale);
}
