/** One character, to take to another campaign. Its gear is written out, so it needs no catalogue. */

import type { Ruleset } from '../../engine/core/ruleset.js';
import { PROFILE_FIELDS } from '../../engine/sheets/encounter.js';
import type { SheetRules } from '../../engine/sheets/sheets.js';
import { RULESETS } from '../../games/index.js';
import { asRecord, type Data, isData } from '../../schema/data.js';
import { required, text, type Values, whole } from '../../schema/fields.js';
import { inPart, refuse } from '../../schema/problem.js';
import { selfSufficient } from '../campaigns/self-sufficient.js';
import { readGame } from '../campaigns/setting.js';
import { fromBase64 } from '../pictures/carried.js';
import { readPicture } from '../pictures/picture.js';
import { Reader } from '../reading/reader.js';
import { type Kit, ownFields, unworn } from './kit.js';
import { readOwnSheet } from './own-sheet.js';

const CHARACTER_FORMAT = 1;
/** As base64, so that it fits in one message with the rest of a hero. */
export const MOST_PHOTO_LETTERS = 40_000;
const MOST_PHOTO_PIXELS = 512;

const { icon, notes, counters } = PROFILE_FIELDS;

/** What a player changes without asking. The notes are the player's own. */
export const PERSONAL_FIELDS = { icon, photo: text(MOST_PHOTO_LETTERS), notes, counters };

export type Hero = Values<typeof PERSONAL_FIELDS> & { readonly sheet: Data };

export function readPhoto(photo: string): Uint8Array {
  return inPart(['photo'], () => {
    const { bytes, width, height } = readPicture(fromBase64(photo) ?? refuse('picture-kind'));
    const max = MOST_PHOTO_PIXELS;
    return Math.max(width, height) > max ? refuse('picture-too-wide', { width, height, max }) : bytes;
  });
}

/** One that is ready to play, made from nothing but this kit. */
export function readHero(kit: Kit, given: unknown): Hero {
  const reader = new Reader(kit.ruleset);
  const { sheet, ...rest } = asRecord(given);
  const hero = { ...reader.record(PERSONAL_FIELDS, rest, []), sheet: readOwnSheet(reader, kit, sheet) };
  reader.finish();
  if (hero.photo) readPhoto(hero.photo);
  return hero;
}

export const characterFileOf = (
  ruleset: Ruleset,
  rules: SheetRules,
  { sheet, photo, ...personal }: Hero,
) => ({
  asaltoCharacter: CHARACTER_FORMAT,
  ruleset: ruleset.id,
  sheet: unworn(ownFields(ruleset), selfSufficient(ruleset, sheet, rules)),
  ...personal,
  photo,
});

/** Its gear is still written out. `game` is that of the table where it is opened. */
export function readCharacterFile(reader: Reader, data: unknown, game: string): Hero {
  if (!isData(data) || data.asaltoCharacter === undefined) refuse('not-a-character');
  const { asaltoCharacter, ...rest } = data;
  const found = reader.finished(
    reader.read(required(whole(1, Number.MAX_SAFE_INTEGER)), asaltoCharacter, ['asaltoCharacter']),
  );
  if (found > CHARACTER_FORMAT)
    refuse('format-too-new', { found, known: CHARACTER_FORMAT }, ['asaltoCharacter']);
  const known = reader.keys(['ruleset', 'sheet', ...Object.keys(PERSONAL_FIELDS)], rest, []) ?? {};
  const ruleset = readGame(reader, RULESETS, data, [{ known, path: [] }]);
  if (ruleset.id !== game) refuse('character-other-game', { theirs: ruleset.id, ours: game }, ['ruleset']);
  const fields = ownFields(ruleset);
  const sheet = unworn(fields, reader.record(fields, known.sheet, ['sheet']) ?? {});
  const hero = reader.finished({ ...reader.values(PERSONAL_FIELDS, known, []), sheet });
  if (hero.photo) readPhoto(hero.photo);
  return hero;
}
