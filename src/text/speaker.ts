import { find, type State } from '../engine/core/state.js';
import { meansOf } from '../engine/sheets/abilities.js';
import { READY_CONDITIONS } from '../engine/sheets/conditions.js';
import { placeOfUnnamed } from '../engine/sheets/weapons.js';
import { copyNumber, originalId } from '../schema/copies.js';
import type { Param, Params, Problem, ProblemCode } from '../schema/problem.js';
import { type GameText, TERM_KINDS, type TermId, type Terms } from './game-text.js';
import {
  formatChance,
  formatList,
  formatNumber,
  inLanguage,
  type Language,
  type Phrase,
  type Placeholders,
} from './language.js';
import type { Lexicon } from './lexicon.js';
import { nameDoor } from './maps/doors.js';

const NAMED = new Set(['by', 'target', 'against', 'untilTurnOf']);
/** What the `values` of these problems are; the ids are English, and their Spanish names are accepted too. */
const LISTED: Readonly<Record<string, keyof Terms>> = {
  'unknown-key': 'keys',
  'unknown-weapon': 'values',
  'which-weapon': 'values',
  'unknown-ability': 'values',
  'which-ability': 'values',
  'not-an-answer': 'orders',
  'not-an-attack': 'orders',
} satisfies Partial<Record<ProblemCode, keyof Terms>>;
const LONGEST_LIST = 24;

/** A phrase whose text the compiler cannot see takes no parameters, since they could not be checked. */
export type ParamsOf<P extends Phrase> = string extends P[0]
  ? never
  : Readonly<Record<Placeholders<P>, Param>>;

type Filling<P extends Phrase> = [Placeholders<P>] extends [never] ? [] : [params: ParamsOf<P>];

/** A phrase kept for later, in a table or a hook, that still knows which parameters it needs. */
export type Wording<Given> = (speaker: Speaker, params: Given) => string;

export const wording =
  <const P extends Phrase>(phrase: P): Wording<ParamsOf<P>> =>
  (speaker, params) =>
    speaker.sayUnchecked(phrase, params);

/**
 * How a problem names a field, which its phrase marks with backticks: by the key that a file or the terminal takes,
 * or by the label that the page shows.
 */
export type Naming = 'keys' | 'labels';

/** Puts things into words, in one language, about one game and (if there is one) one fight. */
export class Speaker {
  constructor(
    private readonly lexicon: Lexicon,
    readonly language: Language,
    readonly ruleset?: string,
    readonly state?: State,
    private readonly naming: Naming = 'keys',
  ) {}

  get game(): GameText | undefined {
    return this.lexicon.games[this.ruleset ?? ''];
  }

  /**
   * Fills `{name}` from the params, and picks `{count|one|many}` by number. Combatants' ids become their names,
   * and the ids of terms their labels. What is filled in is never read for placeholders again.
   */
  say<const P extends Phrase>(phrase: P, ...params: NoInfer<Filling<P>>): string;
  say(phrase: Phrase, params: Params = {}): string {
    return this.sayUnchecked(phrase, params);
  }

  /** For a phrase that is looked up while running, such as a stored problem's. */
  sayUnchecked(phrase: Phrase, params: Params): string {
    return this.filled(inLanguage(this.language, phrase), params);
  }

  term<Kind extends keyof Terms>(kind: Kind, id: TermId<Kind>): string {
    return this.termOrId(kind, id);
  }

  /** For an id that comes from data: a group's catalogue, a stored event, or a field description being walked. */
  termOrId(kind: keyof Terms, id: string): string {
    const phrase = this.lexicon.termOf(this.ruleset, kind, id);
    return phrase ? inLanguage(this.language, phrase) : id;
  }

  /** The name of a game. */
  title(ruleset: string): string {
    return this.lexicon.words[ruleset]?.title ?? ruleset;
  }

  /** An id from data as one word to type in this language: `puntos-de-vida`. */
  typedOrId(kind: keyof Terms, id: string): string {
    const spanish = this.language === 'es' && this.lexicon.termOf(this.ruleset, kind, id)?.[0];
    return spanish ? (spanish.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [id]).join('-') : id;
  }

  /** The same for keys, which may be several with dots between. */
  typedKey(dotted: string): string {
    return dotted
      .split('.')
      .map((key) => this.typedOrId('keys', key))
      .join('.');
  }

  /** And for the statistics in a formula. */
  typedFormula(formula: string): string {
    return formula.replace(/[a-z]{2,}/gi, (key) => this.typedOrId('keys', key));
  }

  /** What a described field means, where there is more to say than its label. A known key's is `term('help', key)`. */
  helpIfAny(key: string): string | undefined {
    return this.lexicon.termOf(this.ruleset, 'help', key) && this.termOrId('help', key);
  }

  name(id: string): string {
    return (this.state && find(this.state, id)?.profile.name) ?? id;
  }

