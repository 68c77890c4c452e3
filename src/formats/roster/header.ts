import type { Path, Problem } from '../../engine/problem.js';
import { Reader } from '../reader.js';
import { shown } from '../scalars.js';
import { type Cell, type Grid, isEmpty, textOf } from './cells.js';
import { type Column, type Columns, SLOT } from './columns.js';

/** A column of one particular sheet. */
export interface Heading {
  readonly index: number;
  readonly title: string;
  readonly column: Column;
  /** The column's path, with its number or its counter's name filled in. */
  readonly path: Path;
}

export interface Header {
  readonly row: number;
  readonly headings: readonly Heading[];
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}

const SEARCHED_ROWS = 50;
const MAX_COLUMNS = 500;
const MAX_TITLE = 120;

const titleOf = (cell: Cell | undefined) => textOf(cell).slice(0, MAX_TITLE);

/** The row with most known headings, and how many. Whatever is above it is a title. */
export function findHeader(columns: Columns, grid: Grid): { row: number; known: number } {
  let best = { row: 0, known: 0 };
  let searched = 0;
  for (const [row, cells] of grid.entries()) {
    if (cells.every(isEmpty)) continue;
    const known = cells.slice(0, MAX_COLUMNS).filter((cell) => columns.find(titleOf(cell))).length;
    if (known > best.known) best = { row, known };
    if (++searched === SEARCHED_ROWS) break;
  }
  return best;
}

/** "Tipo" may be a weapon's kind or a character's class; only what is under it tells. */
function fits(columns: Columns, { path, field }: Column, cells: readonly Cell[]): boolean {
  if (path.at(-1) !== 'kind' || field.kind !== 'choice' || cells.length === 0) return true;
  const reader = new Reader(columns.ruleset.id);
  return cells.some((cell) => reader.match(textOf(cell), 'values', field.values));
}

export function readHeader(columns: Columns, grid: Grid, row: number, body: Grid): Header {
  const headings: Heading[] = [];
  const problems: Problem[] = [];
  const warnings: Problem[] = [];
  const titles = grid[row] ?? [];
  if (titles.findLastIndex((cell) => !isEmpty(cell)) >= MAX_COLUMNS)
    problems.push({ code: 'roster-too-wide', params: { max: MAX_COLUMNS }, line: row + 1 });
  for (const [index, title] of titles.slice(0, MAX_COLUMNS).map(titleOf).entries()) {
    const place = { line: row + 1, column: index + 1, path: title ? [shown(title)] : [] };
    const filled = body.map((cells) => cells[index] ?? null).filter((cell) => !isEmpty(cell));
    const found = columns.find(title);
    if (!found || !fits(columns, found.column, filled)) {
      const suggestion = found ? undefined : columns.guess(title);
      if (title) warnings.push({ code: 'roster-unknown-column', params: { suggestion }, ...place });
      else if (filled.length > 0) warnings.push({ code: 'roster-untitled-column', ...place });
      continue;
    }
    const { column, entry } = found;
    // A second "Arma" with no number is the second weapon, and the "Daño" after it is that weapon's.
    const sameList = headings.filter((other) => String(other.column.keys.slice(0, 1)) === column.keys[0]);
    const own = sameList.filter((other) => other.column === column).length;
    const slot = (found.slot ?? Math.max(own + 1, slotOfLastName(sameList, column))) - 1;
    const path = [...column.path.map((step) => (step === SLOT ? slot : step)), ...(entry ? [entry] : [])];
    const twin = headings.find((other) => String(other.path) === String(path));
    if (twin) problems.push({ code: 'roster-column-twice', params: { title: twin.title }, ...place });
    else headings.push({ index, title, column, path });
  }
  return { row, headings, problems, warnings };
}

/** Only headings repeated with no number go by their order; numbered ones may stand anywhere. */
function slotOfLastName(earlier: readonly Heading[], column: Column): number {
  const names = earlier.filter(
    (other) => !/\d/.test(other.title) && String(other.column.keys) === String(column.keys.slice(0, -1)),
  );
  return names.length;
}
