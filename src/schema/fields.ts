import type { Point } from '../space/distance.js';

declare const VALUE: unique symbol;

/**
 * Sheets, house rules, orders and rulings are described as data. One description validates a file, names its
 * keys in both languages, draws the form that asks for it, and gives the type of what was read.
 */
export type Field<T = unknown> = Shape & {
  readonly required?: boolean;
  /** It is required unless this other field is given. */
  readonly unless?: string;
  /** Null is a value of its own, which takes the field away; elsewhere it means "left out". */
  readonly clearable?: boolean;
  /** What applies when the field is left out; shown in forms, never written into the data. */
  readonly fallback?: Scalar;
  /** Of a house rule: how fights saved before it existed were played, where that is not the fallback. */
  readonly inOlderSaves?: Scalar;
  /** Few need it, so a form folds it away while it is not set. */
  readonly rare?: boolean;
  /** What the game says that people have, where the limits allow more. */
  readonly usual?: { readonly least: number; readonly most: number };
  /** The field beside it without which it means nothing, so that a form neither shows nor keeps it. */
  readonly onlyWith?: string;
  /** The field beside it that its default is worked out from. */
  readonly derivedFrom?: string;
  /** The sheet's key for it, where that is not its own place. */
  readonly inSheet?: string;
  /** A group's own names for some of its values, by id. */
  readonly names?: Readonly<Record<string, string>>;
  /** Never there: it only carries the type. */
  readonly [VALUE]?: T;
};

type Scalar = string | number | boolean;

export type Fields = Readonly<Record<string, Field>>;

/** Ready-made values that an id can stand for. */
export type Catalogue = Readonly<Record<string, object>>;

type Shape =
  | { readonly kind: 'number'; readonly min: number; readonly max: number; readonly whole: boolean }
  | { readonly kind: 'text'; readonly max: number; readonly multiline?: boolean }
  | { readonly kind: 'flag' | 'point' | 'id' | 'combatant' }
  /** With `statistics`, it may name those of a sheet; with `isFixed`, it rolls no dice. */
  | { readonly kind: 'dice'; readonly statistics?: readonly string[]; readonly isFixed?: true }
  | { readonly kind: 'choice'; readonly values: readonly string[] }
  | { readonly kind: 'list'; readonly of: Field; readonly max: number }
  | { readonly kind: 'map'; readonly of: Field; readonly max: number }
  | { readonly kind: 'record'; readonly fields: Fields; readonly catalogue?: Catalogue }
  /** One of the names, or a mapping written out. */
  | {
      readonly kind: 'named';
      readonly values: readonly string[];
      readonly otherwise: Field;
      readonly catalogue?: Catalogue;
    };

export type ValueOf<F extends Field | undefined> = Exclude<NonNullable<F>[typeof VALUE], undefined>;

type Flat<T> = { [K in keyof T]: T[K] };
type RequiredKeys<F> = { [K in keyof F]-?: F[K] extends { readonly required: true } ? K : never }[keyof F];

/** What reading these fields gives. */
export type Values<F extends Partial<Fields>> = Flat<
  { readonly [K in RequiredKeys<F>]: ValueOf<F[K]> } & {
    readonly [K in Exclude<keyof F, RequiredKeys<F>>]?: ValueOf<F[K]>;
  }
>;

/** The union of the orders or rulings that have these fields, told apart by their `do`. */
export type CommandsOf<ByName extends Readonly<Record<string, Partial<Fields>>>> = {
  [Name in keyof ByName & string]: Flat<{ readonly do: Name } & Values<ByName[Name]>>;
}[keyof ByName & string];

type KeysOfAny<Union> = Union extends unknown ? keyof Union : never;

/** A union in which any member's key may be read; where a member lacks it, it is undefined and cannot be given. */
export type Exclusive<Union, All = Union> = Union extends unknown
  ? Union & { readonly [K in Exclude<KeysOfAny<All>, keyof Union>]?: undefined }
  : never;

export const MAX_COMBATANTS = 1000;
export const MAX_METRES = 1_000_000;
export const MAX_POINTS = 1_000_000;

export const whole = (min: number, max: number, fallback?: number): Field<number> => ({
  kind: 'number',
  min,
  max,
  whole: true,
  fallback,
});
export const decimal = (min: number, max: number, fallback?: number): Field<number> => ({
  kind: 'number',
  min,
  max,
  whole: false,
  fallback,
});
export const metres = (fallback?: number, min = 0): Field<number> => decimal(min, MAX_METRES, fallback);
export const modifier = (fallback?: number): Field<number> => whole(-1000, 1000, fallback);
export const text = (max = 120): Field<string> => ({ kind: 'text', max });
export const flag = (fallback?: boolean): Field<boolean> => ({ kind: 'flag', fallback });
export const choice = <const T extends string>(values: readonly T[], fallback?: NoInfer<T>): Field<T> => ({
  kind: 'choice',
  values,
  fallback,
});
export const named = <const T extends string, Other>(
  values: readonly T[],
  otherwise: Field<Other>,
  fallback?: NoInfer<T>,
  catalogue?: Catalogue,
): Field<T | Other> => ({ kind: 'named', values, otherwise, fallback, catalogue });
export const list = <T>(of: Field<T>, max: number): Field<readonly T[]> => ({ kind: 'list', of, max });
export const mapOf = <T>(of: Field<T>, max: number): Field<Readonly<Record<string, T>>> => ({
  kind: 'map',
  of,
  max,
});
export const record = <F extends Fields>(fields: F, catalogue?: Catalogue): Field<Values<F>> => ({
  kind: 'record',
  fields,
  catalogue,
});
export const required = <T>(field: Field<T>): Field<T> & { readonly required: true } => ({
  ...field,
  required: true,
});

export const clearable = <T>(field: Field<T>): Field<T> => ({ ...field, clearable: true });

export const rare = <T>(field: Field<T>): Field<T> => ({ ...field, rare: true });

/** The keys of a table that is written out in the source, and so has no others. */
export const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];

export const DICE: Field<string> = { kind: 'dice' };
export const formula = (statistics: readonly string[], fallback?: string): Field<string> => ({
  kind: 'dice',
  statistics,
  fallback,
});
export const POINT: Field<Point> = { kind: 'point' };
export const ID: Field<string> = { kind: 'id' };
export const COMBATANT: Field<string> = { kind: 'combatant' };
export const PROSE: Field<string> = { kind: 'text', max: 10_000, multiline: true };
