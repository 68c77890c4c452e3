import { namesOf } from '../../engine/sheets/catalogue.js';
import { type Path, type Problem, problem } from '../../schema/problem.js';
import { shown } from '../reading/scalars.js';
import { idSpelt } from '../reading/spellings.js';
import { type Cell, isEmpty, textOf } from './cells.js';
import { type Column, type Columns, itemsOffered, LABEL, type Meaning, SLOT } from './columns.js';
import type { CellTable } from './tables.js';

/** A column of one particular sheet. */
export interface Heading {
  readonly index: number;
  readonly title: string;
  readonly column: Column;
  /** The column's path, with its number or its counter's name filled in. */
  readonly path: Path;
}

export interface Header {
  readonly line: number;
  /** Up to its last heading. */
  readonly width: number;
  readonly headings: readonly Heading[];
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** The last step of a column of hit points left, as opposed to full ones. */
export const LEFT = '@left';

export const MAX_COLUMNS = 500;
const MAX_TITLE = 120;

export const titleOf = (cell: Cell | undefined) => textOf(cell).slice(0, MAX_TITLE);

/** "Tipo" may be a weapon's kind or a character's class, and "Objetos" a rope; only what is under it tells. */
function fits(columns: Columns, title: string, { path, field }: Column, cells: readonly Cell[]): boolean {
  if (path[0] === 'abilities' && field.kind === 'list' && !/capacidad|abilit/i.test(title)) {
    const items = itemsOffered(field.of);
    const names = cells.flatMap((cell) => titleOf(cell).split(/[,;/\n]/));
    return names.some((name) =>
      idSpelt(columns.ruleset.id, name, 'values', Object.keys(items), namesOf(items)),
    );
  }
  if (path.at(-1) !== 'kind' || field.kind !== 'choice' || cells.length === 0) return true;
  return cells.some((cell) => idSpelt(columns.ruleset.id, titleOf(cell), 'values', field.values));
}

/** Beside "PV máximos", a plain "PV" is what is left. */
const isLeft = ({ column, hitPoints }: Meaning, all: readonly (Meaning | undefined)[]) =>
  hitPoints
    ? hitPoints === 'left'
    : all.some((other) => other?.column === column && other.hitPoints === 'full');

/** A plain "Daño" is a weapon's, unless it follows an ability's name. */
function meaningsOf(columns: Columns, titles: readonly string[]): (Meaning | undefined)[] {
  let ability: string | undefined;
  const found = titles.map((title) => columns.find(title));
  const firstWeapon = found.findIndex((each) => String(each?.column.keys) === 'weapon');
  return titles.map((title, index) => {
    const plain = found[index];
    // In reverse order, the only "Daño" comes before its weapon.
    if (
      index < firstWeapon &&
      found.filter((each) => each?.column === plain?.column).length === 1 &&
      plain?.column.path[0] === 'weapons'
    )
      return plain;
    if (plain?.column.path.at(-1) === LABEL)
      ability = plain.column.path[0] === 'abilities' ? title : undefined;
    const isShared =
      plain?.column.path[0] === 'weapons' && (!plain.slot || ability?.includes(`${plain.slot}`));
    return (ability && isShared && columns.find(`${ability} ${title.replace(/\d/g, '')}`)) || plain;
  });
}

export function readHeader(
  columns: Columns,
  { titles: { line, cells: titleCells }, rows }: CellTable,
): Header {
  const headings: Heading[] = [];
  const problems: Problem[] = [];
  const warnings: Problem[] = [];
  const width = titleCells.findLastIndex((cell) => !isEmpty(cell)) + 1;
  const titles = titleCells.slice(0, Math.min(width, MAX_COLUMNS)).map(titleOf);
  const meanings = meaningsOf(columns, titles);
  if (width > MAX_COLUMNS) problems.push({ ...problem('roster-too-wide', { max: MAX_COLUMNS }), line });
  for (const [index, title] of titles.entries()) {
    const place = { line, column: index + 1, path: title ? [shown(title)] : [] };
    const filled = rows.map(({ cells }) => cells[index] ?? null).filter((cell) => !isEmpty(cell));
    const found = meanings[index];
    if (!found && columns.isGarbled(title)) {
      problems.push({ ...problem('roster-garbled-heading'), ...place });
      continue;
    }
    if (!found || !fits(columns, title, found.column, filled)) {
      const suggestion = found ? undefined : columns.guess(title);
      if (title) warnings.push({ ...problem('roster-unknown-column', { suggestion }), ...place });
      else if (filled.length > 0) warnings.push({ ...problem('roster-untitled-column'), ...place });
      continue;
    }
    const { column, entry } = found;
    // A second "Arma" with no number is the second weapon, and the "Daño" after it is that weapon's.
    const sameList = headings.filter((other) => String(other.column.keys.slice(0, 1)) === column.keys[0]);
    const own = sameList.filter((other) => other.column === column).length;
    const slot = (found.slot ?? Math.max(own + 1, slotOfLastName(sameList, column))) - 1;
    const steps = isLeft(found, meanings) ? column.path.with(-1, LEFT) : column.path;
    const path = [...steps.map((step) => (step === SLOT ? slot : step)), ...(entry ? [entry] : [])];
    const twin = headings.find((other) => String(other.path) === String(path));
    if (twin) problems.push({ ...problem('roster-column-twice', { title: twin.title }), ...place });
    else headings.push({ index, title, column, path });
  }
  return { line, width, headings, problems, warnings };
}

/** Only headings repeated with no number go by their order; numbered ones may stand anywhere. */
function slotOfLastName(earlier: readonly Heading[], column: Column): number {
  const names = earlier.filter(
    (other) => !/\d/.test(other.title) && String(other.column.keys) === String(column.keys.slice(0, -1)),
  );
  return names.length;
}
