import type { EncounterFile } from '../../formats/encounters/encounter-file.js';
import { fightSeeds } from './playout.js';

/** The encounter as the lab plays it: no script, and nobody to ask for an order or a roll. */
export function unattended(file: EncounterFile): EncounterFile {
  return { ...file, combatants: file.combatants.map(({ script, control, dice, ...rest }) => rest) };
}

/** An encounter that plays out exactly as that fight of a run did, wherever it is opened. */
export function simulatedFight(
  file: EncounterFile,
  seed: number,
  fight: number,
): EncounterFile & { seed: number } {
  return { ...unattended(file), seed: fightSeeds(seed)(fight) };
}
