import { CONDITION_KEYS } from '../../engine/sheets/conditions.js';
import { type Path, type Problem, type ProblemCode, problem } from '../../schema/problem.js';
import type { Speaker } from '../../text/speaker.js';
import { shown } from '../reading/scalars.js';
import { columnLetters, isEmpty } from './cells.js';
import { LABEL } from './columns.js';
import type { Header, Heading } from './header.js';
import type { Row } from './tables.js';

const unknownIn = (path: Path = []) =>
  CONDITION_KEYS.includes(String(path.at(-1))) ? 'roster-unknown-condition' : 'roster-unknown-item';

export interface HeadedRow extends Row {
  readonly header: Header;
}

/** The column that a field of a row came from, or the one in which it was due. */
function headingOf({ header, cells }: HeadedRow, path: Path): Heading | undefined {
  const startsWith = (whole: Path, start: Path) => start.every((step, at) => whole[at] === step);
  const filled = header.headings.filter(({ index }) => !isEmpty(cells[index]));
  // The second weapon of a row may be in the third weapon's columns.
  const steps = [...path];
  for (const [at, step] of path.entries()) {
    if (typeof step !== 'number' || path[at - 1] === 'at') continue;
    const slots = filled
      .filter((each) => startsWith(each.path, steps.slice(0, at)))
      .map((each) => each.path[at]);
    steps[at] = [...new Set(slots as number[])].sort((a, b) => a - b)[step] ?? step;
  }
  return (
    filled.find((each) => startsWith(each.path, steps) || startsWith(steps, each.path)) ??
    header.headings.find((each) => startsWith(each.path, steps)) ??
    filled.find((each) => each.path.at(-1) === LABEL && startsWith(steps, each.path.slice(0, -1)))
  );
}

/** Problems of the encounter that the rows made, told by row and column. */
export function placed(rows: readonly HeadedRow[], problems: readonly Problem[]): Problem[] {
  const all = problems.map((given): Problem => {
    const fault = given.code === 'name-missing' ? problem('missing', { key: 'name' }, given.path) : given;
    const [, index, ...path] = fault.path ?? [];
    const row = rows[index as number];
    if (fault.line || !row) return { ...fault, path: fault.line ? fault.path : [] };
    const heading = headingOf(row, path);
    if (!heading && fault.params?.key === 'team' && fault.code === 'missing')
      return { ...problem('roster-no-team'), line: row.header.line };
    if (!heading && fault.code.startsWith('missing')) {
      const code: ProblemCode =
        fault.code === 'missing-or' ? 'roster-column-missing-or' : 'roster-column-missing';
      return { code, params: fault.params, line: row.header.line };
    }
    const isDue = fault.code === 'missing' && heading && isEmpty(row.cells[heading.index]);
    const place = heading && { column: heading.index + 1, path: [shown(heading.title)] };
    const code = isDue
      ? 'roster-empty-cell'
      : fault.code === 'unknown-item'
        ? unknownIn(heading?.path)
        : fault.code;
    return { ...fault, code, line: row.line, path: [], ...place };
  });
  // A column that is missing is said once, not in every row; and so is a cell at fault.
  const keyOf = ({ line, column, code, params }: Problem) => `${line} ${column ?? `${code} ${params?.key}`}`;
  const firsts = new Map<string, Problem>();
  for (const fault of all) if (!firsts.has(keyOf(fault))) firsts.set(keyOf(fault), fault);
  const rank = ({ line = Number.MAX_SAFE_INTEGER, column = 0 }: Problem) => line * 1000 + column;
  return [...firsts.values()].sort((a, b) => rank(a) - rank(b));
}

/** The same problem with its place in a spreadsheet's words, such as "row 4, column J (Daño)", and its fields' names. */
export function inSheetWords(
  speaker: Speaker,
  { line, column, path = [], params, ...fault }: Problem,
): Problem {
  const place = [
    line && speaker.say(['fila {row}', 'row {row}'], { row: String(line) }),
    column && speaker.say(['columna {letters}', 'column {letters}'], { letters: columnLetters(column) }),
  ].filter(Boolean);
  const name = (key: string) => speaker.termOrId('keys', key);
  const { key, keys } = (params ?? {}) as { key?: string; keys?: string[] };
  return {
    ...fault,
    params: { ...params, key: key && name(key), keys: keys?.map(name) },
    path: place.length > 0 ? [place.join(', ') + path.map((title) => ` (${title})`).join('')] : [],
  };
}
