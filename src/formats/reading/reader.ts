import { withKeys } from '../../collections/records.js';
import type { Order } from '../../engine/core/orders.js';
import { isUnseenLabel } from '../../engine/names/numbering.js';
import type { Ruling } from '../../engine/rulings/index.js';
import { namesOf } from '../../engine/sheets/catalogue.js';
import { firstSpellings } from '../../engine/sheets/spellings.js';
import { weaponIdOf, weaponKindOf } from '../../engine/sheets/weapons.js';
import { originalId, withCopyIds } from '../../schema/copies.js';
import { type Data, isBlank, isData } from '../../schema/data.js';
import {
  type Catalogue,
  type Field,
  type Fields,
  MAX_METRES,
  metres,
  record,
  type Values,
} from '../../schema/fields.js';
import { isPictureField, isPictureHash } from '../../schema/pictures.js';
import { type Path, type Problem, tried, under } from '../../schema/problem.js';
import type { BattleMap } from '../../space/map.js';
import type { Terms } from '../../text/game-text.js';
import { fold } from '../../text/language.js';
import { ProblemList } from './problem-list.js';
import {
  MAX_WORD,
  readDice,
  readFlag,
  readFormula,
  readNumber,
  readText,
  shown,
  splitPoint,
} from './scalars.js';
import { idSpelt, likelyMeant } from './spellings.js';
import { suggest } from './suggest.js';

interface Commands {
  orders: Order;
  rulings: Ruling;
}

/** Opens what a file names by a path. Only the terminal has one. */
export interface NearbyFiles {
  /** Its hash. */
  picture(path: string): string;
  map(path: string, metresPerSquare?: number): BattleMap;
}

/** The longest that any list may be. */
export const MAX_ITEMS = 10_000;
const MAX_ID = 140;
const MAX_KEYS = 200;
export const COORDINATE = metres(undefined, -MAX_METRES);

/** The lists whose items a problem calls by their name, besides their number. */
const NAMED_IN_PROBLEMS: Path = ['abilities', 'conditions'];

/** The keys of the rulings that replace a figure, where "+5" would be meant as five more. */
const REPLACING: Path = ['changes', 'value'];

const isRelative = (value: unknown, min: number, [key = '']: Path) =>
  REPLACING.includes(key) && typeof value === 'string' && (min < 0 ? /^ *\+/ : /^ *[+−-]/).test(value);

/**
 * Reads untrusted data against field descriptions, in either language and any letter case, into its one canonical
 * form. It goes on after a fault, so that every problem is reported at once; a faulty value comes back undefined.
 */
export class Reader extends ProblemList {
  /** Whom a `combatant` field may name. */
  roster: readonly { readonly id: string; readonly name: string }[] = [];
  /** Those beside the file that this field was written in. */
  filesAt: (path: Path) => NearbyFiles | undefined = () => undefined;

  constructor(public ruleset?: string) {
    super();
  }

  /** Reads fields that must all be sound, or throws. */
  all<F extends Fields>(fields: F, known: Data): Values<F> {
    const read = this.values(fields, known, []);
    this.finish();
    return read as Values<F>;
  }

  /** What was read, or throws every problem found. */
  finished<T>(read: T | undefined): T {
    this.finish();
    if (read === undefined) throw new Error('Something could not be read, and no problem says why');
    return read;
  }

  /** The id among `ids` that this spelling means. `names` are a group's own for them. */
  match(
    written: string,
    kind: keyof Terms,
    ids: readonly string[],
    names?: Field['names'],
  ): string | undefined {
    return idSpelt(this.ruleset, written, kind, ids, names);
  }

  guess(written: string, kind: keyof Terms, ids: readonly string[]): string | undefined {
    return this.isFull ? undefined : likelyMeant(this.ruleset, written, kind, ids);
  }

  oneOf(
    value: unknown,
    kind: keyof Terms,
    values: readonly string[],
    path: Path,
    code: 'unknown-value' | 'unknown-item' = 'unknown-value',
    names?: Field['names'],
  ): string | undefined {
    const typed = typeof value === 'object' ? shown(value) : String(value);
    return (
      this.match(typed, kind, values, names) ??
      this.fail(
        code,
        { value: shown(value), values, kind, suggestion: this.guess(typed, kind, values) },
        path,
      )
    );
  }

  /** Whatever is wrong with the file is told at the place that names it. */
  opened<T>(path: Path, open: (files: NearbyFiles) => T): T | undefined {
    const files = this.filesAt(path);
    if (!files) return this.fail('path-in-terminal', {}, path);
    const { value, problems = [] } = tried(() => open(files));
    for (const { code, params } of problems) this.report({ code, params, path });
    return value;
  }

  /** Its description is what vouches for a value's type. */
  read<T>(field: Field<T>, value: unknown, path: Path): T | undefined {
    return this.byKind(field, value, path) as T | undefined;
  }

