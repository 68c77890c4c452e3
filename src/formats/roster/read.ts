import type { Ruleset } from '../../engine/core/ruleset.js';
import { problem, refuse, withProblems } from '../../schema/problem.js';
import { fold } from '../../text/language.js';
import { isWorkbook, kindOfText } from '../reading/file-kinds.js';
import { plainText, unfenced } from '../reading/plain-text.js';
import type { Worksheet } from './cells.js';
import { Columns } from './columns.js';
import { readDelimited } from './delimited.js';
import { hasCombatants, survey } from './tables.js';
import { type ImportedRoster, readWorksheet } from './worksheet.js';

export type { ImportedRoster };

const MAX_MEGABYTES = 10;
export const MAX_ROSTER_BYTES = MAX_MEGABYTES * 1024 * 1024;

interface RosterOptions {
  /** For the rows that name none. */
  readonly team?: string;
  /** Which sheet of a workbook, when several hold a roster. */
  readonly sheet?: string;
}

const asSpreadsheet = (read: () => string) => withProblems(() => [problem('workbook-unreadable')], read);

/** The libraries for bytes load only now, since pasted cells need none. */
export async function sheetsOf(columns: Columns, source: string | Uint8Array): Promise<Worksheet[]> {
  if (source.length > MAX_ROSTER_BYTES) refuse('roster-too-large', { max: MAX_MEGABYTES });
  if (typeof source !== 'string') {
    if (isWorkbook(source)) return (await import('./workbook.js')).readWorkbook(source);
    const { decode } = await import('../reading/decode.js');
    return sheetsOf(
      columns,
      asSpreadsheet(() => decode(source)),
    );
  }
  const text = asSpreadsheet(() => unfenced(plainText(source)));
  const kind = kindOfText(text);
  if (kind === 'save') refuse('is-a-save');
  if (kind === 'backup') refuse('is-a-backup');
  const countHeadings = (grid: Worksheet['grid']) => survey(columns, grid).known;
  // A roster's title may well say "Juego: …", so only one with no headings is taken for an encounter.
  const isEncounter = (grid: Worksheet['grid']) => kind === 'encounter' && !hasCombatants(columns, grid);
  const grid = withProblems(
    (problems) => (kind === 'encounter' ? [problem('is-an-encounter')] : problems),
    () => readDelimited(text, countHeadings),
  );
  return isEncounter(grid) ? refuse('is-an-encounter') : [{ grid }];
}

/** Those that pass, unless none does. */
function preferring<T>(all: readonly T[], passes: (each: T) => boolean): readonly T[] {
  const some = all.filter(passes);
  return some.length > 0 ? some : all;
}

export function chooseSheet(
  columns: Columns,
  sheets: readonly Worksheet[],
  wanted: string | undefined,
): Worksheet {
  const names = (some: readonly Worksheet[]) => ({ values: some.map(({ name = '' }) => name) });
  const named = sheets.filter(({ name }) => !wanted || name === undefined || fold(name) === fold(wanted));
  if (wanted && named.length === 0) refuse('roster-no-sheet', names(sheets));
  const headed = named.filter(({ grid }) => survey(columns, grid).known >= 2);
  const peopled = preferring(headed, ({ grid }) => hasCombatants(columns, grid));
  const rosters = preferring(peopled, ({ isHidden }) => !isHidden);
  if (rosters.length > 1) refuse('roster-many-sheets', names(rosters));
  return rosters[0] ?? refuse('roster-no-header');
}

/** Reads CSV, TSV or xlsx, whichever it is. Throws an `InputError` with every problem, and then imports nothing. */
export async function readRoster(
  ruleset: Ruleset,
  source: string | Uint8Array,
  options: RosterOptions = {},
): Promise<ImportedRoster> {
  const columns = new Columns(ruleset);
  const sheet = chooseSheet(columns, await sheetsOf(columns, source), options.sheet);
  return readWorksheet(columns, sheet, options.team);
}
