/** Its libraries are heavy, so only what opens a file imports it: the other readers take text. */
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { refuse } from '../../schema/problem.js';
import { refuseLargeEncounter } from '../encounters/encounter-text.js';
import { carriesPictures } from '../maps/carried.js';
import { isWorkbook, isZippedBackup, kindOfText } from './file-kinds.js';

/** What Windows, macOS and spreadsheets write. With more candidates, short Spanish files are misread. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export function decode(bytes: Uint8Array): string {
  if (isZippedBackup(bytes)) refuse('is-a-backup');
  // All of it is examined, since a file's first accent may be on its last line.
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  return iconv.decode(bytes, encoding ?? refuse('file-binary'));
}

/** The text of an encounter or a save. Only a save, or a file's pictures, may be of any size, and a backup is named before its size is. */
export function fightText(bytes: Uint8Array): string {
  if (isWorkbook(bytes)) refuse('is-a-roster');
  const text = decode(bytes);
  const kind = kindOfText(text);
  if (kind !== 'save' && kind !== 'backup' && !carriesPictures(text)) refuseLargeEncounter(bytes.length);
  return text;
}
