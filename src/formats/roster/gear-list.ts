/** A spreadsheet of weapons, armours or any other section of a catalogue, one item to a row. */

import type { Ruleset } from '../../engine/core/ruleset.js';
import type { Data } from '../../schema/data.js';
import { InputError, type Problem, refuse, withProblems } from '../../schema/problem.js';
import { catalogueFields, itemsIn, readSection } from '../campaigns/catalogue.js';
import { byReference, differences } from '../campaigns/references.js';
import { Reader } from '../reading/reader.js';
import { Columns } from './columns.js';
import { placed } from './places.js';
import { chooseSheet, sheetsOf } from './read.js';
import { inReadingOrder, itemOfRow, rowsOf } from './worksheet.js';

interface GearList {
  /** As a campaign's `catalogue` holds them: one of ours has only what differs. */
  readonly items: readonly Data[];
  readonly warnings: readonly Problem[];
}

/** Reads CSV, TSV or xlsx. Throws an `InputError` with every problem, placed as a roster's are. */
export async function readGearList(
  ruleset: Ruleset,
  section: string,
  source: string | Uint8Array,
  options: { readonly sheet?: string } = {},
): Promise<GearList> {
  const fields = catalogueFields(ruleset)[section] ?? refuse('not-found');
  const key = ruleset.equipment?.[section]?.key;
  const columns = new Columns(
    ruleset,
    fields,
    key && ruleset.sheetFields[key]?.kind === 'list' ? key.slice(0, -1) : key,
  );
  const sheet = chooseSheet(columns, await sheetsOf(columns, source), options.sheet);
  return inReadingOrder(columns, sheet, (grid, layout) => {
    const { rows, faults, unknown, others } = rowsOf(columns, grid, layout);
    const reader = new Reader(ruleset.id);
    const value = rows.map((row, index) => itemOfRow(reader, columns, row, [section, index]).written);
    const read = readSection(reader, ruleset, section, { value, path: [section] });
    withProblems(
      (problems) => placed(rows, [...faults, ...problems, ...unknown]),
      () => {
        reader.finish();
        if (faults.length > 0) throw new InputError([]);
      },
    );
    const earlier = itemsIn(ruleset, section);
    const items = read.map((item) => byReference(fields, differences(item, earlier[item.id] ?? {})));
    return { items, warnings: [...unknown, ...others] };
  });
}
