export type Cell = string | number | boolean | Date | null;
export type Grid = readonly (readonly Cell[])[];

export interface Worksheet {
  readonly name?: string;
  readonly grid: Grid;
  readonly isHidden?: boolean;
  /** The cells that took their value from a merged one above, counting from 0. */
  readonly merged?: readonly { readonly row: number; readonly column: number }[];
  /** By the numbers that the spreadsheet shows. */
  readonly isRowHidden?: (row: number) => boolean;
  readonly isColumnHidden?: (column: number) => boolean;
}

/** What a spreadsheet would run as a formula or show as an error, and the same behind apostrophes, so that guarding can be undone. */
const FORMULA = /^'*\s*[=+\-@#]/;
const PLACEHOLDER = /^([-–—]*|n\/a)$/i;

export const textOf = (cell: Cell | undefined): string =>
  String(cell ?? '')
    .replace(/[\u200b\u2060\ufeff\u00ad]/g, '')
    .trim();

export const isEmpty = (cell: Cell | undefined): boolean => PLACEHOLDER.test(textOf(cell));

/** What a row has before anyone fills it in: unticked boxes, a formula's 0, or the rule under Markdown's headings. */
export const isSpare = (cell: Cell | undefined): boolean =>
  isEmpty(cell) || /^(false|falso|0|:?-+:?)$/i.test(textOf(cell));

/** Three decimals after a separator look just like thousands. */
export const isAmbiguous = (typed: string): boolean => /^[+-]?[1-9]\d{0,2}[.,]\d{3}(?!\d)/.test(typed);

/** A cell as CSV holds it: text can never run as a formula, and a number is written as the region does. */
export function guarded(value: string | number, decimalCommas: boolean): string {
  if (typeof value === 'string') return FORMULA.test(value) || PLACEHOLDER.test(value) ? `'${value}` : value;
  const number = decimalCommas ? String(value).replace('.', ',') : String(value);
  return isAmbiguous(number) ? `${number}0` : number;
}

/** Takes off that guard, and the `="007"` with which other programs keep text as text. */
export function unguarded(typed: string): string {
  const rest = typed.slice(1);
  if (typed.startsWith("'") && (FORMULA.test(rest) || PLACEHOLDER.test(rest) || /^[\d.,]+$/.test(rest)))
    return rest;
  return /^="([^"]*)"$/.exec(typed)?.[1] ?? typed;
}

/** Where "B3" is, counting from 0. */
export function placeOf(address: string): { row: number; column: number } {
  const letters = address.replace(/\d/g, '');
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(address.slice(letters.length)) - 1, column: column - 1 };
}

/** 1 is A, 27 is AA. */
export const columnLetters = (column: number): string =>
  column > 0
    ? columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26))
    : '';
