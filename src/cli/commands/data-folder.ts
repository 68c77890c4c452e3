import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inFile, refuse } from '../../schema/problem.js';
import { DATABASE_FILE, defaultDataFolder } from '../../server/storage/data-folder.js';
import type { Phrases } from '../../text/language.js';

export const DATA_HELP: Phrases = {
  '--data <dir>': ['carpeta de los datos, como en serve', 'folder of the data, as for serve'],
};

export const dataFolder = (given: string | undefined): string => resolve(given ?? defaultDataFolder());

/** For a command that has nothing to do in a new one. */
export function existingDataFolder(given: string | undefined): string {
  const folder = dataFolder(given);
  return existsSync(join(folder, DATABASE_FILE)) ? folder : inFile(folder, () => refuse('no-data'));
}
