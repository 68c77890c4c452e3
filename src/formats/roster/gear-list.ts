/** A spreadsheet of weapons, armours or any other section of a catalogue, one item to a row. */

import type { Ruleset } from '../../engine/core/ruleset.js';
import { atOnce } from '../../engine/core/steps.js';
import { itemIn } from '../../engine/sheets/catalogue.js';
import type { Data } from '../../schema/data.js';
import { InputError, type Problem, refuse, withProblems } from '../../schema/problem.js';
import { itemsIn, readingSection } from '../campaigns/catalogue.js';
import { byReference, differences } from '../campaigns/references.js';
import { garbledNames } from '../reading/garbled.js';
import { Reader } from '../reading/reader.js';
import { gearColumns } from './columns.js';
import { doubtfulRanges } from './doubts.js';
import { placed } from './places.js';
import { chooseSheet, sheetsOf } from './read.js';
import { gearOf, namedItem } from './rows.js';
import { cellsOfRow, inReadingOrder, rowsOf } from './worksheet.js';

interface GearList {
  /** As a campaign's `catalogue` holds them: one that it has already has only what differs. */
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
  const columns = gearColumns(ruleset, section);
  const earlier = itemsIn(ruleset, section);
  const sheet = chooseSheet(columns, await sheetsOf(columns, source), options.sheet);
  return inReadingOrder(columns, sheet, (grid, layout) => {
    const { rows, faults, unknown, others } = rowsOf(columns, grid, layout);
    if (rows.length === 0) refuse('gear-list-empty');
    const reader = new Reader(ruleset.id);
    const value = rows.map((row, index) => {
      const { nested } = cellsOfRow(reader, row, [section, index]);
      const base = itemIn(earlier, namedItem(reader, earlier, String(nested.id ?? nested.name)).id);
      return gearOf(reader, columns.fields, nested, base, [section, index]);
    });
    const read = atOnce(readingSection(reader, ruleset, section, { value, path: [section] }));
    withProblems(
      (problems) => placed(rows, [...faults, ...problems, ...unknown]),
      () => {
        reader.finish();
        if (faults.length > 0) throw new InputError([]);
      },
    );
    const doubts = [...doubtfulRanges(earlier, read, [section]), ...garbledNames(read, [section])];
    return {
      items: read.map((item) =>
        byReference(columns.fields, differences(item, itemIn(earlier, item.id) ?? {})),
      ),
      warnings: [...unknown, ...others, ...placed(rows, doubts)],
    };
  });
}
