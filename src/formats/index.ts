/** What the page may use to read and write users' files. */

export { readCampaign } from './campaigns/campaign-file.js';
export { catalogueFields, itemsIn, MAX_CATALOGUE_ITEMS, rulesetWith } from './campaigns/catalogue.js';
export { type PlayerRecord, readPlayers } from './campaigns/players.js';
export { byReference } from './campaigns/references.js';
export { selfSufficient } from './campaigns/self-sufficient.js';
export { type DraftCampaign, inCampaign, partForScenes } from './campaigns/unfinished.js';
export { carriersLost, withoutWearOf, withWearOf } from './campaigns/wear.js';
export {
  characterFileOf,
  type Hero,
  MOST_PHOTO_LETTERS,
  PERSONAL_FIELDS,
} from './characters/character-file.js';
export { type Kit, kitOf, kitRuleset, ownFields } from './characters/kit.js';
export { changedKeys, ownSheetOf, readOwnSheet, withOwnGear } from './characters/own-sheet.js';
export { readRuling } from './commands/commands.js';
export { readerFor } from './commands/reader-for.js';
export {
  type EncounterFile,
  HEADER_FIELDS,
  type ReadEncounter,
  readEncounter,
  readScene,
  SEED,
} from './encounters/encounter-file.js';
export { fileOf, houseRulesOf } from './encounters/encounter-of-save.js';
export {
  MAX_ENCOUNTER_BYTES,
  mayBeLarge,
  parseCharacter,
  parseToEdit,
  refuseLargeEncounter,
} from './encounters/encounter-text.js';
export { encounterToShare, fileText } from './encounters/file-text.js';
export { lookalikeTeams, warningsOf } from './encounters/warnings.js';
export { joinMessages } from './exports/log.js';
export { MARKUPS, type MarkupId } from './exports/markup.js';
export { printablePage } from './exports/printable.js';
export { IN_LINE, rulerOn } from './maps/outlines.js';
export { readUniversalVtt } from './maps/universal-vtt.js';
export { mapIn } from './maps/written-map.js';
export {
  carriedFor,
  fromBase64,
  picturesIn,
  picturesYaml,
  toBase64,
  withoutPictures,
} from './pictures/carried.js';
export { MOST_MAP_BYTES, MOST_MAP_MEGABYTES, readPicture } from './pictures/picture.js';
export { decode } from './reading/decode.js';
export { fightText } from './reading/fight-text.js';
export { isZippedBackup, kindOfText } from './reading/file-kinds.js';
export { garbledNames } from './reading/garbled.js';
export { Reader } from './reading/reader.js';
export { readNumber } from './reading/scalars.js';
export { readGearList } from './roster/gear-list.js';
export { inSheetWords } from './roster/places.js';
export { type ImportedRoster, MAX_ROSTER_BYTES, readRoster, sectionMeant } from './roster/read.js';
export { rosterCsv, rosterTemplate } from './roster/write.js';
export { openSave, openSaveData, saveOf } from './saves/save.js';
