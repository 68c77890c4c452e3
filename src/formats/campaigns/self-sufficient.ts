/** A sheet that leaves its campaign takes along the numbers that the campaign gave it. */
import type { Ruleset } from '../../engine/core/ruleset.js';
import { itemIn } from '../../engine/sheets/catalogue.js';
import { type SheetRules, workSheet } from '../../engine/sheets/sheets.js';
import type { Data } from '../../schema/data.js';
import type { Field } from '../../schema/fields.js';
import { Reader } from '../reading/reader.js';

/** With the statistics that the group's formulas give it, if they can all be worked out. */
export function withFormulas(ruleset: Ruleset, written: Data, rules?: SheetRules): Data {
  const { filled, faults } = workSheet(ruleset, written, rules);
  return faults.length > 0 ? written : filled;
}

/** Those of something that a sheet holds by its id alone, such as an armour. Undefined if it is Asalto's, unchanged. */
export function groupsNumbers(field: Field | undefined, value: unknown): Data | undefined {
  const item = field?.kind === 'named' && itemIn(field.catalogue ?? {}, String(value));
  const { id, name: _name, ...numbers } = item || {};
  // Of the armours, only a group's have their id inside.
  return id === undefined ? undefined : numbers;
}

/** It takes a half-typed sheet, and leaves alone what it cannot read. */
export function selfSufficient(ruleset: Ruleset, sheet: Data, rules?: SheetRules): Data {
  const { sheetFields } = ruleset;
  const read = withFormulas(ruleset, new Reader(ruleset.id).values(sheetFields, sheet, []), rules);
  const own = Object.entries(read).map(([key, value]) => [
    key,
    groupsNumbers(sheetFields[key], value) ?? value,
  ]);
  return { ...sheet, ...Object.fromEntries(own) };
}
