import Papa from 'papaparse';
import { InputError, problem, refuse } from '../../schema/problem.js';
import type { Grid } from './cells.js';

const DELIMITERS = ['\t', ';', ',', '|'];
const SEPARATOR_LINE = /^\s*"?sep=(.)"?[\t;,]*\n/i;
const MAX_ROWS = 50_000;
const PREVIEWED_CHARACTERS = 20_000;

/** Spaces between a delimiter and a quoted field, which hand-written files have and the parser would keep. */
function tightened(text: string, delimiter: string): string {
  const border = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const quotedField = new RegExp(
    `(?<=^|${border}) {0,200}("[^"]*(?:""[^"]*){0,5000}") {0,200}(?=$|${border})`,
    'gm',
  );
  return text.replace(quotedField, '$1');
}

const parse = (text: string, delimiter: string) =>
  Papa.parse<string[]>(tightened(text, delimiter), { delimiter, newline: '\n', preview: MAX_ROWS + 1 });

/** A sheet formatted to its last row is saved with a million empty ones. */
function endOfCells(text: string): number {
  let end = text.length;
  while (end > 0 && '\n\t;,| '.includes(text.charAt(end - 1))) end--;
  // The rest of that line may be text, such as a note that ends in a comma.
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text.length : lineEnd;
}

/** CSV or TSV. The delimiter is the one that shows most headings, since titles and decimal commas fool a count. */
export function readDelimited(source: string, countHeadings: (grid: Grid) => number): Grid {
  const declared = SEPARATOR_LINE.exec(source);
  // A spreadsheet hides that line, so it is not counted as a row.
  const text = source.slice(declared?.[0].length ?? 0, endOfCells(source));
  const head = text.slice(0, PREVIEWED_CHARACTERS);
  const counts = DELIMITERS.map((delimiter) => countHeadings(parse(head, delimiter).data));
  const { data, errors } = parse(
    text,
    declared?.[1] ?? DELIMITERS[counts.indexOf(Math.max(...counts))] ?? ',',
  );
  if (data.length > MAX_ROWS) refuse('roster-too-long', { max: MAX_ROWS });
  const [fault] = errors;
  if (!fault) return data;
  const row = fault.row ?? 0;
  throw new InputError([{ ...problem('roster-quotes'), line: row + 1 }]);
}
