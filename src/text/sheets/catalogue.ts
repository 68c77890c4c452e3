import type { Ruleset } from '../../engine/core/ruleset.js';
import { CONDITION_KEYS, READY_CONDITIONS } from '../../engine/sheets/conditions.js';
import type { Catalogue, Fields } from '../../schema/fields.js';
import { describeFields } from '../fields/describe.js';
import type { Speaker } from '../speaker.js';

function cataloguesIn(fields: Fields): [key: string, Catalogue][] {
  return Object.entries(fields).flatMap(([key, field]): [string, Catalogue][] => {
    const item = field.kind === 'list' ? field.of : field;
    return item.kind === 'record' && item.catalogue && !CONDITION_KEYS.includes(key)
      ? [[key, item.catalogue], ...cataloguesIn(item.fields)]
      : [];
  });
}

/** Everything ready-made that a game's files can name. */
export function catalogueOf(speaker: Speaker, ruleset: Ruleset) {
  const catalogues: [string, Catalogue][] = [
    ...cataloguesIn(ruleset.sheetFields),
    ['conditions', READY_CONDITIONS],
    ['from', ruleset.templates],
  ];
  return catalogues.map(([key, catalogue]) => ({
    key,
    title: speaker.termOrId('keys', key),
    items: Object.entries(catalogue).map(([id, item]) => ({
      id,
      name: speaker.termOrId('values', id),
      summary: describeFields(speaker, { ...item, name: undefined }),
    })),
  }));
}
