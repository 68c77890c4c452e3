/** Loaded when a character's file is first asked for, with the YAML reader and writer. */
import type { CommonRules, Ruleset } from '../../engine/index.js';
import {
  characterFileOf,
  fightText,
  fileText,
  type Hero,
  type Kit,
  kitRuleset,
  ownSheetOf,
  parseCharacter,
  refuseLargeEncounter,
  withOwnGear,
} from '../../formats/index.js';
import { inFile } from '../../schema/index.js';
import type { Speaker } from '../../text/index.js';
import { client } from '../data/client.js';
import { download, fileStem } from '../data/download.js';
import { seatTokenHere } from '../data/pictures/usePicture.js';
import { asDraftCombatant } from '../sheets/draft.js';
import { photoOf, pictureOf } from './photo.js';

export async function downloadCharacter(ruleset: Ruleset, rules: CommonRules, hero: Hero, portrait?: string) {
  const picture = portrait && (await client.readPicture(portrait, 'original', seatTokenHere()));
  const file = characterFileOf(ruleset, rules, {
    ...hero,
    photo: picture ? await photoOf(picture) : undefined,
  });
  download(`${fileStem(String(hero.sheet.name))}.yaml`, fileText(file));
}

/** Its gear follows this kit where the kit has it, and is the hero's own where not. */
export async function openCharacter(speaker: Speaker, file: File, kit: Kit): Promise<Hero> {
  inFile(file.name, () => refuseLargeEncounter(file.size));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { sheet, photo, ...personal } = parseCharacter(
    inFile(file.name, () => fightText(bytes)),
    file.name,
    kit.ruleset,
  );
  const ruleset = kitRuleset(kit);
  return {
    ...personal,
    sheet: ownSheetOf(
      ruleset,
      withOwnGear(ruleset, sheet, kit.catalogue.combatants ?? [], (item) =>
        speaker.item(asDraftCombatant(item)),
      ),
    ),
    photo: photo && (await photoOf(pictureOf(photo))),
  };
}