  private byKind(field: Field, value: unknown, path: Path): unknown {
    const checked = (result: string | number | boolean | Problem) =>
      typeof result === 'object' ? this.report(under(path, result)) : result;
    switch (field.kind) {
      case 'number':
        return isRelative(value, field.min, path)
          ? this.fail('relative-number', { value: shown(value) }, path)
          : checked(readNumber(value, field));
      case 'flag':
        return checked(readFlag(value));
      case 'dice': {
        const { statistics = [] } = field;
        if (statistics.length === 0) return checked(readDice(value ?? ''));
        const keyOf = (name: string) => this.match(name, 'keys', statistics);
        return checked(
          readFormula(value ?? '', field, keyOf, (name) => this.guess(name, 'keys', statistics)),
        );
      }
      case 'text': {
        const text = checked(readText(value ?? '', field.max, field.multiline));
        const isPath = typeof text === 'string' && isPictureField(field) && !isPictureHash(text);
        return isPath ? this.opened(path, (files) => files.picture(text)) : text;
      }
      case 'id':
        return checked(readText(value ?? '', MAX_ID));
      case 'choice':
        return this.oneOf(value, 'values', field.values, path, 'unknown-value', field.names);
      case 'named':
        return isData(value)
          ? this.read(field.otherwise, value, path)
          : this.oneOf(value, 'values', field.values, path, 'unknown-value', field.names);
      case 'combatant':
        return this.combatant(value, path);
      case 'point': {
        const pair = typeof value === 'string' ? splitPoint(value) : value;
        return Array.isArray(pair) && pair.length === 2
          ? this.items(pair, 2, path, (item, at) => this.read(COORDINATE, item, at))
          : this.fail('expected-point', {}, path);
      }
      case 'list': {
        // One item needs no brackets: `weapons: sword`.
        const items = this.items([value].flat(), field.max, path, (item, at) =>
          this.read(field.of, item, at),
        );
        const isGear = field.of.kind === 'record' && field.of.catalogue;
        return isGear && items?.every(isData) ? withCopyIds(items, weaponIdOf) : items;
      }
      case 'map':
        return this.map(field.of, field.max, value, path);
      case 'record':
        return this.wholly(() =>
          field.catalogue
            ? this.item(field.fields, field.catalogue, value, path)
            : this.record(field.fields, value, path),
        );
    }
  }

  /** With its items still unread. */
  list(value: unknown, max: number, path: Path): readonly unknown[] | undefined {
    if (!Array.isArray(value)) return this.fail('expected-list', {}, path);
    return value.length > max ? this.fail('too-many-items', { max }, path) : value;
  }

  items<T>(
    value: unknown,
    max: number,
    path: Path,
    readItem: (item: unknown, path: Path) => T | undefined,
  ): T[] | undefined {
    return this.wholly(() =>
      this.list(value, max, path)?.map((item, index) => readItem(item, [...path, index]) as T),
    );
  }

  /** The mapping under its canonical keys, with the values still unread. */
  keys(names: readonly string[], value: unknown, path: Path): Data | undefined {
    if (!isData(value)) return this.fail('expected-record', {}, path);
    if (Object.keys(value).length > MAX_KEYS) return this.fail('too-many-keys', { max: MAX_KEYS }, path);
    const known: Data = {};
    for (const [written, inner] of Object.entries(value)) {
      // No file can say `undefined`: it is a program's way to leave a key out.
      if (inner === undefined) continue;
      const key = this.match(written, 'keys', names);
      if (key === undefined) this.unknownKey(written, names, path);
      else if (Object.hasOwn(known, key)) this.fail('key-twice', { key }, [...path, written]);
      else {
        known[key] = inner;
        if (key !== written) this.noteSpelling([...path, key], written);
      }
    }
    const name = known.name ?? known.id;
    if (typeof name === 'string' && NAMED_IN_PROBLEMS.includes(path.at(-2) ?? ''))
      this.noteName(path, shown(name));
    return known;
  }

  /** The fields that could be read, even if others could not. */
  values<F extends Fields>(fields: F, known: Data, path: Path): Partial<Values<F>> {
    const read: Data = {};
    for (const [key, field] of Object.entries(fields)) {
      const given = known[key];
      if (given === null && field.clearable) read[key] = null;
      else if (!isBlank(given)) read[key] = this.read(field, given, [...path, key]);
      else if (field.required || (field.unless && isBlank(known[field.unless])))
        this.fail('missing', { key }, [...path, key]);
      if (read[key] === undefined) delete read[key];
    }
    return read as Partial<Values<F>>;
  }

  record<F extends Fields>(fields: F, value: unknown, path: Path): Partial<Values<F>> | undefined {
    const known = this.keys(Object.keys(fields), value, path);
    return known && this.values(fields, known, path);
  }

