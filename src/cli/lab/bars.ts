import { fit, paint, print, safe } from '../terminal.js';

const WIDTH = 20;
const EIGHTHS = ' ▏▎▍▌▋▊▉';
const WIDEST_CELL = 60;

/** A share from 0 to 1, always the same width. */
export function bar(share: number): string {
  const eighths = Math.round(Math.min(1, share) * WIDTH * 8);
  return ('█'.repeat(eighths >> 3) + (EIGHTHS[eighths % 8] ?? '').trim()).padEnd(WIDTH, '·');
}

/** Columns under a bold heading. `align` has an `l` or an `r` for each. Text in the last is never cut. */
export function printTable(
  align: string,
  heading: readonly string[],
  rows: readonly (readonly string[])[],
): void {
  const table = [heading, ...rows];
  const widths = [...align].map((_, column) =>
    Math.min(WIDEST_CELL, Math.max(...table.map((row) => row[column]?.length ?? 0))),
  );
  const [head = '', ...lines] = table.map((row) =>
    widths
      .map((width, column) => {
        const cell = row[column] ?? '';
        if (align[column] === 'r') return cell.padStart(width);
        return column === widths.length - 1 ? cell : fit(cell, width);
      })
      .join('  ')
      .trimEnd(),
  );
  print('', paint('bold', head), ...lines.map(safe));
}
