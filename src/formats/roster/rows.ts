import { withKeys } from '../../collections/records.js';
import { itemIn, namesOf } from '../../engine/sheets/catalogue.js';
import { CONDITION_KEYS } from '../../engine/sheets/conditions.js';
import { idFromName } from '../../engine/sheets/entrants.js';
import { weaponKindOf } from '../../engine/sheets/weapons.js';
import { type Data, isData } from '../../schema/data.js';
import type { Catalogue, Field, Fields } from '../../schema/fields.js';
import { type Path, type Problem, problem } from '../../schema/problem.js';
import { fold } from '../../text/language.js';
import { asItem } from '../campaigns/wear.js';
import type { Reader } from '../reading/reader.js';
import { shown, splitPoint } from '../reading/scalars.js';
import { type Cell, isAmbiguous, textOf, unguarded } from './cells.js';
import { type Columns, type Item, itemsOffered, LABEL } from './columns.js';
import { dateProblem } from './dates.js';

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

const MARKDOWN_BOLD = /^\*\*([^*]+)\*\*$/;
const MAX_CELL = 500;
const NONE_AT_ZERO = ['range', 'ammo', 'spare', 'spent', 'blast'];
const IDLE_AT_ZERO = ['damage', 'heals', 'range', 'blast', 'used'];

const isZero = (value: unknown) => /^0+([.,]0+)? ?m?$/.test(String(value));
const isNone = (label: unknown) => NONE.includes(fold(String(label)));

