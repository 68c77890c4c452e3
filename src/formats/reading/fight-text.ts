import { refuse } from '../../schema/problem.js';
import { MAX_ENCOUNTER_BYTES, mayBeLarge, refuseLargeEncounter } from '../encounters/encounter-text.js';
import { decode } from './decode.js';
import { isWorkbook, kindOfText } from './file-kinds.js';

const utf8 = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

/** The text of an encounter, a campaign or a save. A save, and any file past the limit, is of our writing: UTF-8. */
export function fightText(bytes: Uint8Array): string {
  if (isWorkbook(bytes)) refuse('is-a-roster');
  const head = bytes.subarray(0, MAX_ENCOUNTER_BYTES);
  const isLarge = head.length < bytes.length;
  if (isLarge ? mayBeLarge(utf8(head)) : kindOfText(utf8(head)) === 'save') return utf8(bytes);
  // A zipped backup, or anything else that is no text, is told so, whatever its size.
  const text = decode(head);
  refuseLargeEncounter(bytes.length);
  return text;
}
