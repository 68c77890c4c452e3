import { refuse } from '../../schema/problem.js';

/** With one kind of line end, and none of the marks that editors put around a file. */
export function plainText(text: string): string {
  if (text.includes('\0')) refuse('file-binary');
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the end-of-file mark of old Windows tools
  return text.replace(/^\uFEFF+|\x1a$/g, '').replace(/\r{1,2}\n|\r/g, '\n');
}

/** Without the fence of a chat's code block, and with every line where it was. */
export const unfenced = (text: string): string =>
  /^\s*```/.test(text) ? text.replace(/^```\w* *$/gm, '') : text;