const SKILL = /^(.*[^\s:=(+−-])[\s:=(]*?(?<![\d.])([+−-]?\d+)\)?$/;

/** A whole column of skills: `Trepar 5, Sigilo: +3`. */
export function readSkills(cell: Cell): { value: unknown } | Problem {
  const typed = unguarded(textOf(cell));
  if (typed.length > MAX_CELL * 4) return problem('text-too-long', { max: MAX_CELL * 4 });
  const items = typed.split(/[,;\n]/).flatMap((item) => (item.trim() && !isNone(item) ? item.trim() : []));
  const odd = items.find((item) => !SKILL.test(item));
  if (odd !== undefined) return problem('roster-skill', { value: shown(odd) });
  const skills = items.map((item) => SKILL.exec(item)?.slice(1) ?? []);
  const twice = skills.find(([name], at) => skills.findIndex(([other]) => other === name) < at);
  return twice ? problem('key-twice', { key: twice[0] }) : { value: Object.fromEntries(skills) };
}

/** What one cell says, in the form that an encounter file would give it; a problem if it cannot be trusted. */
export function readCell(field: Field, cell: Cell): { value: unknown } | Problem {
  const max = field.kind === 'text' && field.multiline ? field.max : MAX_CELL;
  if (String(cell).length > max * 2) return problem('text-too-long', { max });
  const date = dateProblem(field, cell);
  if (date) return date;
  // A formula's 0.1 + 0.2 is the 0.3 that the spreadsheet shows.
  if (typeof cell === 'number') return { value: Number(cell.toPrecision(15)) };
  const value = unguarded(textOf(cell)).replace(MARKDOWN_BOLD, '$1');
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
export function namedItem(reader: Reader, items: Catalogue, label: string): { id: string; name?: string } {
  const id = reader.match(label, 'values', Object.keys(items), namesOf(items));
  return id === undefined ? { id: idFromName(label), name: label } : { id };
}

/** In a weapon's cells 0 means that it has none, and a range makes it ranged whatever the catalogue says. */
function asWeapon(reader: Reader, given: Data, base: Data | undefined, path: Path): Data {
  const isNought = (key: string) => NONE_AT_ZERO.includes(key) && isZero(given[key]);
  const weapon = withKeys(given, (key) => !isNought(key));
  const { ammo, range } = { ...base, ...weapon };
  if (isNought('ammo') && (range ?? ammo) !== undefined)
    reader.fail('roster-no-shots', { key: 'spent' }, [...path, 'ammo']);
  // With shots to count, no spare ones is not the same as no end of them.
  if (isNought('spare') && ammo !== undefined) weapon.spare = 0;
  const turnsRanged = base && weaponKindOf(base) === 'melee' && weapon.range !== undefined;
  return turnsRanged ? { damage: base.damage, kind: 'ranged', ...weapon } : weapon;
}

/** The cells of a piece of gear, on a roster or in a list. `base` is the catalogue's item that they name, if any. */
export function gearOf(
  reader: Reader,
  fields: Fields,
  cells: Data,
  base: Data | undefined,
  path: Path,
): Data {
  const item = assemble(reader, fields, cells, path);
  // A part given in a catalogue's mount, such as its attack's skill, keeps the rest of that part.
  for (const [key, part] of Object.entries(item))
    if (isData(part) && isData(base?.[key]) && !CONDITION_KEYS.includes(key))
      item[key] = { ...base[key], ...part };
  if (fields.kind) return asWeapon(reader, item, base, path);
  // In a list of abilities, a 0 fills the columns that one has no use for.
  return withKeys(item, (key, value) => !(fields.uses && IDLE_AT_ZERO.includes(key) && isZero(value)));
}

function itemOf(reader: Reader, field: Item, { [LABEL]: label, ...given }: Data, path: Path): unknown {
  // A bare name can only mean the catalogue's, and gets its suggestion if it is misspelt.
  if (Object.keys(given).length === 0) return isNone(label) ? undefined : String(label);
  const items = itemsOffered(field);
  const named: Data =
    label === undefined ? {} : 'id' in given ? { name: label } : namedItem(reader, items, String(label));
  const base = itemIn(items, String(given.id ?? named.id));
  const item = { ...named, ...gearOf(reader, field.fields, given, base, path) };
  // Its kind tells the reader that it is a weapon of its own, and no misspelling of the catalogue's.
  return field.fields.kind && !base ? { ...item, kind: weaponKindOf(item) } : item;
}

/** An armour by its name, by its numbers, or by both: the numbers win, unless they are just that armour's. */
function wornOf(
  reader: Reader,
  field: Field & { kind: 'named' },
  { [LABEL]: label, ...numbers }: Data,
): unknown {
  if (label === undefined) return numbers;
  // Left out, it would be the template's.
  const name = isNone(label) ? field.values.find(isNone) : String(label);
  const id = name && reader.match(name, 'values', field.values, field.names);
  const { id: _id, name: _name, ...own } = itemIn(itemsOffered(field), id ?? '') ?? {};
  const isSame = Object.entries(numbers).every(([key, value]) => Number(value) === (own[key] ?? 0));
  if (Object.keys(numbers).length === 0 || (id && isSame)) return name ?? {};
  return { ...own, ...numbers };
}

/** "Poisoned", or with its numbers: "Poisoned (Damage: 1d4, Rounds: 3)". */
function conditionOf(reader: Reader, field: Item, cell: string): unknown {
  const [, label, numbers] = /^(.*)\(([^()]*:[^()]*)\)$/.exec(cell) ?? [];
  if (!label || !numbers) return isNone(cell) || isZero(cell) ? undefined : cell;
  const pairs = numbers.split(/[,;]/).map((pair) => pair.split(':').map((part) => part.trim()));
  const given = pairs.flatMap(([key, value = true]) => (key ? [[key, value]] : []));
  return { ...namedItem(reader, itemsOffered(field), label.trim()), ...Object.fromEntries(given) };
}

function partOf(reader: Reader, field: Field | undefined, value: unknown, path: Path): unknown {
  if (field?.kind === 'record' && CONDITION_KEYS.includes(String(path.at(-1))))
    return conditionOf(reader, field, String(value));
  if (!field || !isData(value)) return value;
  if (field.kind === 'point') return [value[0] ?? '', value[1] ?? ''];
  if (field.kind === 'record') return itemOf(reader, field, value, path);
  if (field.kind === 'list')
    return Object.values(value).flatMap(
      (item, index) => partOf(reader, field.of, item, [...path, index]) ?? [],
    );
  return field.kind === 'named' ? wornOf(reader, field, value) : value;
}

/** Cells that name no mount or aircraft change the template's own. */
function changedItem(reader: Reader, field: Item, cells: Data, held: Data, path: Path): Data {
  const base = { ...itemIn(itemsOffered(field), String(held.id)), ...held };
  return { ...held, ...gearOf(reader, field.fields, cells, base, path) };
}

function assemble(reader: Reader, fields: Fields, nested: Data, path: Path, template: Data = {}): Data {
  const parts = Object.entries(nested).map(([key, value]) => {
    const [field, at] = [fields[key], [...path, key]];
    const isUnnamed = isData(value) && !(LABEL in value || 'id' in value);
    return field?.kind === 'record' && isUnnamed && template[key]
      ? [key, changedItem(reader, field, value, asItem(template[key]), at)]
      : [key, partOf(reader, field, value, at)];
  });
  return Object.fromEntries(parts);
}

/** A row's cells, already nested by their columns' paths, as a combatant of an encounter file. */
export function combatantIn(reader: Reader, { ruleset, fields }: Columns, nested: Data, path: Path): Data {
  const { templates } = ruleset;
  const from = reader.match(String(nested.from ?? ''), 'values', Object.keys(templates), fields.from?.names);
  return assemble(reader, fields, nested, path, { ...templates[from ?? ''] });
}

/** False if that place is taken, as when both "Armas" and "Arma" are filled. */
export function nest(root: Data, [step = '', ...rest]: Path, value: unknown): boolean {
  if (rest.length === 0 && Object.hasOwn(root, step)) return false;
  const inner = rest.length === 0 ? value : (root[step] ?? Object.create(null));
  root[step] = inner;
  return rest.length === 0 || (isData(inner) && nest(inner, rest, value));
}
