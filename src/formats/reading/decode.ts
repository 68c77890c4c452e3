/**
 * Its libraries are heavy, so only what opens a file imports it: the other readers take text.
 * iconv-lite requires Node's `buffer` and `string_decoder`, so package.json lists the packages of those names for the page.
 */
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { refuse } from '../../schema/problem.js';
import { isZippedBackup } from './file-kinds.js';

/** What Windows, macOS and spreadsheets write. With more candidates, short Spanish files are misread. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export function decode(bytes: Uint8Array): string {
  if (isZippedBackup(bytes)) refuse('is-a-backup');
  // All of it is examined, since a file's first accent may be on its last line.
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  return iconv.decode(bytes, encoding ?? refuse('file-binary'));
}
