import type { WrittenCombatant } from '../../engine/entrants.js';
import { MAX_COMBATANTS } from '../../engine/fields.js';
import {
  InputError,
  type Path,
  type Problem,
  problem,
  refuse,
  under,
  withProblems,
} from '../../engine/problem.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Weapon } from '../../engine/weapons.js';
import { fold } from '../../text/language.js';
import { type ReadEncounter, readEncounter } from '../encounter-file.js';
import { plainText, unfenced } from '../plain-text.js';
import { type Data, Reader } from '../reader.js';
import { shown } from '../scalars.js';
import { type Cell, type Grid, isEmpty, textOf, type Worksheet } from './cells.js';
import { Columns, catalogueOf } from './columns.js';
import { readDelimited } from './delimited.js';
import { findHeader, type Header, readHeader } from './header.js';
import { placed, type Row } from './places.js';
import { assemble, nest, readCell } from './rows.js';

const MAX_MEGABYTES = 10;
export const MAX_ROSTER_BYTES = MAX_MEGABYTES * 1024 * 1024;

interface RosterOptions {
  /** For the rows that name none. */
  readonly team?: string;
  /** Which sheet of a workbook, when several hold a roster. */
  readonly sheet?: string;
}

/** In its problems, `line` is the row, `column` the column's number and `path` its heading. */
export interface Roster extends ReadEncounter {
  readonly warnings: readonly Problem[];
}

async function sheetsOf(columns: Columns, source: string | Uint8Array): Promise<Worksheet[]> {
  if (source.length > MAX_ROSTER_BYTES) refuse('roster-too-large', { max: MAX_MEGABYTES });
  const magic = typeof source === 'string' ? '' : String.fromCharCode(...source.subarray(0, 4));
  if (magic === 'PK\x03\x04') return (await import('./workbook.js')).readWorkbook(source as Uint8Array);
  const decoder = typeof source === 'string' ? undefined : await import('../decode.js');
  const text = withProblems(
    () => [{ code: 'workbook-unreadable' }],
    () => unfenced(plainText(decoder ? decoder.decode(source as Uint8Array) : String(source))),
  );
  return [{ grid: readDelimited(text, (grid) => findHeader(columns, grid).known) }];
}

function chooseGrid(columns: Columns, sheets: readonly Worksheet[], wanted: string | undefined): Grid {
  const names = (some: readonly Worksheet[]) => ({ values: some.map(({ name = '' }) => name) });
  const named = sheets.filter(({ name }) => !wanted || name === undefined || fold(name) === fold(wanted));
  if (wanted && named.length === 0) refuse('roster-no-sheet', names(sheets));
  const rosters = named.filter(({ grid }) => findHeader(columns, grid).known >= 2);
  if (rosters.length > 1) refuse('roster-many-sheets', names(rosters));
  return rosters[0]?.grid ?? refuse('roster-no-header');
}

function combatantOf(reader: Reader, columns: Columns, header: Header, row: Row, path: Path): Data {
  const nested: Data = {};
  for (const { index, column, path: steps } of header.headings) {
    const cell = row.cells[index] ?? null;
    if (isEmpty(cell)) continue;
    const read = readCell(column.field, cell);
    const at = [...path, ...steps];
    if ('code' in read) reader.report(under(at, read));
    // A faulty cell still holds its place, so that its neighbours are not blamed for its absence.
    if (!nest(nested, steps, 'value' in read ? read.value : textOf(cell)))
      reader.fail('roster-given-twice', {}, at);
  }
  return assemble(reader, columns.fields, nested, path);
}

/** A count of 1 and an empty cell are the same roster. */
function tidied(written: WrittenCombatant): WrittenCombatant {
  const { count, ...rest } = written;
  return count === 1 ? rest : written;
}

/** The word "Total" and otherwise only numbers: a combatant of that name would have a team. */
function isTotals(cells: readonly Cell[]): boolean {
  const words = cells.map(textOf).filter((text) => /\p{L}/u.test(text));
  return words.length === 1 && /^total(s|es)?:?$/i.test(words[0] ?? '');
}

/** "Alcance" is also how far a blow reaches, so a range beside a sword may not mean that it is thrown. */
function doubtfulRanges({ fields }: Columns, { weapons = [] }: WrittenCombatant, index: number): Problem[] {
  const catalogue = fields.weapons?.kind === 'list' ? catalogueOf(fields.weapons.of) : {};
  return (weapons as readonly Weapon[]).flatMap(({ id, kind }, slot) =>
    kind === 'ranged' && (catalogue[id] as Weapon | undefined)?.kind === 'melee'
      ? [problem('roster-now-ranged', {}, ['combatants', index, 'weapons', slot, 'range'])]
      : [],
  );
}

function readGrid(columns: Columns, grid: Grid, team: string | undefined): Roster {
  const { row: headerRow } = findHeader(columns, grid);
  const titles = grid[headerRow] ?? [];
  const width = titles.findLastIndex((cell) => !isEmpty(cell)) + 1;
  const isHeader = (cells: readonly Cell[]) =>
    titles.every((title, at) => textOf(title) === textOf(cells[at]));
  const rows: Row[] = [];
  const skipped: Problem[] = [];
  for (const [index, cells] of grid.entries()) {
    if (index <= headerRow || cells.every(isEmpty) || isHeader(cells)) continue;
    if (isTotals(cells)) skipped.push({ code: 'roster-totals', line: index + 1 });
    else if (rows.push({ line: index + 1, cells }) > MAX_COMBATANTS)
      refuse('too-many-combatants', { max: MAX_COMBATANTS });
  }
  const header = readHeader(
    columns,
    grid,
    headerRow,
    rows.map(({ cells }) => cells.slice(0, width)),
  );
  const reader = new Reader(columns.ruleset.id);
  const strays = rows.flatMap(({ line, cells }): Problem[] => {
    const column = cells.findIndex((cell, at) => at >= width && !isEmpty(cell)) + 1;
    return column > 0
      ? [{ code: 'roster-stray-cell', params: { value: shown(textOf(cells[column - 1])) }, line, column }]
      : [];
  });
  const combatants = rows.map((row, index) => ({
    ...(team && { team }),
    ...combatantOf(reader, columns, header, row, ['combatants', index]),
  }));
  const faults = [...header.problems, ...strays];
  const { file, encounter } = withProblems(
    // An unknown column often explains a missing one, so it is told too.
    (problems) => placed(header, rows, [...faults, ...problems, ...header.warnings]),
    () => {
      const read = readEncounter({ ruleset: columns.ruleset.id, combatants }, reader);
      if (faults.length > 0) throw new InputError([]);
      return read;
    },
  );
  return {
    file: { ...file, combatants: file.combatants.map(tidied) },
    encounter,
    warnings: [
      ...header.warnings,
      ...skipped,
      ...placed(
        header,
        rows,
        file.combatants.flatMap((each, index) => doubtfulRanges(columns, each, index)),
      ),
    ],
  };
}

/** Reads CSV, TSV or xlsx, whichever it is. Throws an `InputError` with every problem, and then imports nothing. */
export async function readRoster(
  ruleset: Ruleset,
  source: string | Uint8Array,
  options: RosterOptions = {},
): Promise<Roster> {
  const columns = new Columns(ruleset);
  const grid = chooseGrid(columns, await sheetsOf(columns, source), options.sheet);
  return readGrid(columns, grid, options.team);
}
