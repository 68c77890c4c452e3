import { refuse } from '../engine/problem.js';

/** Windows-1252 differs from Latin-1 only here; some Node versions decode it as Latin-1. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, Latin text in UTF-16 still has a zero in every other byte.
  const sample = [...bytes.subarray(0, 200)];
  const zeros = (parity: number) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > sample.length / 3 && zeros(0) === 0) return 'utf-16le';
  return zeros(0) > sample.length / 3 && zeros(1) === 0 ? 'utf-16be' : undefined;
}

function decodeBytes(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Order(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    const latin = new TextDecoder('windows-1252').decode(bytes);
    return latin.replace(/[\x80-\x9f]/g, (char) => WINDOWS_EXTRAS.charAt(char.charCodeAt(0) - 0x80));
  }
}

/** Text as Windows, macOS and spreadsheets save it: UTF-8, UTF-16 or Windows-1252, with any line ends. */
export function decodeText(source: string | Uint8Array): string {
  const text = typeof source === 'string' ? source : decodeBytes(source);
  if (text.includes('\0')) refuse('file-binary');
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the end-of-file mark of old Windows tools
  return text.replace(/^\uFEFF+|\x1a$/g, '').replace(/\r+\n|\r/g, '\n');
}

/** Without the fence of a chat's code block, and with every line where it was. */
export const unfenced = (text: string): string =>
  /^\s*```/.test(text) ? text.replace(/^```\w* *$/gm, '') : text;
