/** Who may be copied or sent away when a team's size is varied. All of it is our default. */

import type { Ruleset } from '../../engine/core/ruleset.js';
import { equipped } from '../../engine/sheets/catalogue.js';
import { baseIdOf, type WrittenCombatant } from '../../engine/sheets/entrants.js';
import type { EncounterFile } from '../../formats/encounters/encounter-file.js';
import { spellingsOf } from '../../games/words.js';
import { fold } from '../../text/language.js';
import { covers, type Subject } from './knobs.js';

/** As in "Thug 2", or the editor's "Orc B". */
const SERIAL = / (\d+(-\d+)*|[B-Z]\d*)$/;

export const isObjective = ({ objectives = [] }: EncounterFile, line: WrittenCombatant): boolean =>
  objectives.some(({ defeat }) => defeat === baseIdOf(line));

/** An objective names it; or it has no `count`, and a name with no number that is not a ready combatant's. */
export function isUnique(ruleset: Ruleset, file: EncounterFile, line: WrittenCombatant): boolean {
  if (isObjective(file, line)) return true;
  const { name, count } = line;
  if (name === undefined || count !== undefined || SERIAL.test(name)) return false;
  const isOfAKind = Object.entries(equipped(ruleset, file.catalogue).templates).some(([id, kind]) =>
    ('name' in kind ? [fold(String(kind.name))] : spellingsOf(ruleset.id, 'values', id)).includes(fold(name)),
  );
  const hasNamesake = file.combatants.some(
    (other) => other !== line && other.name?.replace(SERIAL, '') === name,
  );
  return !isOfAKind && !hasNamesake;
}

/** The lines that a change in the subject falls on: its rank and file, or all of it if it has none. */
export function rankAndFile(ruleset: Ruleset, file: EncounterFile, subject: Subject): WrittenCombatant[] {
  const lines = file.combatants.filter((line) => covers(subject, line));
  const common = lines.filter((line) => !isUnique(ruleset, file, line));
  return common.length > 0 ? common : lines;
}
