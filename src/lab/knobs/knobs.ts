import { sumOf } from '../../collections/numbers.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { equipped, namesOf } from '../../engine/sheets/catalogue.js';
import { baseIdOf, combatantFields, entrantOf, type WrittenCombatant } from '../../engine/sheets/entrants.js';
import { withDefaults } from '../../engine/sheets/house-rules.js';
import type { SheetRules } from '../../engine/sheets/sheets.js';
import type { EncounterFile } from '../../formats/encounters/encounter-file.js';
import { type Data, isData, isScalar } from '../../schema/data.js';
import { choice, type Field, type Fields } from '../../schema/fields.js';

export type Value = string | number | boolean;

const asValue = (value: unknown) => (isScalar(value) ? value : undefined);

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

export const HOUSE_RULES: Subject = { kind: 'rules', id: 'houseRules', name: 'houseRules' };

export const pathOf = ({ subject, keys }: Knob): string => [subject.id, ...keys].join('.');

export function subjectsOf({ combatants }: EncounterFile): Subject[] {
  const lines = combatants.map(
    (each): Subject => ({ kind: 'combatant', id: baseIdOf(each), name: each.name ?? baseIdOf(each) }),
  );
  const teams = [...new Set(combatants.map(({ team = '' }) => team))];
  return [...lines, ...teams.map((id): Subject => ({ kind: 'team', id, name: id })), HOUSE_RULES];
}

export const covers = ({ kind, id }: Subject, line: WrittenCombatant) =>
  kind === 'team' ? line.team === id : kind === 'combatant' && baseIdOf(line) === id;

export const withTemplate = (ruleset: Ruleset, line: WrittenCombatant): Data => ({
  weapons: [],
  ...ruleset.templates[line.from ?? ''],
  ...line,
});

export const itemId = (item: unknown, index: number) =>
  String((isData(item) ? (item.id ?? item.name) : undefined) ?? index + 1);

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
              field: { ...choice(Object.keys(record.catalogue)), names: namesOf(record.catalogue) },
              current: isData(data) ? asValue(data.id) : undefined,
            },
          ]
        : [];
    switch (field.kind) {
      case 'number':
      case 'flag':
      case 'dice':
      case 'choice':
        return [{ keys, field, current: asValue(value ?? effective ?? field.fallback) }];
      case 'named':
        return [
          {
            keys,
            field: { ...choice(field.values), names: field.names },
            current: asValue(value ?? field.fallback),
          },
          ...inside(field.otherwise, value ?? {}, derived),
        ];
      case 'record':
        return [
          ...fromCatalogue(field, value),
          ...inside(field, value ?? (field.catalogue ? undefined : {}), effective),
        ];
      case 'list': {
        const items: unknown[] = Array.isArray(value) ? value : [];
        const sheets: unknown[] = Array.isArray(effective) ? effective : [];
        return [
          ...fromCatalogue(field.of, items.length === 1 && items[0]),
          ...items.flatMap((item, index) =>
            inside(field.of, item, sheets[index], [...keys, itemId(item, index)]),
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
  const keys = [
    'count',
    ...Object.keys(ruleset.sheetFields),
    'wounds',
    'surprised',
    'arrives',
    'morale',
    ...questions,
    'tactic',
  ];
  const fields = Object.fromEntries(keys.flatMap((key) => (all[key] ? [[key, all[key]]] : [])));
  return knobsIn(fields, withTemplate(ruleset, line), entrantOf(ruleset, line, rules).sheet, []);
}

/** A team's `count` is how many it has in all. */
export const isCount = ({ keys }: Pick<Knob, 'keys'>): boolean => keys[0] === 'count';

export const headsIn = ({ combatants }: EncounterFile, subject: Subject) =>
  sumOf(combatants, (line) => (covers(subject, line) ? (line.count ?? 1) : 0));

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
      ...(isCount(found) && { current: headsIn(file, subject) }),
    }));
}
