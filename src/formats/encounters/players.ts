import { PLAYERS, teamsNamed } from '../../engine/scenes/players.js';
import { isBlank } from '../../schema/data.js';
import { InputError } from '../../schema/problem.js';
import type { Reader } from '../reading/reader.js';

/** The players' teams; undefined when the file leaves them to the default. */
export function readPlayers(reader: Reader, value: unknown, teams: readonly string[]): string[] | undefined {
  const names = isBlank(value) ? undefined : reader.read(PLAYERS, value, ['players']);
  try {
    return names && teamsNamed(names, teams);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const fault of error.problems) reader.report(fault);
    return undefined;
  }
}
