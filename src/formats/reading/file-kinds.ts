/** Tells Asalto's files apart, so that one given to the wrong reader is named for what it is. */

const HEAD = 4000;
const OWN_KEY = /^[^\w#]*\{\s*"asalto(Save|Backup)"/;
const ENCOUNTER_KEY = /^[ \t{"']{0,20}(ruleset|juego|combatants|combatientes)["' ]{0,5}:/im;
const ROW = /^[^#{[\s-][^:\n]{0,200}[,;\t|]/gm;

type FileKind = 'save' | 'backup' | 'encounter' | 'roster';

/** What a text seems to be, from its beginning alone. */
export function kindOfText(text: string): FileKind | undefined {
  const head = text.slice(0, HEAD);
  const own = OWN_KEY.exec(head.slice(0, 200))?.[1];
  if (own) return own === 'Save' ? 'save' : 'backup';
  if (ENCOUNTER_KEY.test(head)) return 'encounter';
  return (head.match(ROW) ?? []).length >= 2 ? 'roster' : undefined;
}

/** A workbook is a zip archive. */
export const isWorkbook = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
