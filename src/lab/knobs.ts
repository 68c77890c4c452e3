import { equipped } from '../engine/catalogue.js';
import { PROFILE_FIELDS } from '../engine/encounter.js';
import { baseIdOf, combatantFields, entrantOf, type WrittenCombatant } from '../engine/entrants.js';
import { choice, type Field, type Fields } from '../engine/fields.js';
import { withDefaults } from '../engine/house-rules.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { SheetRules } from '../engine/sheets.js';
import type { EncounterFile } from '../formats/encounter-file.js';
import { type Data, isData } from '../formats/reader.js';

export type Value = string | number | boolean;

/** Whose figures can be varied: one line of the roster, a whole team, or the house rules. */
export interface Subject {
  readonly kind: 'combatant' | 'team' | 'rules';
  readonly id: string;
  readonly name: string;
}

/** One thing to vary, such as `orc.count`, `knight.weapons.lance.damage` or `houseRules.reach`. */
export interface Knob {
  readonly subject: Subject;
  readonly keys: readonly string[];
  readonly field: Field;
  readonly current: Value | undefined;
}

const RULES: Subject = { kind: 'rules', id: 'houseRules', name: 'houseRules' };

export const pathOf = ({ subject, keys }: Knob): string => [subject.id, ...keys].join('.');

export function subjectsOf({ combatants }: EncounterFile): Subject[] {
  const lines = combatants.map(
    (each): Subject => ({ kind: 'combatant', id: baseIdOf(each), name: each.name ?? baseIdOf(each) }),
  );
  const teams = [...new Set(combatants.map(({ team = '' }) => team))];
  return [...lines, ...teams.map((id): Subject => ({ kind: 'team', id, name: id })), RULES];
}

const covers = ({ kind, id }: Subject, line: WrittenCombatant) =>
  kind === 'team' ? line.team === id : kind === 'combatant' && baseIdOf(line) === id;

const withTemplate = (ruleset: Ruleset, line: WrittenCombatant): Data => ({
  ...ruleset.templates[line.from ?? ''],
  ...line,
});

const itemId = (item: Data, index: number) => String(item.id ?? item.name ?? index + 1);

type Found = Omit<Knob, 'subject'>;

/** `derived` has the values that apply where `written` says nothing. */
function knobsIn(fields: Fields, written: Data, derived: unknown, parents: readonly string[]): Found[] {
  return Object.entries(fields).flatMap(([key, field]): Found[] => {
    const keys = [...parents, key];
    const value = written[key];
    const effective = isData(derived) ? derived[key] : undefined;
    const inside = (record: Field, data: unknown, more: unknown, path = keys) =>
      record.kind === 'record' && isData(data) ? knobsIn(record.fields, data, more, path) : [];
    const fromCatalogue = (record: Field, data: unknown): Found[] =>
      record.kind === 'record' && record.catalogue
        ? [
            {
              keys,
              field: choice(Object.keys(record.catalogue)),
              current: isData(data) ? (data.id as string) : undefined,
            },
          ]
        : [];
    switch (field.kind) {
      case 'number':
      case 'flag':
      case 'dice':
      case 'choice':
        return [{ keys, field, current: (value ?? effective ?? field.fallback) as Value | undefined }];
      case 'named':
        return [
          {
            keys,
            field: choice(field.values),
            current: isData(value) ? undefined : ((value ?? field.fallback) as string),
          },
          ...inside(field.otherwise, value ?? {}, derived),
        ];
      case 'record':
        return [
          ...fromCatalogue(field, value),
          ...inside(field, value ?? (field.catalogue ? undefined : {}), effective),
        ];
      case 'list': {
        const items = (value ?? []) as Data[];
        return [
          ...fromCatalogue(field.of, items.length === 1 && items[0]),
          ...items.flatMap((item, index) =>
            inside(field.of, item, (effective as unknown[])?.[index], [...keys, itemId(item, index)]),
          ),
        ];
      }
      default:
        return [];
    }
  });
}

function knobsOfLine(ruleset: Ruleset, line: WrittenCombatant, rules: SheetRules): Found[] {
  const all = combatantFields(ruleset);
  const questions = Object.values(ruleset.questions).map(({ key }) => key);
  const keys = ['count', ...Object.keys(ruleset.sheetFields), 'wounds', ...questions];
  const fields = {
    ...Object.fromEntries(keys.map((key) => [key, all[key] as Field])),
    tactic: PROFILE_FIELDS.tactic,
  };
  return knobsIn(fields, withTemplate(ruleset, line), entrantOf(ruleset, line, rules).sheet, []);
}

/** A team's `count` is how many it has in all. */
const isHeadCount = ({ kind }: Subject, [key]: readonly string[]) => kind === 'team' && key === 'count';

const headsIn = ({ combatants }: EncounterFile, subject: Subject) =>
  combatants.reduce((sum, line) => sum + (covers(subject, line) ? (line.count ?? 1) : 0), 0);

/** A team shrinks from the end of the roster, and grows by a copy of each of its members in turn. */
function resized(file: EncounterFile, team: Subject, size: number): WrittenCombatant[] {
  const heads = headsIn(file, team);
  let rest = size % heads;
  return file.combatants.flatMap((line) => {
    if (!covers(team, line)) return [line];
    const own = line.count ?? 1;
    const extra = Math.min(own, rest);
    const count = own * Math.floor(size / heads) + extra;
    rest -= extra;
    return count > 0 ? [{ ...line, count }] : [];
  });
}

/** A team has the knobs that all its lines share. */
export function knobsOf(ruleset: Ruleset, file: EncounterFile, subject: Subject): Knob[] {
  const [first = [], ...others] =
    subject.kind === 'rules'
      ? [knobsIn(ruleset.ruleFields, file.houseRules ?? {}, withDefaults(ruleset.ruleFields), [])]
      : file.combatants
          .filter((line) => covers(subject, line))
          .map((line) =>
            knobsOfLine(
              equipped(ruleset, file.catalogue),
              line,
              withDefaults(ruleset.ruleFields, file.houseRules),
            ),
          );
  return first
    .filter(({ keys }) => others.every((found) => found.some((other) => `${other.keys}` === `${keys}`)))
    .map((found) => ({
      subject,
      ...found,
      ...(isHeadCount(subject, found.keys) && { current: headsIn(file, subject) }),
    }));
}

function withValue(holder: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(holder)) {
    return holder.map((item, index) => (itemId(item, index) === key ? withValue(item, rest, value) : item));
  }
  const data = isData(holder) ? holder : {};
  const isList = rest.length === 0 && (Array.isArray(data[key]) || key === 'weapons');
  return { ...data, [key]: isList ? [value] : withValue(data[key], rest, value) };
}

/** The file with the knob turned to this value, still to be validated. */
export function turned(
  ruleset: Ruleset,
  file: EncounterFile,
  { subject, keys }: Knob,
  value: Value,
): unknown {
  if (subject.kind === 'rules') return { ...file, houseRules: withValue(file.houseRules, keys, value) };
  if (isHeadCount(subject, keys)) return { ...file, combatants: resized(file, subject, Number(value)) };
  const combatants = file.combatants.map((line) =>
    covers(subject, line) ? withValue(withTemplate(ruleset, line), keys, value) : line,
  );
  return { ...file, combatants };
}
