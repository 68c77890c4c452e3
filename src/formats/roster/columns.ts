import type { Ruleset } from '../../engine/core/ruleset.js';
import { CONDITION_KEYS } from '../../engine/sheets/conditions.js';
import { combatantFields } from '../../engine/sheets/entrants.js';
import { speakerFor } from '../../games/texts.js';
import { spellingsOf } from '../../games/words.js';
import { type Catalogue, type Field, type Fields, text } from '../../schema/fields.js';
import { type Path, refuse } from '../../schema/problem.js';
import { fold, LANGUAGES } from '../../text/language.js';
import type { Speaker } from '../../text/speaker.js';
import { catalogueFields } from '../campaigns/catalogue.js';
import { COORDINATE } from '../reading/reader.js';
import { suggest } from '../reading/suggest.js';

/** In a column's path, the place of the number in a heading such as "Arma 2". */
export const SLOT = '#';
/** The last step of the column that names a weapon, a mount or an armour. */
export const LABEL = '@';

/** One thing that a spreadsheet's column can hold. */
export interface Column {
  readonly path: Path;
  readonly field: Field;
  /** The keys whose names make up its heading. */
  readonly keys: readonly string[];
}

export interface Meaning {
  readonly column: Column;
  readonly slot?: number;
  readonly entry?: string;
  readonly hitPoints?: 'left' | 'full';
}

export type Item = Field & { readonly kind: 'record' };

export const itemsOffered = (field: Field): Catalogue => ('catalogue' in field && field.catalogue) || {};

const PRESENT = /actual(es)?|act$|restantes?|current|present|remaining|left|now/;
const FULL = /max(im[oa]s?|um)?|total(es)?|inicial(es)?|full/;
const LINKS = ['', 'de', 'del', 'dela', 'of', 'ofthe'];

/** The key of one item of a list. */
const singular = (key: string) => key.replace(/ies$/, 'y').replace(/s$/, '');

function flatten(fields: Fields, parent: Path, owners: readonly string[]): Column[] {
  return Object.entries(fields).flatMap(([key, field]): Column[] => {
    const path = [...parent, key];
    const keys = [...owners, key];
    if (field.kind === 'point') {
      const axes = ['X', 'Y'].map((axis, at) => ({ path: [...path, at], field: COORDINATE, keys: [axis] }));
      return [...axes, { path, field, keys }];
    }
    if (field.kind === 'named' && field.otherwise.kind === 'record')
      return [{ path: [...path, LABEL], field, keys }, ...flatten(field.otherwise.fields, path, keys)];
    // A condition fits in one cell.
    if (CONDITION_KEYS.includes(key)) return [{ path, field, keys }];
    if (field.kind === 'record') return itemColumns(field, path, keys);
    if (field.kind !== 'list' || field.of.kind !== 'record') return [{ path, field, keys }];
    return [...itemColumns(field.of, [...path, SLOT], [...owners, singular(key)]), { path, field, keys }];
  });
}

function itemColumns({ fields: { name, ...rest }, catalogue }: Item, path: Path, keys: string[]): Column[] {
  return [
    ...(catalogue ? [{ path: [...path, LABEL], field: text(), keys }] : []),
    ...flatten(rest, path, keys),
  ];
}

/** The columns of one game's roster, drawn from the description of its combatants. */
export class Columns {
  readonly fields: Fields;
  readonly all: readonly Column[];
  private readonly bySpelling = new Map<string, Column>();

  /** A list of gear has its own `fields`, and may head its names with the word for what it lists: its `noun`. */
  constructor(
    readonly ruleset: Ruleset,
    fields?: Fields,
    noun?: string,
  ) {
    // A spreadsheet has no place for a picture.
    const { name, team, portrait: _picture, ...rest } = combatantFields(ruleset);
    this.fields = fields ?? ({ name, team, ...rest } as Fields);
    this.all = flatten(this.fields, [], []);
    const shallowFirst = this.all.toSorted((a, b) => a.keys.length - b.keys.length);
    for (const column of shallowFirst) this.learn(column, column.keys);
    // "Daño" alone is the weapon's, and "Estorbo" the armour's, since nothing nearer has that name.
    for (const column of shallowFirst) {
      if (column.path.at(-1) === LABEL) this.learn(column, [...column.keys, 'name']);
      else if (column.keys.length > 1) this.learn(column, column.keys.toSpliced(-2, 1));
    }
    for (const column of noun ? this.all : []) {
      this.learn(column, [noun ?? '', ...column.keys]);
      if (column.path[0] === 'name') this.learn(column, [noun ?? '']);
    }
  }

