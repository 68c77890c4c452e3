import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { InputError, refuse } from '../../engine/problem.js';
import type { Grid } from './cells.js';

export interface Worksheet {
  readonly name?: string;
  readonly grid: Grid;
}

const MAX_UNPACKED_MEGABYTES = 20;
const MAX_CELLS = 2_000_000;
const MAX_PARTS = 1000;
/** Deflate grows about a thousandfold at most, so no chunk overshoots the bound by much. */
const CHUNK_BYTES = 4096;

const tooLarge = () => refuse('workbook-too-large', { max: MAX_UNPACKED_MEGABYTES });

/** Counts what really comes out, because the sizes that an archive declares may be false. */
function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let room = MAX_UNPACKED_MEGABYTES * 1024 * 1024;
  let entries = 0;
  const unzip = new Unzip((file) => {
    if (++entries > MAX_PARTS) tooLarge();
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      room -= chunk.length;
      if (room < 0) tooLarge();
      parts.set(file.name, (parts.get(file.name) ?? '') + decoder.decode(chunk, { stream: !final }));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
    unzip.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
  return parts;
}

/** The reader fills in every cell up to the furthest one, so one far cell costs as much as a full sheet. */
function cellsSpanned(xml: string): number {
  let [lastRow, rows, columns] = [0, 0, 0];
  for (const [tag] of xml.matchAll(/<(?:\w+:)?(?:row|c)\s[^<>]*>/g)) {
    const [, letters = '', digits = '0'] = /\sr\s*=\s*["']([^\d"']*)([^"']*)/.exec(tag) ?? [];
    lastRow = Math.max(lastRow, Number(digits));
    if (letters === '' || tag.endsWith('/>')) continue;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return Math.max(lastRow, rows * columns);
}

/** The reader takes an error, or a formula never worked out, for an empty cell; as text it gets reported. */
const withErrorsAsText = (xml: string) =>
  xml
    .replace(/(<(?:\w+:)?c\s[^<>]*\bt=)["']e["']/g, '$1"str"')
    .replace(
      /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*>(?:[^<]*<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>#VALUE!</v></c>',
    );

/** The sheets of an xlsx workbook. */
export async function readWorkbook(bytes: Uint8Array): Promise<Worksheet[]> {
  try {
    const parts = [...unpack(bytes)];
    if (!(parts.reduce((sum, [, xml]) => sum + cellsSpanned(xml), 0) <= MAX_CELLS)) tooLarge();
    // Packed again, so that the reader sees only what has been measured.
    const measured = parts.map(([name, xml]) => [name, strToU8(withErrorsAsText(xml))]);
    const archive = zipSync(Object.fromEntries(measured), { level: 0 });
    const sheets = await readXlsxFile(archive.slice().buffer);
    return sheets.map(({ sheet, data }) => ({ name: sheet, grid: data as unknown as Grid }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse('workbook-unreadable');
  }
}
