import { existsSync } from 'node:fs';
import type { Fight } from '../engine/history/fight.js';
import { EXAMPLE_IDS, exampleText } from '../examples/index.js';
import {
  MAX_ENCOUNTER_BYTES,
  mayBeLarge,
  type ParsedEncounter,
  parseCampaign,
  parseEncounter,
} from '../formats/encounters/encounter-text.js';
import { warningsOf } from '../formats/encounters/warnings.js';
import { toBase64, withoutPictures } from '../formats/pictures/carried.js';
import type { Picture } from '../formats/pictures/picture.js';
import { fightText } from '../formats/reading/fight-text.js';
import { suggest } from '../formats/reading/suggest.js';
import { looksLikeSave, openSave } from '../formats/saves/save.js';
import type { Carried } from '../schema/pictures.js';
import { type CodeTaking, InputError, inFile, type Problem, problem, refuse } from '../schema/problem.js';
import type { Language } from '../text/language.js';
import { readBytes } from './disk.js';
import { filesBeside, pathFrom } from './nearby-files.js';

/** The text of an encounter or a save. */
export const readText = (file: string): string =>
  inFile(file, () =>
    fightText(readBytes(file, MAX_ENCOUNTER_BYTES, (head) => mayBeLarge(new TextDecoder().decode(head)))),
  );

/** `frontier.yaml#2` is the second encounter of that campaign. */
function sceneIn(given: string): { file: string; scene?: number } {
  const [, file, scene] = (!existsSync(given) && /^(.+)#(\d{1,4})$/.exec(given)) || [];
  return file === undefined ? { file: given } : { file, scene: Number(scene) };
}

/** What a command's FILE names: a path, or else an example. */
export function readSource(given: string, language: Language): string {
  const { file } = sceneIn(given);
  if (existsSync(file)) return readText(file);
  const example = exampleText(file, language);
  if (example !== undefined) return example;
  throw new InputError([{ ...problem('file-not-found', { suggestion: suggest(file, EXAMPLE_IDS) }), file }]);
}

export type EncounterOnDisk = ParsedEncounter & { carried(): Carried; warnings(): Problem[] };

/** An encounter with the campaign, the map and the pictures that it names by a path. */
export function parseEncounterFile(source: string, given: string): EncounterOnDisk {
  const texts = [source];
  const pictures = new Map<string, Picture>();
  const ofMaps: Problem[] = [];
  const { file, scene } = sceneIn(given);
  const openCampaign = (value: string) => {
    const path = pathFrom(file, value);
    if (!existsSync(path)) refuse('campaign-not-found', { value }, ['campaign']);
    const text = readText(path);
    texts.push(text);
    return { file: path, text, files: filesBeside(path, pictures) };
  };
  const files = filesBeside(file, pictures, ofMaps);
  const carried = () =>
    Object.fromEntries([
      ...texts.flatMap((text) => Object.entries(withoutPictures(text).pictures)),
      ...[...pictures].map(([hash, { bytes }]) => [hash, toBase64(bytes)]),
    ]);
  const parsed = parseEncounter(source, file, { files, openCampaign, scene });
  return { ...parsed, carried, warnings: () => [...ofMaps, ...warningsOf(parsed.encounter)] };
}

/** For the commands that take either. */
export const parseSaveOrEncounter = (source: string, file: string): Fight | EncounterOnDisk =>
  looksLikeSave(source) ? inFile(file, () => openSave(source)) : parseEncounterFile(source, file);

/** For those that take only a save. `code` says why. */
export const parseSave = (source: string, file: string, code: CodeTaking): Fight =>
  inFile(file, () => (looksLikeSave(source) ? openSave(source) : refuse(code)));

export const parseCampaignFile = (source: string, file: string) =>
  parseCampaign(source, file, filesBeside(file));

export const loadEncounterFile = (file: string, language: Language) =>
  parseEncounterFile(readSource(file, language), file);
