import type { Dice } from '../../dice/notation.js';
import {
  clearable,
  type Field,
  type Fields,
  flag,
  formula,
  metres,
  record,
  type Values,
  whole,
} from '../../schema/fields.js';
import { type Problem, problem } from '../../schema/problem.js';
import { UNARMED } from './weapons.js';

export const USUAL_CRITICAL = 2;

/** G4: `settable` are the statistics that a formula may give, and `statistics` those that it may use. */
function formulasField(settable: readonly string[], statistics: readonly string[]) {
  const each: Field<string> = clearable({ kind: 'dice', statistics, isFixed: true });
  return record(Object.fromEntries(settable.map((key) => [key, each])));
}

export const commonRuleFields = (
  tieHits: boolean,
  statistics: readonly string[] = [],
  settable = statistics,
) => ({
  askMaster: flag(false),
  tieHits: flag(tieHits),
  reach: metres(2),
  cover: whole(0, 100, 2),
  shootingInMelee: whole(0, 100, 0),
  maxRounds: whole(1, 10_000, 100),
  unarmedDamage: formula(statistics, UNARMED.damage),
  critical: record({ from: clearable(whole(1, 100)), multiplier: whole(1, 100, USUAL_CRITICAL) }),
  fumble: record({ upTo: clearable(whole(1, 100)) }),
  formulas: formulasField(settable, statistics),
});

/** The groups that have a part with no default. */
interface OffUnlessGiven {
  readonly critical: { readonly from?: number; readonly multiplier: number };
  readonly fumble: { readonly upTo?: number };
  readonly formulas: Readonly<Partial<Record<string, string>>>;
}

/** The house rules that these fields describe, with every default filled in. */
export type RulesOf<F extends Fields> = OffUnlessGiven & {
  readonly [K in Exclude<keyof Values<F>, keyof OffUnlessGiven>]-?: Required<NonNullable<Values<F>[K]>>;
};

export type CommonRules = RulesOf<ReturnType<typeof commonRuleFields>>;

/** G5: the totals must be ones that an attack's dice can show, and no total may be both. */
export function checkLuck({ critical: { from }, fumble: { upTo } }: CommonRules, dice: Dice): Problem[] {
  const { min, max } = dice;
  const outside = (value: number | undefined, ...path: string[]) =>
    value !== undefined && (value < min || value > max)
      ? [problem('not-on-the-dice', { dice: dice.text, min, max }, path)]
      : [];
  const overlaps = from !== undefined && upTo !== undefined && upTo >= from;
  return [
    ...outside(from, 'critical', 'from'),
    ...outside(upTo, 'fumble', 'upTo'),
    ...(overlaps ? [problem('fumble-meets-critical', { min: from }, ['fumble', 'upTo'])] : []),
  ];
}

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
