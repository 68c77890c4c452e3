import type { Ruleset } from '../../engine/core/ruleset.js';
import { type Problem, problem, refuse, withProblems } from '../../schema/problem.js';
import { fold } from '../../text/language.js';
import { gearSections } from '../campaigns/catalogue.js';
import { isWorkbook, kindOfText, refuseOtherKinds } from '../reading/file-kinds.js';
import { plainText, unfenced } from '../reading/plain-text.js';
import type { Worksheet } from './cells.js';
import { Columns, gearColumns } from './columns.js';
import { readDelimited } from './delimited.js';
import { hasCombatants, survey } from './tables.js';
import { type ImportedRoster, type RowOptions, readWorksheet } from './worksheet.js';

export type { ImportedRoster };

const MAX_MEGABYTES = 10;
export const MAX_ROSTER_BYTES = MAX_MEGABYTES * 1024 * 1024;

interface RosterOptions extends RowOptions {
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
  refuseOtherKinds(kind);
  const countHeadings = (grid: Worksheet['grid']) => survey(columns, grid).known.length;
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
  const headed = named.filter(({ grid }) => survey(columns, grid).known.length >= 2);
  const peopled = preferring(headed, ({ grid }) => hasCombatants(columns, grid));
  const rosters = preferring(peopled, ({ isHidden }) => !isHidden);
  if (rosters.length > 1) refuse('roster-many-sheets', names(rosters));
  return rosters[0] ?? refuse('roster-no-header');
}

/** The section of the catalogue that knows as many of its headings as a roster does, one of them being no combatant's own. */
function sectionListed(columns: Columns, sheets: readonly Worksheet[]): string | undefined {
  const knownTo = (each: Columns) =>
    sheets.map(({ grid }) => survey(each, grid).known).toSorted((a, b) => b.length - a.length)[0] ?? [];
  const asRoster = knownTo(columns);
  const isOfGear = (path: string) => !Object.hasOwn(columns.fields, path) || !asRoster.includes(path);
  return gearSections(columns.ruleset)
    .map((section) => ({ section, known: knownTo(gearColumns(columns.ruleset, section)) }))
    .sort((a, b) => b.known.length - a.known.length)
    .find(({ known }) => known.length >= Math.max(2, asRoster.length) && known.some(isOfGear))?.section;
}

/**
 * Reads CSV, TSV or xlsx, whichever it is, with the catalogue that `ruleset` is equipped with. Throws an `InputError`
 * with every problem, and then imports nothing.
 */
export async function readRoster(
  ruleset: Ruleset,
  source: string | Uint8Array,
  options: RosterOptions = {},
): Promise<ImportedRoster> {
  const columns = new Columns(ruleset);
  const sheets = await sheetsOf(columns, source);
  return withProblems(
    (problems) => {
      const section = sectionListed(columns, sheets);
      return section ? [problem('is-a-gear-list', { section })] : problems;
    },
    () => readWorksheet(columns, chooseSheet(columns, sheets, options.sheet), options),
  );
}

/** The section of the catalogue that a spreadsheet lists, if that is why it was refused as a roster. */
export const sectionMeant = ([first]: readonly Problem[]): string | undefined =>
  first?.code === 'is-a-gear-list' ? String(first.params?.section) : undefined;
