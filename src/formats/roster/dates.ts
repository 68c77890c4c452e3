/** What a spreadsheet makes of damage typed as "1-6": 1 June or 6 January, in any of the ways that it saves a date. */
import { diceBetween, otherNotation } from '../../dice/other-notations.js';
import type { Field } from '../../schema/fields.js';
import { type Problem, problem } from '../../schema/problem.js';
import { type Cell, textOf, unguarded } from './cells.js';

/** The days from 2009 to 2064, as a spreadsheet counts them once a date's format is lost. */
const SERIAL = /^[45]\d{4}([.,]0+)?$/;
const IN_NUMBERS = /^(\d{1,4}) ?([-/.]) ?(\d{1,2}) ?\2 ?(\d{1,4})(?:,?[ T]\d{1,2}:\d\d.*)?$/;
const NO_YEAR = /^(\d{1,4})[-/](\d{1,4})$/;
const MONTHS = [
  'ene(ro)?|jan(uary)?',
  'feb(rero|ruary)?',
  'mar(zo|ch)?',
  'abr(il)?|apr(il)?',
  'mayo?',
  'jun(io|e)?',
  'jul(io|y)?',
  'ago(sto)?|aug(ust)?',
  'sep(t|tiembre|tember)?',
  'oct(ubre|ober)?',
  'nov(iembre|ember)?',
  'dic(iembre)?|dec(ember)?',
].map((names) => new RegExp(`(?<!\\p{L})(${names})(?!\\p{L})`, 'iu'));

const partsOf = (date: Date) => [date.getUTCDate(), date.getUTCMonth() + 1];

/** In either order. Only dice are suspected of being a date with no year: under "HP", 5/15 is what is left. */
function dayAndMonth(typed: string, isDice: boolean): number[] | undefined {
  const [, first = '', , second, third] = IN_NUMBERS.exec(typed) ?? [];
  if (third) return [first.length > 2 ? third : first, second].map(Number);
  const month = MONTHS.findIndex((names) => names.test(typed)) + 1;
  const day = /\d+/.exec(typed);
  if (month > 0 && day) return [Number(day[0]), month];
  if (!isDice || otherNotation(typed)) return undefined;
  if (SERIAL.test(typed)) return partsOf(new Date(Date.UTC(1899, 11, 30 + Number.parseInt(typed, 10))));
  return NO_YEAR.exec(typed)?.slice(1).map(Number);
}

/** Undefined for a cell that is no date, or whose text may well be one, such as a note. */
export function dateProblem({ kind }: Field, cell: Cell): Problem | undefined {
  const parts =
    cell instanceof Date
      ? partsOf(cell)
      : (kind === 'dice' || kind === 'number') && dayAndMonth(unguarded(textOf(cell)), kind === 'dice');
  if (!parts) return undefined;
  const [min, max] = [Math.min(...parts), Math.max(...parts)];
  return problem('roster-date', {
    suggestion: kind === 'dice' && max <= 31 ? diceBetween(min, max) : undefined,
  });
}
