/** Tells Asalto's files apart, so that one given to the wrong reader is named for what it is. */

import { refuse } from '../../schema/problem.js';

const HEAD = 4000;
const OWN_KEY = /^[^\w#]*\{\s*"asalto(Save|Backup)"/;
const ENCOUNTER_KEY = /^[ \t{"']{0,20}(ruleset|juego|combatants|combatientes)["' ]{0,5}:/im;
const ROW = /^[^#{[\s-][^:\n]{0,200}[,;\t|]/gm;

type FileKind = 'save' | 'backup' | 'character' | 'encounter' | 'roster';

/** What a text seems to be, from its beginning alone. */
export function kindOfText(text: string): FileKind | undefined {
  const head = text.slice(0, HEAD);
  const own = OWN_KEY.exec(head.slice(0, 200))?.[1];
  if (own) return own === 'Save' ? 'save' : 'backup';
  if (/^[\s{"]*asaltoCharacter"?:/m.test(head)) return 'character';
  if (ENCOUNTER_KEY.test(head)) return 'encounter';
  return (head.match(ROW) ?? []).length >= 2 ? 'roster' : undefined;
}

/** For the readers of encounters and of spreadsheets, which take none of these. */
export function refuseOtherKinds(kind: FileKind | undefined): void {
  if (kind === 'save' || kind === 'backup' || kind === 'character') refuse(`is-a-${kind}`);
}

/** Everything in a backup's zip is in this folder. */
export const BACKUP_FOLDER = 'asalto-backup/';
/** Where a zip names its first file. */
const FIRST_NAME = 30;

const hasAt = (bytes: Uint8Array, start: number, text: string) =>
  String.fromCharCode(...bytes.subarray(start, start + text.length)) === text;

/** A workbook is a zip archive, and so is a backup. */
export const isZip = (bytes: Uint8Array): boolean => hasAt(bytes, 0, 'PK\x03\x04');

export const isZippedBackup = (bytes: Uint8Array): boolean =>
  isZip(bytes) && hasAt(bytes, FIRST_NAME, BACKUP_FOLDER);

export const isWorkbook = (bytes: Uint8Array): boolean => isZip(bytes) && !isZippedBackup(bytes);
