/** One sheet's cells as an encounter. */
import type { WrittenCombatant } from '../../engine/sheets/entrants.js';
import { type CommonRules, withDefaults } from '../../engine/sheets/house-rules.js';
import type { Data } from '../../schema/data.js';
import { MAX_COMBATANTS } from '../../schema/fields.js';
import {
  InputError,
  type Path,
  type Problem,
  problem,
  refuse,
  under,
  withProblems,
} from '../../schema/problem.js';
import { type ReadEncounter, readInSetting } from '../encounters/encounter-file.js';
import { Reader } from '../reading/reader.js';
import { shown } from '../reading/scalars.js';
import { type Grid, isEmpty, isSpare, textOf, type Worksheet } from './cells.js';
import type { Columns } from './columns.js';
import { doubtsAbout } from './doubts.js';
import { type Header, LEFT, readHeader } from './header.js';
import { type Left, splitHitPoints, wounded } from './hit-points.js';
import { type HeadedRow, placed } from './places.js';
import { combatantIn, nest, readCell, readSkills } from './rows.js';
import { survey, tablesIn, upright } from './tables.js';

/** In its problems, `line` is the row, `column` the column's number and `path` its heading. */
export interface ImportedRoster extends ReadEncounter {
  readonly warnings: readonly Problem[];
}

export interface RowOptions {
  /** For the rows that name none. */
  readonly team?: string;
  /** Those of the campaign or the encounter that the rows are for, whose formulas fill the cells left empty. */
  readonly rules?: CommonRules;
}

/** A row's values, nested by their columns' paths. */
export function cellsOfRow(reader: Reader, { header, cells }: HeadedRow, path: Path) {
  const nested: Data = {};
  const lefts: Left[] = [];
  for (const { index, column, path: steps } of header.headings) {
    const cell = cells[index] ?? null;
    if (isEmpty(cell)) continue;
    const read = String(steps) === 'skills' ? readSkills(cell) : readCell(column.field, cell);
    const at = [...path, ...steps];
    if ('code' in read) reader.report(under(at, read));
    // A faulty cell still holds its place, so that its neighbours are not blamed for its absence.
    const value = 'value' in read ? read.value : shown(textOf(cell));
    const both = column.keys.at(-1) === 'hp' ? splitHitPoints(value) : undefined;
    const isLeft = steps.at(-1) === LEFT;
    if (both || isLeft) lefts.push({ value: both?.[0] ?? value, path: steps });
    if (isLeft && !both) continue;
    if (!nest(nested, isLeft ? column.path : steps, both?.[1] ?? value))
      reader.fail('roster-given-twice', {}, at);
  }
  return { nested, lefts };
}

/** A count of 1 and an empty cell are the same roster. */
function tidied(written: WrittenCombatant): WrittenCombatant {
  const { count, ...rest } = written;
  return count === 1 ? rest : written;
}

function strayCell({ header, line, cells }: HeadedRow): Problem[] {
  const column = cells.findIndex((cell, at) => at >= header.width && !isEmpty(cell)) + 1;
  return column > 0
    ? [{ ...problem('roster-stray-cell', { value: shown(textOf(cells[column - 1])) }), line, column }]
    : [];
}

/** Filled down, a merged name would be two combatants where its author sees one. */
function mergedName({ merged = [] }: Layout, { header, line }: HeadedRow): Problem[] {
  const name = header.headings.find(({ path }) => path[0] === 'name');
  return name && merged.some(({ row, column }) => row === line - 1 && column === name.index)
    ? [{ ...problem('roster-merged-name'), line, column: name.index + 1, path: [shown(name.title)] }]
    : [];
}

function unseen({ isRowHidden, isColumnHidden }: Layout, headers: Header[], rows: HeadedRow[]): Problem[] {
  return [
    ...rows
      .filter(({ line }) => isRowHidden?.(line))
      .map(({ line }) => ({ ...problem('roster-hidden'), line })),
    ...headers
      .flatMap(({ headings }) => headings.filter(({ index }) => isColumnHidden?.(index + 1)))
      .map(({ index, title }) => ({ ...problem('roster-hidden'), column: index + 1, path: [shown(title)] })),
  ];
}

type Layout = Pick<Worksheet, 'merged' | 'isRowHidden' | 'isColumnHidden'>;

