import { type Data, type Field, isData, type Path, type Problem } from '../../../schema/index.js';
import { labelOf, type Phrases, type Speaker } from '../../../text/index.js';

/** What every field of one form shares. */
export interface FormContext {
  readonly speaker: Speaker;
  readonly problems: readonly Problem[];
  /** Whom a `combatant` field may name. */
  readonly roster?: readonly { readonly id: string; readonly name: string }[];
  /** What a field is called in this form, by its key, where its usual name would mislead. */
  readonly labels?: Phrases;
  /** What a menu's choices are called, by its key, where they are things of this fight. */
  readonly choiceNames?: Readonly<Record<string, (id: string) => string>>;
  /** What a text field will likely hold, by its key. */
  readonly suggestions?: Readonly<Record<string, readonly string[]>>;
  /** What a blank field amounts to, where that is derived from other fields. */
  placeholderAt?(path: Path): string | number | undefined;
  /** Whether fields that few need are shown from the start. */
  readonly isUnfolded?: boolean;
  /** What a field means in this form, by its key, where the games' texts do not say. */
  readonly help?: Phrases;
  /** The usual values of a field, in words, by its path with dots. */
  readonly ranges?: Readonly<Record<string, string>>;
  /** It is checked as it is typed, so what has yet to be filled in is marked as needed, and not as wrong. */
  readonly isLive?: boolean;
}

export interface FieldProps<F = Field> {
  readonly form: FormContext;
  readonly field: F;
  readonly path: Path;
  readonly label: string;
  /** As typed: nothing is parsed here, so that a wrong value is shown and explained rather than lost. */
  readonly value: unknown;
  onChange(value: unknown): void;
}

/** Whatever is set to undefined is left out. */
export function withChanges<T extends object = Data>(draft: T, changes: Partial<NoInfer<T>>): T {
  const next: T = { ...draft, ...changes };
  for (const key in next) if (next[key] === undefined) delete next[key];
  return next;
}

/** The problems at or below a path, as seen from there. */
export const problemsUnder = (problems: readonly Problem[], parent: Path): Problem[] =>
  problems.flatMap(({ path = [], ...problem }) =>
    parent.every((step, index) => path[index] === step)
      ? [{ ...problem, path: path.slice(parent.length) }]
      : [],
  );

export const isUnfilled = ({ code }: Problem): boolean =>
  ['missing', 'missing-or', 'name-missing'].includes(code);

/** What a condition's fields mean, whose names a weapon or a sheet has too. */
export const CONDITION_HELP: Phrases = {
  damage: ['Al acabar cada asalto.', 'As each round ends.'],
  heals: ['Al acabar cada asalto.', 'As each round ends.'],
};

/** Beside its field, a message need not name it. */
const IN_A_FORM: Phrases = {
  missing: ['Hace falta.', 'This is needed.'],
  'missing-or': ['Pon esto, o bien {keys}.', 'Give this, or else {keys}.'],
  'name-missing': ['Ponle un nombre.', 'Give it a name.'],
  'ability-idle': ['Pon daño, curación u otro efecto.', 'Give damage, healing or another effect.'],
  'id-twice': ['Está repetido. Cambia uno de los dos.', 'This is repeated. Change one of the two.'],
  'at-missing': ['En un mapa, todos necesitan posición.', 'On a map, everyone needs a position.'],
  'range-missing': ['Un arma a distancia necesita alcance.', 'A ranged weapon needs a range.'],
  'range-on-melee': ['Cuerpo a cuerpo no hay alcance: bórralo.', 'A melee weapon has no range: clear it.'],
};

export function wordProblem(speaker: Speaker, problem: Problem): string {
  const phrase = IN_A_FORM[problem.code];
  if (!phrase) return speaker.problem(problem);
  const keys = [problem.params?.keys ?? []].flat().map((key) => speaker.termOrId('keys', String(key)));
  return speaker.sayUnchecked(phrase, { keys });
}

/** The value of the key `place` in a few words, with its own name left out: "Damage 2d6 · Range 40". */
export function summariseField(
  speaker: Speaker,
  field: Field,
  value: unknown,
  place = '',
  isPart = false,
): string {
  if (value === undefined || value === null) return '';
  if (typeof value === 'boolean') return speaker.say(value ? ['sí', 'yes'] : ['no', 'no']);
  if (typeof value === 'number') return speaker.number(value);
  if (typeof value === 'string') return nameOfChoice(speaker, field, value);
  if (field.kind === 'list' && Array.isArray(value))
    return value.map((item) => summariseField(speaker, field.of, item, place, true)).join(', ');
  if (field.kind === 'named') return summariseField(speaker, field.otherwise, value, place, isPart);
  if (!isData(value)) return '';
  if (field.kind !== 'record')
    return Object.entries(value)
      .map((pair) => pair.join(' '))
      .join(', ');
  if (isPart && field.catalogue)
    return speaker.item({ id: value.id?.toString(), name: value.name?.toString() });
  return Object.entries(field.fields)
    .filter(
      ([key, { kind }]) => kind !== 'id' && kind !== 'text' && key !== 'kind' && value[key] !== undefined,
    )
    .map(
      ([key, part]) =>
        `${labelOf(speaker, key, place)}\u00a0${summariseField(speaker, part, value[key], key, true)}`,
    )
    .join(' · ');
}

/** A group's own name for one of a field's choices, or else ours. */
export function nameOfChoice(speaker: Speaker, field: Field, id: string): string {
  const own = field.kind === 'record' ? Reflect.get(field.catalogue?.[id] ?? {}, 'name') : undefined;
  const name = own ?? field.names?.[id];
  return name === undefined ? speaker.termOrId('values', id) : speaker.item({ name });
}
