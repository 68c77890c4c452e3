import { placeFault } from '../../engine/battlefield/ground.js';
import { OBJECTIVES, type Objective, objectiveFault } from '../../engine/scenes/objectives.js';
import type { Encounter } from '../../engine/sheets/encounter.js';
import { firstSpellings } from '../../engine/sheets/spellings.js';
import { isBlank } from '../../schema/data.js';
import { under } from '../../schema/problem.js';
import type { Reader } from '../reading/reader.js';

interface Stage extends Pick<Encounter, 'map'> {
  readonly teams: readonly string[];
  readonly mapped: boolean;
}

/** G11: the teams' other ways to win; undefined when there are none. The reader must know the roster already. */
export function readObjectives(
  reader: Reader,
  value: unknown,
  { teams, mapped, map }: Stage,
): Objective[] | undefined {
  const written = isBlank(value) ? undefined : reader.read(OBJECTIVES, value, ['objectives']);
  if (!written?.length) return undefined;
  const spell = firstSpellings(teams);
  return written.map((given, index) => {
    const objective = { ...given, team: spell(given.team) };
    const { reach } = objective;
    const misplaced = reach && placeFault(map, { x: reach[0], y: reach[1], altitude: 0 });
    const fault = objectiveFault(objective, teams, mapped) ?? (misplaced && under(['reach'], misplaced));
    if (fault) reader.report(under(['objectives', index], fault));
    return objective;
  });
}