/** The rows that hold something, with what is wrong or odd in the sheet before any of them is read. */
export function rowsOf(columns: Columns, grid: Grid, layout: Layout) {
  const { tables, skipped } = tablesIn(columns, grid);
  const headers = tables.map((table) => readHeader(columns, table));
  const rows = headers
    .flatMap((header, at) => (tables[at]?.rows ?? []).map((row) => ({ ...row, header })))
    // A row that waits to be filled in may already have its number, in a column that is not ours.
    .filter(
      (row) =>
        strayCell(row).length > 0 || !row.header.headings.every(({ index }) => isSpare(row.cells[index])),
    );
  const faults = [
    ...headers.flatMap(({ problems }) => problems),
    ...rows.flatMap((row) => [...strayCell(row), ...mergedName(layout, row)]),
  ];
  const unknown = headers.flatMap(({ warnings }) => warnings);
  return { rows, faults, unknown, others: [...skipped, ...unseen(layout, headers, rows)] };
}

function readRows(columns: Columns, grid: Grid, layout: Layout, { team, rules }: RowOptions): ImportedRoster {
  const { rows, faults, unknown, others } = rowsOf(columns, grid, layout);
  if (rows.length > MAX_COMBATANTS) refuse('too-many-combatants', { max: MAX_COMBATANTS });
  const { ruleset } = columns;
  const setting = { ruleset, rules: rules ?? withDefaults(ruleset.ruleFields) };
  const reader = new Reader(ruleset.id);
  const read = rows.map((row, index) => {
    const { nested, lefts } = cellsOfRow(reader, row, ['combatants', index]);
    return { written: combatantIn(reader, columns, nested, ['combatants', index]), lefts };
  });
  const { file, encounter } = withProblems(
    // An unknown column often explains a missing one, so it is told too.
    (problems) => placed(rows, [...faults, ...problems, ...unknown]),
    () => {
      const given = read.map(({ written }) => ({ ...(team && { team }), ...written }));
      const whole = readInSetting(reader, setting, { combatants: given });
      if (faults.length > 0) throw new InputError([]);
      if (read.every(({ lefts }) => lefts.length === 0)) return whole;
      const combatants = whole.file.combatants.map((written, index) =>
        wounded(reader, setting, written, read[index]?.lefts ?? [], ['combatants', index]),
      );
      return readInSetting(reader, setting, { combatants });
    },
  );
  const assumed = file.combatants.flatMap(({ name, team }, index) => {
    const { name: typed, team: own } = read[index]?.written ?? {};
    const hasColumn = rows[index]?.header.headings.some(({ path }) => path[0] === 'team');
    const isRenamed = typeof typed === 'string' && name?.startsWith(`${typed} `);
    return [
      ...(isRenamed ? [problem('roster-renamed', { name }, ['combatants', index, 'name'])] : []),
      ...(hasColumn && !own ? [problem('roster-team-given', { team }, ['combatants', index, 'team'])] : []),
    ];
  });
  return {
    file: { ...file, combatants: file.combatants.map(tidied) },
    encounter,
    warnings: [
      ...unknown,
      ...others,
      ...placed(rows, [...assumed, ...doubtsAbout(columns, file.combatants)]),
    ],
  };
}

/** Reads a sheet whichever way its headings run. */
export function inReadingOrder<T extends { readonly warnings: readonly Problem[] }>(
  columns: Columns,
  sheet: Worksheet,
  read: (grid: Grid, layout: Layout) => T,
): T {
  if (!survey(columns, sheet.grid).isTurned) return read(sheet.grid, sheet);
  const turnedBack = (problems: readonly Problem[]) =>
    problems.map((fault) => ({ ...fault, line: fault.column, column: fault.line }));
  const layout = { isRowHidden: sheet.isColumnHidden, isColumnHidden: sheet.isRowHidden };
  const roster = withProblems(turnedBack, () => read(upright(sheet.grid), layout));
  return { ...roster, warnings: turnedBack(roster.warnings) };
}

export const readWorksheet = (columns: Columns, sheet: Worksheet, options: RowOptions): ImportedRoster =>
  inReadingOrder(columns, sheet, (grid, layout) => readRows(columns, grid, layout, options));
