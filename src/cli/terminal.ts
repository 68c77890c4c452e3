import { styleText } from 'node:util';
import { sumOf } from '../collections/numbers.js';

type Style = Parameters<typeof styleText>[0];

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it takes out
const CONTROL_CHARACTERS = /[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Users' text stays text: it cannot move the cursor, recolour the screen or reverse a line. */
export const safe = (text: string): string => text.replace(CONTROL_CHARACTERS, '�');

const hasColour = (stream: NodeJS.WriteStream) =>
  stream.isTTY === true && !process.env.NO_COLOR && stream.hasColors();

/** Safe text, in colour only on a terminal. */
export function paint(
  style: Style | undefined,
  text: string,
  stream: NodeJS.WriteStream = process.stdout,
): string {
  return style && hasColour(stream) ? styleText(style, safe(text), { validateStream: false }) : safe(text);
}

/** Prints lines that have been through `paint` or `safe`. */
export function print(...lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

/** Whether all that was printed has been written, once that is known. */
export const wasPrinted = (): Promise<boolean> =>
  new Promise((resolve) => process.stdout.write('', (error) => resolve(!error && !process.stdout.errored)));

export function printJson(document: unknown): void {
  // JSON leaves these control characters as they are, and a terminal would obey them.
  const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(JSON.stringify(document, null, 2).replace(/[\x7f-\x9f]/g, escaped));
}

export function warn(text: string, style: Style = 'yellow'): void {
  process.stderr.write(`${paint(style, text, process.stderr)}\n`);
}

/** Exactly `width` columns: padded, or cut with an ellipsis. */
export function fit(text: string, width: number): string {
  const glyphs = [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
  const columns = (glyph: string) => (/\p{Emoji_Presentation}|\p{Script=Han}|\uFE0F/u.test(glyph) ? 2 : 1);
  let used = sumOf(glyphs, columns);
  if (used <= width) return text + ' '.repeat(width - used);
  // The end stays, since that is what tells copies apart.
  const end = glyphs.splice(glyphs.length - Math.floor((width - 1) / 3)).join('');
  while (used > width - 1) used -= columns(glyphs.pop() ?? ' ');
  return `${glyphs.join('')}…${end}${' '.repeat(width - 1 - used)}`;
}
