import { diceBetween } from '../../dice/other-notations.js';
import { idFromName } from '../../engine/sheets/entrants.js';
import { type Data, isData } from '../../schema/data.js';
import type { Field } from '../../schema/fields.js';
import { type Path, type Problem, problem } from '../../schema/problem.js';
import { fold } from '../../text/language.js';
import type { Reader } from '../reading/reader.js';
import { shown, splitPoint } from '../reading/scalars.js';
import { type Cell, isAmbiguous, textOf, unguarded } from './cells.js';
import { type Item, itemsOffered, LABEL } from './columns.js';

const SPREADSHEET_ERROR = /^#(N\/[AD]|[¡¿]?[A-Z/0]+[!?])$/;
const NONE = [
  'ninguna',
  'ninguno',
  'nada',
  'none',
  'no',
  'sin',
  'sinarmas',
  'unarmed',
  'desarmado',
  'sinarmadura',
  'noarmour',
  'noarmor',
];

const MAX_CELL = 500;
/** The days from 2009 to 2064, as a spreadsheet counts them: what "1-6" becomes once its format is lost. */
const DATE_SERIAL = /^[45]\d{4}$/;
const dateOfSerial = (serial: number) => new Date(Date.UTC(1899, 11, 30 + serial));

const isNone = (label: unknown) => NONE.includes(fold(String(label)));

/** Damage typed as "1-6" becomes 1 June or 6 January. */
function dateProblem(field: Field, date: Date): Problem {
  const parts = [date.getUTCDate(), date.getUTCMonth() + 1];
  const suggestion = field.kind === 'dice' ? diceBetween(Math.min(...parts), Math.max(...parts)) : undefined;
  return problem('roster-date', { suggestion });
}

/** What one cell says, in the form that an encounter file would give it; a problem if it cannot be trusted. */
export function readCell(field: Field, cell: Cell): { value: unknown } | Problem {
  if (cell instanceof Date) return dateProblem(field, cell);
  const max = field.kind === 'text' && field.multiline ? field.max : MAX_CELL;
  if (String(cell).length > max * 2) return problem('text-too-long', { max });
  if (field.kind === 'dice' && DATE_SERIAL.test(textOf(cell)))
    return dateProblem(field, dateOfSerial(Number(textOf(cell))));
  // A formula's 0.1 + 0.2 is the 0.3 that the spreadsheet shows.
  if (typeof cell === 'number') return { value: Number(cell.toPrecision(15)) };
  const value = unguarded(textOf(cell));
  if (SPREADSHEET_ERROR.test(textOf(cell))) return problem('roster-formula', { value });
  if (field.kind === 'number' && isAmbiguous(value))
    return problem('ambiguous-number', { value: shown(value) });
  if (field.kind === 'list')
    return {
      value: value
        .split(/[,;/\n]/)
        .map((item) => item.trim())
        .filter((item) => item && !isNone(item)),
    };
  return { value: field.kind === 'point' ? splitPoint(value) : value };
}

/** What a name stands for: something of the catalogue, or a thing of its own. */
export function namedItem(reader: Reader, field: Field, label: string): { id: string; name?: string } {
  const id = reader.match(label, 'values', Object.keys(itemsOffered(field)));
  return id === undefined ? { id: idFromName(label), name: label } : { id };
}

function itemOf(reader: Reader, field: Item, { [LABEL]: label, ...given }: Data, path: Path): unknown {
  const isBare = Object.keys(given).length === 0;
  // A bare name can only mean the catalogue's, and gets its suggestion if it is misspelt.
  if (isBare) return isNone(label) ? undefined : String(label);
  const named: Data =
    label === undefined ? {} : 'id' in given ? { name: label } : namedItem(reader, field, String(label));
  const base = itemsOffered(field)[String(given.id ?? named.id)] as Data | undefined;
  const item = { ...named, ...assemble(reader, field.fields, given, path) };
  // A part given in a catalogue's mount, such as its attack's skill, keeps the rest of that part.
  for (const [key, part] of Object.entries(item))
    if (isData(part) && isData(base?.[key])) item[key] = { ...base[key], ...part };
  if (!field.fields.kind || item.kind !== undefined) return item;
  if (item.range === undefined || Number(item.range) === 0)
    return { ...item, range: undefined, kind: base?.kind ?? 'melee' };
  return { damage: base?.damage, ...item, kind: 'ranged' };
}

/** Two daggers are two weapons, though their name gives both one id. An id that was typed is left to be refused. */
function withOwnIds(
  field: Field,
  cells: unknown[],
  read: (cell: unknown, index: number) => unknown,
): unknown[] {
  const taken = new Set<unknown>();
  return cells.flatMap((given, index) => {
    const item = read(given, index);
    if (!isData(item) || !isData(given) || item.id === undefined) return item ?? [];
    let id = item.id;
    for (let number = 2; taken.has(id) && !('id' in given); number++) id = `${item.id}-${number}`;
    taken.add(id);
    return id === item.id
      ? item
      : { ...itemsOffered(field)[String(item.id)], ...item, id, name: given[LABEL] };
  });
}

function partOf(reader: Reader, field: Field | undefined, value: unknown, path: Path): unknown {
  if (!field || !isData(value)) return value;
  if (field.kind === 'point') return [value[0] ?? '', value[1] ?? ''];
  if (field.kind === 'record') return itemOf(reader, field, value, path);
  if (field.kind === 'list')
    return withOwnIds(field.of, Object.values(value), (item, index) =>
      partOf(reader, field.of, item, [...path, index]),
    );
  if (field.kind !== 'named') return value;
  const { [LABEL]: label, ...numbers } = value;
  if (label === undefined) return numbers;
  if (Object.keys(numbers).length > 0) return reader.fail('roster-name-and-numbers', {}, path);
  // Left out, it would be the template's.
  return isNone(label) ? (field.values.find(isNone) ?? {}) : label;
}

/** A row's cells, already nested by their columns' paths, as a combatant of an encounter file. */
export function assemble(reader: Reader, fields: Item['fields'], nested: Data, path: Path): Data {
  const parts = Object.entries(nested).map(([key, value]) => [
    key,
    partOf(reader, fields[key], value, [...path, key]),
  ]);
  return Object.fromEntries(parts);
}

/** False if that place is taken, as when both "Armas" and "Arma" are filled. */
export function nest(root: Data, [step = '', ...rest]: Path, value: unknown): boolean {
  if (rest.length === 0 && Object.hasOwn(root, step)) return false;
  const inner = rest.length === 0 ? value : (root[step] ?? Object.create(null));
  root[step] = inner;
  return rest.length === 0 || (isData(inner) && nest(inner, rest, value));
}
