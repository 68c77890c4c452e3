import Papa from 'papaparse';
import { InputError } from '../../engine/problem.js';
import type { Grid } from './cells.js';

const DELIMITERS = ['\t', ';', ',', '|'];
const SEPARATOR_LINE = /^\s*"?sep=(.)"?[\t;,]*\n/i;
const PREVIEWED_CHARACTERS = 20_000;

/** Spaces between a delimiter and a quoted field, which hand-written files have and the parser would keep. */
function tightened(text: string, delimiter: string): string {
  const border = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const quotedField = new RegExp(`(?<=^|${border}) *("[^"]*(?:""[^"]*)*") *(?=$|${border})`, 'gm');
  return text.replace(quotedField, '$1');
}

const parse = (text: string, delimiter: string) =>
  Papa.parse<string[]>(tightened(text, delimiter), { delimiter, newline: '\n' });

/** CSV or TSV. The delimiter is the one that shows most headings, since titles and decimal commas fool a count. */
export function readDelimited(source: string, countHeadings: (grid: Grid) => number): Grid {
  const declared = SEPARATOR_LINE.exec(source);
  // A spreadsheet hides that line, so it is not counted as a row.
  const text = source.slice(declared?.[0].length ?? 0);
  const head = text.slice(0, PREVIEWED_CHARACTERS);
  const counts = DELIMITERS.map((delimiter) => countHeadings(parse(head, delimiter).data));
  const { data, errors } = parse(
    text,
    declared?.[1] ?? DELIMITERS[counts.indexOf(Math.max(...counts))] ?? ',',
  );
  const [fault] = errors;
  if (!fault) return data;
  const row = fault.row ?? 0;
  throw new InputError([{ code: 'roster-quotes', line: row + 1 }]);
}
