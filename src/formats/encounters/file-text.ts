/** Writes the text of an encounter's or a campaign's file. */
import { Document, isPair, visit } from 'yaml';
import { unlessRefused } from '../../schema/problem.js';
import { markedDraft } from '../reading/draft-mark.js';
import { type EncounterFile, readEncounter } from './encounter-file.js';
import { MAX_ENCOUNTER_BYTES } from './encounter-text.js';

/** With each weapon, position and short list on one line. */
function yamlOf(file: object): string {
  const document = new Document(file, { aliasDuplicateObjects: false });
  const isLeaf = (value: object) => Object.values(value).every((inner) => typeof inner !== 'object');
  visit(document, {
    Collection(_key, node, path) {
      // Below the document, the root, `combatants` and its list, a combatant itself stays a block.
      if (path.length > 4 && isLeaf(node.toJSON())) node.flow = true;
      // A map's size takes one line, and so does each of its walls, doors and areas.
      const isInMap = path.some((step) => isPair(step) && String(step.key) === 'map');
      if (isInMap && (path.length > 5 || (path.length > 3 && isLeaf(node.toJSON())))) node.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}

const fits = (text: string) => new TextEncoder().encode(text).length <= MAX_ENCOUNTER_BYTES;

/** YAML or, past the limit of an encounter, JSON: that is YAML too, but shorter and far quicker to read. */
export function fileText(file: object): string {
  const json = JSON.stringify(file);
  const yaml = fits(json) && yamlOf(file);
  return yaml && fits(yaml) ? yaml : `${json}\n`;
}

/** A stored encounter for its own file. Only an unfinished one needs the editor's notes, such as its empty teams. */
export function encounterToShare(stored: EncounterFile & { readonly $editor?: unknown }): EncounterFile {
  const { $editor: _notes, ...file } = stored;
  return unlessRefused(() => readEncounter(file))
    ? file
    : markedDraft({ ...stored, combatants: stored.combatants ?? [] });
}
