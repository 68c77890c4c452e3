import { type Field, type Fields, flag, metres, type Values, whole } from './fields.js';

export const commonRuleFields = (tieHits: boolean) => ({
  askMaster: flag(false),
  tieHits: flag(tieHits),
  reach: metres(2),
  maxRounds: whole(1, 10_000, 100),
});

/** The house rules that these fields describe, with every default filled in. */
export type RulesOf<F extends Fields> = { readonly [K in keyof Values<F>]-?: Required<Values<F>[K]> };

export type CommonRules = RulesOf<ReturnType<typeof commonRuleFields>>;

const isGroup = (field: Field): field is Field & { fields: Fields } =>
  field.kind === 'record' && Object.values(field.fields).every(({ required }) => !required);

/** Each rule from the first layer that has it; within a group such as a range table, likewise key by key. */
function filled(fields: Fields, layers: readonly object[], defaultOf: (field: Field) => unknown): object {
  const values = Object.entries(fields).map(([key, field]) => {
    const given = layers.map((layer) => Reflect.get(layer, key)).filter((value) => value !== undefined);
    return [key, isGroup(field) ? filled(field.fields, given, defaultOf) : (given[0] ?? defaultOf(field))];
  });
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** The one place where a house rule gets its default, so that no rule has to look for one. */
export const withDefaults = (fields: Fields, ...layers: (object | undefined)[]) =>
  filled(
    fields,
    layers.filter((layer) => layer !== undefined),
    ({ fallback }) => fallback,
  ) as CommonRules;

/** A save lacks the house rules that came after it, and goes on as it was being played. */
export const asSaved = (fields: Fields, saved: object) =>
  filled(fields, [saved], ({ inOlderSaves, fallback }) => inOlderSaves ?? fallback) as CommonRules;