  /** A piece of gear: its own name, or the catalogue's. */
  item({ id = '', name }: { readonly id?: string; readonly name?: string }): string {
    if (name !== undefined && Object.hasOwn(READY_CONDITIONS, name)) return this.termOrId('values', name);
    const [place, copy] = [placeOfUnnamed(id), copyNumber(id)];
    const label =
      name ??
      (place
        ? this.say(['Arma {place}', 'Weapon {place}'], { place })
        : this.termOrId('values', originalId(id)));
    return copy ? `${label} (${copy})` : label;
  }

  /** Within a sentence: a catalogue's weapon or ability is a common noun, and any other name stays as it was written. */
  weapon(owner: string, id: string): string {
    const bearer = this.state && find(this.state, owner);
    const carried = bearer && (bearer.weaponNames ?? meansOf(bearer.sheet));
    const name = this.item(carried?.find((weapon) => weapon.id === id) ?? { id });
    return name !== id && name === this.termOrId('values', id) ? name.toLowerCase() : name;
  }

  number(value: number, digits = 2): string {
    return formatNumber(this.language, value, digits);
  }

  chance(chance: number, digits = 1): string {
    return formatChance(this.language, chance, digits);
  }

  list(items: readonly string[]): string {
    return formatList(this.language, items);
  }

  /** What is wrong and how to mend it. One found in a file names the file's keys, wherever it is read. */
  problem(problem: Problem): string {
    const { code, params } = problem;
    const byLabel = this.naming === 'labels' && !problem.file && !problem.line;
    const phrase = inLanguage(this.language, this.lexicon.problems[code] ?? [code, code]);
    const named = phrase.replace(/`([\w.]+)`/g, (_, id) => (byLabel ? this.label(id) : id.split('.').at(-1)));
    const { owner, suggestion } = params ?? {};
    return [
      // A form shows the problem beside its field.
      owner && !byLabel && this.say(['En «{owner}»:', 'In "{owner}":'], { owner }),
      this.filled(named, { ...params, ...this.idsWorded(problem, byLabel) }),
      suggestion &&
        this.say(['¿Querías decir «{suggestion}»?', 'Did you mean "{suggestion}"?'], { suggestion }),
    ]
      .filter(Boolean)
      .join(' ');
  }

  /** The same, after its place: `duel.yaml:7:5: combatants[0].vac: …`. */
  placedProblem(problem: Problem): string {
    const { file, line, column, path = [] } = problem;
    const inFile = file ? [file, line, column].filter((part) => part !== undefined).join(':') : undefined;
    const onLine =
      line === undefined ? undefined : this.say(['línea {line}', 'line {line}'], { line: String(line) });
    const field = path
      .map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`))
      .join('')
      .replace(/^\./, '');
    return [inFile ?? onLine, field, this.problem(problem)].filter(Boolean).join(': ');
  }

  private label(id: string): string {
    return this.termOrId(this.lexicon.termOf(this.ruleset, 'keys', id) ? 'keys' : 'values', id);
  }

  /** The keys that a problem misses and the values that it lists, as its reader would give them. */
  private idsWorded({ code, params = {}, path }: Problem, byLabel: boolean): Params {
    const kind = TERM_KINDS.find((each) => each === params.kind) ?? LISTED[code];
    // An option's values are typed as the help shows them, and English keys as they are.
    const translates =
      kind && (this.language === 'es' || (byLabel && kind !== 'keys')) && !String(path?.[0]).startsWith('--');
    const wordOf = (id: string) =>
      translates && this.lexicon.termOf(this.ruleset, kind, id) ? this.termOrId(kind, id).toLowerCase() : id;
    const keyOf = (key: string) =>
      byLabel
        ? key
            .split('.')
            .map((each) => this.label(each))
            .join(' › ')
        : this.typedKey(key);
    const { key, keys, values, formula } = params;
    return {
      values: typeof values === 'object' ? values.map(wordOf) : undefined,
      ...(code.startsWith('missing') && {
        key: typeof key === 'string' ? keyOf(key) : key,
        keys: typeof keys === 'object' ? keys.map(keyOf) : keys,
        formula: typeof formula === 'string' ? this.typedFormula(formula) : formula,
      }),
    };
  }

  private filled(text: string, params: Params): string {
    return text.replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, key, one, many) => {
      const value = params[key];
      if (one === undefined) return this.fill(key, value);
      return (Array.isArray(value) ? value.length : value) === 1 ? one : many;
    });
  }

  private fill(key: string, value: Params[string]): string {
    // Players are not told who someone hidden is.
    if (value === undefined) return NAMED.has(key) ? this.say(['alguien', 'someone']) : '';
    if (typeof value === 'number') return this.number(value);
    if (typeof value === 'string') {
      if (key === 'door') return nameDoor(this, value);
      const kind = this.lexicon.termParams[key];
      return NAMED.has(key) ? this.name(value) : kind ? this.termOrId(kind, value) : value;
    }
    const shown = value.length > LONGEST_LIST ? [...value.slice(0, LONGEST_LIST), '…'] : value;
    return key === 'values' ? shown.join(', ') : this.list(shown);
  }
}
