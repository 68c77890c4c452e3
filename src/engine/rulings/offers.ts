/** What the page's and the terminal's menus ask about rulings. */

import { withKeys } from '../../collections/records.js';
import type { Fields } from '../../schema/fields.js';
import type { Ruleset } from '../core/ruleset.js';
import { type Combatant, present, type State, writtenNameOf } from '../core/state.js';
import { isUnseenLabel } from '../names/numbering.js';
import { editableFields, writtenAnswers } from '../sheets/entrants.js';
import { REASON, rulingKinds } from './index.js';

export { REASON };

/** The names of the rulings worth offering now: about anyone, or about this one. */
export function rulingsOffered(ruleset: Ruleset, state: State, about?: Combatant): string[] {
  const subjects = about ? [about] : present(state);
  return Object.entries(rulingKinds(ruleset))
    .filter(
      ([, { applies, appliesTo }]) => applies?.(state) !== false && (!appliesTo || subjects.some(appliesTo)),
    )
    .map(([name]) => name);
}

/** There is no position without a map. */
const placeable = ({ mapped }: State, fields: Fields): Fields =>
  withKeys(fields, (_, { kind }) => mapped || kind !== 'point');

/** What to ask for a ruling in this fight, given the `target` chosen so far. */
export function fieldsOfRuling(ruleset: Ruleset, state: State, name: string, target?: unknown): Fields {
  const kind = rulingKinds(ruleset)[name];
  const subject = present(state).find(({ id }) => id === target);
  const fields = Object.entries({ ...kind?.fields, ...kind?.choices?.(state, subject) });
  const asked = fields.filter(
    ([, field]) => field.required || field.kind !== 'choice' || field.values.length > 0,
  );
  return placeable(state, Object.fromEntries(asked));
}

/** The fields of the sheet that a ruling with these fields brings in or changes. */
export function sheetFieldsOf(ruleset: Ruleset, state: State, { combatant }: Fields): Fields {
  const {
    id: _id,
    from: _from,
    ...fields
  } = combatant?.kind === 'record' ? placeable(state, combatant.fields) : editableFields(ruleset);
  return fields;
}

/** A combatant as it stands, in the terms of an `edit` ruling's changes. */
export function editableSheet(ruleset: Ruleset, combatant: Combatant): Record<string, unknown> {
  const { profile, hp, sheet } = combatant;
  const { written, standing, ...rest } = profile;
  const carriers = ruleset.aims.flatMap((aim) => {
    const body = ruleset.bodyOf(combatant, aim);
    return body ? [[aim, { ...Reflect.get(written, aim), wounds: body.maxHp - body.hp }]] : [];
  });
  return {
    ...rest,
    // The mark of a copy that is yet to be seen is no part of its name.
    name: isUnseenLabel(profile.name) ? writtenNameOf(combatant) : profile.name,
    ...written,
    ...writtenAnswers(ruleset, standing),
    ...Object.fromEntries(carriers),
    wounds: sheet.hp - hp,
    stunLost: combatant.stunLost,
  };
}
