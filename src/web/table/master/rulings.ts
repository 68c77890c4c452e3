import type { Fields } from '../../../engine/fields.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import type { Combatant, State } from '../../../engine/state.js';
import type { Draft } from '../../ui/FieldInput.js';

/** A ruling to open the dialog on, with whatever is already known of it. */
export interface RulingStart {
  readonly do: string;
  readonly about?: string;
}

/** A sheet as the form of the `edit` ruling shows it. */
export function editableSheet(ruleset: Ruleset, { profile, hp, sheet }: Combatant): Draft {
  const { written, standing, ...rest } = profile;
  const answers = Object.entries(ruleset.questions).map(([kind, { key }]) => [key, standing[kind]]);
  return { ...rest, ...written, ...Object.fromEntries(answers), wounds: sheet.hp - hp };
}

/** Only what differs; a field that was emptied is taken off the sheet. */
export function changesBetween(before: Draft, after: Draft): Draft {
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  const changed = keys.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  return Object.fromEntries(changed.map((key) => [key, after[key] ?? (key === 'wounds' ? 0 : null)]));
}

/** The fields that make sense in this fight: no position without a map. */
export function fieldsFor(state: State, fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([, { kind }]) => state.mapped || kind !== 'point'),
  );
}