  /** An order or a ruling: its `do` says which other fields it has. Their types come from those same fields. */
  command<Kind extends keyof Commands>(
    kind: Kind,
    fieldsByName: Readonly<Record<string, Fields>>,
    value: unknown,
    path: Path,
  ): Commands[Kind] | undefined {
    const given = typeof value === 'string' ? { do: value } : value;
    if (!isData(given)) return this.fail('expected-record', {}, path);
    if (Object.keys(given).length > MAX_KEYS) return this.fail('too-many-keys', { max: MAX_KEYS }, path);
    const key = Object.keys(given).find((written) => this.match(written, 'keys', ['do']));
    if (key === undefined) return this.fail('missing', { key: 'do' }, path);
    const { [key]: written, ...rest } = given;
    const name = this.oneOf(written, kind, Object.keys(fieldsByName), [...path, key]);
    const fields = name && this.read(record(fieldsByName[name] ?? {}), rest, path);
    return name && fields ? ({ do: name, ...fields } as Commands[Kind]) : undefined;
  }

  private unknownKey(written: string, values: readonly string[], path: Path): void {
    const suggestion = this.guess(written, 'keys', values);
    const key = shown(written);
    this.fail(suggestion ? 'misspelt-key' : 'unknown-key', { key, values, suggestion }, [...path, written]);
    const meant = suggestion && this.match(suggestion, 'keys', values);
    if (meant) this.excuse([...path, meant]);
  }

  private combatant(value: unknown, path: Path): string | undefined {
    const typed = typeof value === 'object' ? shown(value) : String(value);
    if (this.roster.some(({ id }) => id === typed)) return typed;
    // Past the last problem that will be told, the input is refused anyway, and searching is slow.
    if (this.isFull || typed.length > MAX_WORD)
      return this.fail('unknown-combatant', { id: shown(value) }, path);
    const folded = fold(typed);
    const isAlike = (label: string) => folded !== '' && fold(label) === folded;
    // What the table calls someone comes before another's id, or the label of someone unseen, that reads the same.
    const matches = [
      this.roster.filter(({ name }) => name === typed),
      this.roster.filter(({ name }) => isAlike(name) && isUnseenLabel(name) === isUnseenLabel(typed)),
      this.roster.filter(({ id, name }) => isAlike(id) || isAlike(name)),
    ];
    const values = (matches.find((some) => some.length > 0) ?? []).map(({ id }) => id);
    if (values.length === 1) return values[0];
    if (values.length > 1) return this.fail('ambiguous-combatant', { id: shown(value), values }, path);
    const suggestion = suggest(
      typed,
      this.roster.map(({ id }) => id),
    );
    return this.fail('unknown-combatant', { id: shown(value), suggestion }, path);
  }

  private map(of: Field, max: number, value: unknown, path: Path): Data | undefined {
    if (!isData(value)) return this.fail('expected-record', {}, path);
    const entries = Object.entries(value);
    if (entries.length > max) return this.fail('too-many-items', { max }, path);
    const label = { kind: 'text', max: 60 } as const;
    const spell = firstSpellings();
    const read = new Map<string, unknown>();
    return this.wholly(() => {
      for (const [key, inner] of entries) {
        const name = spell(this.read(label, key, [...path, key]) ?? '');
        // Released files may spell one counter in two ways, and must still open.
        if (read.has(name) && path.at(-1) === 'skills') this.fail('key-twice', { key: name }, [...path, key]);
        read.set(name, this.read(of, inner, [...path, key]));
      }
      return Object.fromEntries(read);
    });
  }

  /** A catalogue id alone; or written out; or an id with only what differs from the catalogue. */
  private item(fields: Fields, catalogue: Catalogue, value: unknown, path: Path): Data | undefined {
    const ids = Object.keys(catalogue);
    const known = isData(value) ? this.keys(Object.keys(fields), value, path) : { id: value };
    if (!known) return undefined;
    const isBare = Object.keys(known).length === 1 && ('id' in known || 'name' in known);
    const complete =
      !isBare && Object.entries(fields).every(([key, field]) => !field.required || !isBlank(known[key]));
    if (!complete && typeof known.name === 'string')
      known.id ??= this.match(known.name, 'values', ids, namesOf(catalogue));
    if (isBlank(known.id) && isData(value)) return this.values(fields, known, path);
    const typed = typeof known.id === 'string' ? originalId(known.id) : known.id;
    // Something half written under an id of its own lacks a field, not a place in the catalogue.
    const isOwn = complete || (Object.hasOwn(known, 'kind') && !this.match(shown(typed), 'values', ids));
    const id = isOwn
      ? this.match(shown(typed), 'values', ids)
      : this.oneOf(
          typed,
          'values',
          ids,
          isData(value) ? [...path, 'id'] : path,
          'unknown-item',
          namesOf(catalogue),
        );
    if (id === undefined) return isOwn ? this.values(fields, known, path) : undefined;
    const base: Data = { ...catalogue[id] };
    const sameKind = isBlank(known.kind)
      ? isBlank(known.range) || 'range' in base || !complete
      : this.match(shown(known.kind), 'values', [String(weaponKindOf(base))]);
    const given = withKeys(known, (_, inner) => !isBlank(inner));
    const copy = String(known.id).slice(String(typed).length);
    return this.values(fields, { ...(sameKind && base), ...given, id: id + copy }, path);
  }
}
