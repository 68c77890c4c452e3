import { PLAYERS, teamsNamed } from '../../engine/scenes/players.js';
import { isBlank } from '../../schema/data.js';
import { tried } from '../../schema/problem.js';
import type { Reader } from '../reading/reader.js';

/** The players' teams; undefined when the file leaves them to the default. */
export function readPlayerTeams(
  reader: Reader,
  value: unknown,
  teams: readonly string[],
): string[] | undefined {
  const names = isBlank(value) ? undefined : reader.read(PLAYERS, value, ['players']);
  const { value: players, problems = [] } = tried(() => names && teamsNamed(names, teams));
  for (const fault of problems) reader.report(fault);
  return players;
}
