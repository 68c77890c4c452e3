/**
 * Sheets, house rules, orders and rulings are described as data. One description validates a file, names its
 * keys in both languages and draws the form that asks for it.
 */
export type Field = Shape & {
  readonly required?: boolean;
  /** Null is a value of its own, which takes the field away; elsewhere it means "left out". */
  readonly clearable?: boolean;
  /** What applies when the field is left out; shown in forms, never written into the data. */
  readonly fallback?: string | number | boolean;
};

export type Fields = Readonly<Record<string, Field>>;

/** Ready-made values that an id can stand for. */
export type Catalogue = Readonly<Record<string, object>>;

type Shape =
  | { readonly kind: 'number'; readonly min: number; readonly max: number; readonly whole: boolean }
  | { readonly kind: 'text'; readonly max: number; readonly multiline?: boolean }
  | { readonly kind: 'flag' | 'dice' | 'point' | 'id' | 'combatant' }
  | { readonly kind: 'choice'; readonly values: readonly string[] }
  | { readonly kind: 'list'; readonly of: Field; readonly max: number }
  | { readonly kind: 'map'; readonly of: Field; readonly max: number }
  | { readonly kind: 'record'; readonly fields: Fields; readonly catalogue?: Catalogue }
  /** One of the names, or a mapping written out. */
  | { readonly kind: 'named'; readonly values: readonly string[]; readonly otherwise: Field };

export const MAX_COMBATANTS = 1000;
export const MAX_METRES = 1_000_000;
export const MAX_POINTS = 1_000_000;

export const whole = (min: number, max: number, fallback?: number): Field => ({
  kind: 'number',
  min,
  max,
  whole: true,
  fallback,
});
export const metres = (fallback?: number, min = 0): Field => ({
  kind: 'number',
  min,
  max: MAX_METRES,
  whole: false,
  fallback,
});
export const modifier = (fallback?: number): Field => whole(-1000, 1000, fallback);
export const text = (max = 120): Field => ({ kind: 'text', max });
export const flag = (fallback?: boolean): Field => ({ kind: 'flag', fallback });
export const choice = (values: readonly string[], fallback?: string): Field => ({
  kind: 'choice',
  values,
  fallback,
});
export const list = (of: Field, max: number): Field => ({ kind: 'list', of, max });
export const record = (fields: Fields, catalogue?: Catalogue): Field => ({
  kind: 'record',
  fields,
  catalogue,
});
export const required = (field: Field): Field => ({ ...field, required: true });

export const DICE: Field = { kind: 'dice' };
export const POINT: Field = { kind: 'point' };
export const ID: Field = { kind: 'id' };
export const COMBATANT: Field = { kind: 'combatant' };
export const PROSE: Field = { kind: 'text', max: 10_000, multiline: true };
