/** Where in a sheet its combatants are: under which rows of headings, and which way up. */
import { MAX_COMBATANTS } from '../../schema/fields.js';
import { type Problem, problem, refuse } from '../../schema/problem.js';
import { type Cell, type Grid, isEmpty, isSpare, textOf } from './cells.js';
import type { Columns } from './columns.js';
import { MAX_COLUMNS, titleOf } from './header.js';

export interface Row {
  readonly line: number;
  readonly cells: readonly Cell[];
}

export interface CellTable {
  readonly titles: Row;
  readonly rows: readonly Row[];
}

const SEARCHED_ROWS = 50;
const SEARCHED_COLUMNS = 5;
/** A table with none of these is about something else, such as weapons. */
const NAMING = ['name', 'from', 'id'];

const filledIn = (cells: readonly Cell[]) => cells.slice(0, MAX_COLUMNS).filter((cell) => !isEmpty(cell));

/** Each heading counts once, so that a run of "x" marks or of "PJ" is no row of headings. */
function headingsIn(columns: Columns, cells: readonly Cell[]): string[] {
  const titles = new Set(filledIn(cells).map(titleOf));
  return [...titles].flatMap((title) => columns.find(title)?.column.path.join('.') ?? []);
}

function bestRow(columns: Columns, grid: Grid): { row: number; headings: string[] } {
  let best = { row: 0, headings: [] as string[] };
  let searched = 0;
  for (const [row, cells] of grid.entries()) {
    if (cells.every(isEmpty)) continue;
    const headings = headingsIn(columns, cells);
    if (headings.length > best.headings.length) best = { row, headings };
    if (++searched === SEARCHED_ROWS) break;
  }
  return best;
}

const turned = (grid: Grid, width: number): Grid =>
  Array.from({ length: width }, (_, at) => grid.slice(0, MAX_COLUMNS + 1).map((cells) => cells[at] ?? null));

const namesSomeone = (headings: readonly string[]) => headings.some((key) => NAMING.includes(key));

/** The paths of the headings that are known in a sheet, and whether they run down a column. */
export function survey(columns: Columns, grid: Grid): { known: string[]; isTurned: boolean } {
  const across = bestRow(columns, grid).headings;
  const down = bestRow(columns, turned(grid, SEARCHED_COLUMNS)).headings;
  const isTurned = down.length > across.length;
  return { known: isTurned ? down : across, isTurned };
}

/** The sheet with one combatant to a row. */
export function upright(grid: Grid): Grid {
  const width = grid.reduce(
    (most, cells) =>
      Math.max(
        most,
        cells.findLastIndex((cell) => !isEmpty(cell)),
      ),
    0,
  );
  if (width > MAX_COMBATANTS + SEARCHED_COLUMNS) refuse('too-many-combatants', { max: MAX_COMBATANTS });
  if (grid.findLastIndex((cells) => !cells.every(isEmpty)) >= MAX_COLUMNS)
    refuse('roster-too-long', { max: MAX_COLUMNS });
  return turned(grid, width + 1);
}

/** Whether any row of headings, either way up, has a column that says who someone is. */
export const hasCombatants = (columns: Columns, grid: Grid): boolean =>
  [grid.slice(0, MAX_COLUMNS), turned(grid, SEARCHED_COLUMNS)].some((rows) =>
    rows.some((cells) => {
      const headings = headingsIn(columns, cells);
      const others = headings.filter((key) => key !== 'name' && key !== 'id' && !key.startsWith('weapons.'));
      return namesSomeone(headings) && others.length > 0;
    }),
  );

function startsTable(columns: Columns, cells: readonly Cell[]): boolean {
  const filled = filledIn(cells);
  // "x" and "y" are also ways to say yes.
  const words = filled.filter((cell) => textOf(cell).length > 1);
  const known = headingsIn(columns, words).length;
  return known >= 3 || (known === 2 && filled.length < 4);
}

/** The word "Total" and otherwise only numbers: a combatant of that name would have a team. */
function isTotals(cells: readonly Cell[]): boolean {
  const words = cells.map(textOf).filter((text) => /\p{L}/u.test(text));
  return words.length === 1 && /^total(s|es)?:?$/i.test(words[0] ?? '');
}

const isSame = (a: Row, b: Row) =>
  [a, b].every(({ cells }) => cells.every((_, at) => textOf(a.cells[at]) === textOf(b.cells[at])));

/** Lone cells that an empty row parts from the table above are the title of the one below. */
function dropTitle({ titles, rows }: { titles: Row; rows: Row[] }): void {
  const last = rows.findLastIndex(({ cells }) => filledIn(cells).length > 1);
  const lineAbove = (at: number) => (rows[at - 1] ?? titles).line;
  const title = rows.findIndex(({ line }, at) => at > last && line > lineAbove(at) + 1);
  if (title >= 0) rows.length = title;
}

/** Every table of combatants, and a warning for whatever else is left out. Above the first there is only a title. */
export function tablesIn(columns: Columns, grid: Grid): { tables: CellTable[]; skipped: Problem[] } {
  const main = bestRow(columns, grid).row;
  const found: { titles: Row; rows: Row[] }[] = [];
  const skipped: Problem[] = [];
  let count = 0;
  for (const [index, cells] of grid.entries()) {
    if (cells.every(isSpare)) continue;
    const row = { line: index + 1, cells };
    const table = found.at(-1);
    if (index === main || startsTable(columns, cells)) {
      if (table) dropTitle(table);
      if (table?.rows.length === 0) found.pop();
      if (!table?.rows.length || !isSame(table.titles, row)) found.push({ titles: row, rows: [] });
    } else if (table && isTotals(cells)) skipped.push({ ...problem('roster-totals'), line: row.line });
    else if (table?.rows.push(row) && ++count > MAX_COMBATANTS * 2)
      refuse('too-many-combatants', { max: MAX_COMBATANTS });
  }
  const rosters = found.filter(({ titles }) => namesSomeone(headingsIn(columns, titles.cells)));
  const tables = rosters.length > 0 ? rosters : found;
  const others = found.filter((table) => !tables.includes(table));
  return {
    tables,
    skipped: [
      ...skipped,
      ...others.map(({ titles: { line } }) => ({ ...problem('roster-other-table'), line })),
    ],
  };
}