  /** What a heading means, and the number or the counter's name that it carries. */
  find(heading: string): Meaning | undefined {
    const [, owner = '', entry] = /^([^:]*):\s*(\S.*)$/s.exec(heading) ?? [];
    // "Habilidad: Trepar" is one of the "Habilidades".
    const map = ['', 's', 'es']
      .map((plural) => this.bySpelling.get(fold(owner) + plural))
      .find((column) => column?.field.kind === 'map');
    if (map) return { column: map, entry };
    const typed = fold(heading.replace(/[([](m|metros|metres|meters)\.?[)\]]/i, ''));
    const number = /\d+/.exec(typed)?.[0];
    const column = this.bySpelling.get(typed.replace(/\d+/, ''));
    if (!column) return this.hitPoints(typed);
    if (column.field.kind === 'map' && column.path[0] !== 'skills') return undefined;
    if (number === undefined) return { column };
    return column.path.includes(SLOT) && Number(number) > 0 ? { column, slot: Number(number) } : undefined;
  }

  /** Whether it would be one of ours, had its accents not been garbled by a file in another encoding. */
  isGarbled(heading: string): boolean {
    const parts = heading.split(/[^ -~áéíóúüñ]+|\?/i).map((part) => fold(part).replace(/\d/g, ''));
    if (parts.length < 2 || parts.join('').length < 3) return false;
    const pattern = new RegExp(`^${parts.join('[aeioun]')}m?$`);
    return [...this.bySpelling.keys()].some((spelling) => pattern.test(spelling));
  }

  /** The shortest heading that means this column. */
  heading(speaker: Speaker, column: Column, slot = 1): string {
    const [short, full] = [column.keys.toSpliced(-2, 1), column.keys].map((keys) =>
      keys.map((key) => speaker.termOrId('keys', key)).join(': '),
    ) as [string, string];
    const isPlain = column.keys.length > 1 && this.find(short)?.column === column;
    return `${isPlain ? short : full}${slot > 1 ? ` ${slot}` : ''}`;
  }

  guess(heading: string): string | undefined {
    const speakers = LANGUAGES.map((language) => speakerFor(language, this.ruleset.id));
    return suggest(
      heading,
      speakers.flatMap((speaker) => this.all.map((column) => this.heading(speaker, column))),
    );
  }

  /** "PV actuales", "Max HP" and the like. */
  private hitPoints(typed: string): Meaning | undefined {
    const column = this.bySpelling.get(typed.replace(PRESENT, '').replace(FULL, ''));
    if (column?.keys.at(-1) !== 'hp') return undefined;
    const [isPresent, isFull] = [PRESENT.test(typed), FULL.test(typed)];
    return isPresent === isFull ? { column } : { column, hitPoints: isFull ? 'full' : 'left' };
  }

  /** Takes "Montura: Daño", "Mount damage" and "Daño de la montura" alike. The first meaning of a spelling stands. */
  private learn(column: Column, keys: readonly string[]): void {
    const spellings = keys
      .map((key) => [...new Set(spellingsOf(this.ruleset.id, 'keys', key))])
      .reduce((owners, parts) =>
        owners.flatMap((owner) =>
          parts.flatMap((part) => [owner + part, ...LINKS.map((link) => part + link + owner)]),
        ),
      );
    for (const spelling of spellings)
      if (!this.bySpelling.has(spelling)) this.bySpelling.set(spelling, column);
  }
}

/** Those of a list of weapons, armours or any other section of a catalogue. */
export function gearColumns(ruleset: Ruleset, section: string): Columns {
  const fields = catalogueFields(ruleset)[section] ?? refuse('not-found');
  return new Columns(ruleset, fields, singular(ruleset.equipment?.[section]?.key ?? section));
}
