import { idFromName } from '../../engine/entrants.js';
import type { Field } from '../../engine/fields.js';
import { type Path, type Problem, problem } from '../../engine/problem.js';
import { fold } from '../../text/language.js';
import { type Data, isData, type Reader } from '../reader.js';
import { shown, splitPoint } from '../scalars.js';
import { type Cell, isAmbiguous, textOf, unguarded } from './cells.js';
import { catalogueOf, type Item, LABEL } from './columns.js';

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

/** What one cell says, in the form that an encounter file would give it; a problem if it cannot be trusted. */
export function readCell(field: Field, cell: Cell): { value: unknown } | Problem {
  if (cell instanceof Date) return problem('roster-date');
  // A formula's 0.1 + 0.2 is the 0.3 that the spreadsheet shows.
  if (typeof cell === 'number') return { value: Number(cell.toPrecision(15)) };
  const value = unguarded(textOf(cell));
  if (SPREADSHEET_ERROR.test(textOf(cell))) return problem('roster-formula', { value });
  if (field.kind === 'number' && isAmbiguous(value))
    return problem('ambiguous-number', { value: shown(value) });
  if (field.kind === 'list') return { value: value.split(/\s*[,;/\n]\s*/).filter(Boolean) };
  return { value: field.kind === 'point' ? splitPoint(value) : value };
}

/** What a name stands for: something of the catalogue, or a thing of its own. */
export function namedItem(reader: Reader, field: Field, label: string): { id: string; name?: string } {
  const id = reader.match(label, 'values', Object.keys(catalogueOf(field)));
  return id === undefined ? { id: idFromName(label), name: label } : { id };
}

function itemOf(reader: Reader, field: Item, { [LABEL]: label, ...given }: Data, path: Path): unknown {
  const isBare = Object.keys(given).length === 0;
  // A bare name can only mean the catalogue's, and gets its suggestion if it is misspelt.
  if (isBare) return NONE.includes(fold(String(label))) ? undefined : String(label);
  const named: Data =
    label === undefined ? {} : 'id' in given ? { name: label } : namedItem(reader, field, String(label));
  const base = catalogueOf(field)[String(given.id ?? named.id)] as Data | undefined;
  const item = { ...named, ...assemble(reader, field.fields, given, path) };
  // A part given in a catalogue's mount, such as its attack's skill, keeps the rest of that part.
  for (const [key, part] of Object.entries(item))
    if (isData(part) && isData(base?.[key])) item[key] = { ...base[key], ...part };
  if (!field.fields.kind || item.kind !== undefined) return item;
  if (item.range === undefined || Number(item.range) === 0)
    return { ...item, range: undefined, kind: base?.kind ?? 'melee' };
  return { damage: base?.damage, ...item, kind: 'ranged' };
}

function partOf(reader: Reader, field: Field | undefined, value: unknown, path: Path): unknown {
  if (!field || !isData(value)) return value;
  if (field.kind === 'point') return [value[0] ?? '', value[1] ?? ''];
  if (field.kind === 'record') return itemOf(reader, field, value, path);
  if (field.kind === 'list')
    return Object.values(value).flatMap(
      (item, index) => partOf(reader, field.of, item, [...path, index]) ?? [],
    );
  if (field.kind !== 'named') return value;
  const { [LABEL]: label, ...numbers } = value;
  if (label === undefined) return numbers;
  if (Object.keys(numbers).length > 0) return reader.fail('roster-name-and-numbers', {}, path);
  return NONE.includes(fold(String(label))) ? undefined : label;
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
