import { convertBinary } from '@borgar/xlsx-convert';
import { Unzip, UnzipInflate, Zip, ZipPassThrough } from 'fflate';
import { dateFromSerial, format, isDateFormat, isPercentFormat } from 'numfmt';
import { InputError, refuse } from '../../schema/problem.js';
import { type Cell, isSpare, placeOf, type Worksheet } from './cells.js';

type Workbook = Awaited<ReturnType<typeof convertBinary>>;
type Tab = Workbook['sheets'][number];

const MAX_UNPACKED_MEGABYTES = 20;
const MAX_CELLS = 2_000_000;
const MAX_PARTS = 1000;
/** Deflate grows about a thousandfold at most, so no chunk overshoots the bound by much. */
const CHUNK_BYTES = 4096;

const tooLarge = () => refuse('workbook-too-large', { max: MAX_UNPACKED_MEGABYTES });

/** The archive's XML, stored flat. What really comes out is counted, because the sizes that it declares may be false. */
function withinLimits(bytes: Uint8Array): Blob {
  const packed: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((_, chunk) => packed.push(chunk.slice()));
  let room = MAX_UNPACKED_MEGABYTES * 1024 * 1024;
  let entries = 0;
  const unzip = new Unzip((file) => {
    if (++entries > MAX_PARTS) tooLarge();
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const copy = new ZipPassThrough(file.name);
    zip.add(copy);
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      room -= chunk.length;
      if (room < 0) tooLarge();
      copy.push(chunk, final);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
    unzip.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
  zip.end();
  return new Blob(packed);
}

/** A cell as it looks. A formula that was never worked out is an error, not an empty cell. */
function cellOf(
  { styles = [] }: Workbook,
  { v: value, f: formula, s: style = 0 }: Tab['cells'][string],
): Cell {
  const pattern = styles[style]?.numberFormat;
  if (typeof value !== 'number' || !pattern) return value ?? (formula === undefined ? null : '#VALUE!');
  if (isPercentFormat(pattern)) return format(pattern, value);
  if (!isDateFormat(pattern)) return value;
  const [year = 0, month = 1, day = 1] = dateFromSerial(value);
  return new Date(Date.UTC(year, month - 1, day));
}

/** A merged cell holds for all its rows. Not for all its columns, where it is a title. */
function fillDown(grid: Cell[][], range: string): { row: number; column: number }[] {
  const [first = '', last = first] = range.split(':');
  const { row: top, column } = placeOf(first);
  const cell = grid[top]?.[column] ?? null;
  return grid.slice(top + 1, placeOf(last).row + 1).flatMap((cells, below) => {
    // A row that holds nothing else is a spare one.
    if (cell === null || cells[column] !== null || cells.every(isSpare)) return [];
    cells[column] = cell;
    return [{ row: top + 1 + below, column }];
  });
}

const hiddenAmong =
  (spans: Tab['rows'] = []) =>
  (number: number) =>
    spans.some(({ start, end, size }) => size === 0 && start <= number && number <= end);

function worksheetOf(book: Workbook, tab: Tab): Worksheet {
  const filled = Object.entries(tab.cells)
    .map(([address, cell]) => ({ ...placeOf(address), cell: cellOf(book, cell) }))
    .filter(({ cell }) => cell !== null);
  const furthest = (axis: 'row' | 'column') => filled.reduce((most, at) => Math.max(most, at[axis] + 1), 0);
  // The grid is filled in up to the furthest cell, so one far cell costs as much as a full sheet.
  if (furthest('row') * furthest('column') > MAX_CELLS) tooLarge();
  const width = furthest('column');
  const grid = Array.from({ length: furthest('row') }, () => Array<Cell>(width).fill(null));
  for (const { row, column, cell } of filled) grid[row]?.fill(cell, column, column + 1);
  const merged = (tab.merges ?? []).flatMap((range) => fillDown(grid, range));
  return {
    name: tab.name,
    grid,
    merged,
    isHidden: Boolean(tab.hidden),
    isRowHidden: hiddenAmong(tab.rows),
    isColumnHidden: hiddenAmong(tab.columns),
  };
}

/** The sheets of an xlsx workbook. */
export async function readWorkbook(bytes: Uint8Array): Promise<Worksheet[]> {
  try {
    const book = await convertBinary(await withinLimits(bytes).arrayBuffer(), 'roster.xlsx');
    return book.sheets.map((tab) => worksheetOf(book, tab));
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse('workbook-unreadable');
  }
}
