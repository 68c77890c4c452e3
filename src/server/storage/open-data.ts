import { exampleText } from '../../examples/index.js';
import { type Environment, Host } from '../../host/host.js';
import { AccessTokens } from '../access/tokens.js';
import { Database } from './database.js';
import { SqliteStore } from './sqlite-store.js';

/** Takes a data folder, which has one user at a time, until `close`. */
export async function openData(
  folder: string,
  environment: Omit<Environment, 'exampleText' | 'secretNumberFor'>,
) {
  const database = new Database(folder);
  const tokens = new AccessTokens(database);
  const host = await Host.open(new SqliteStore(database), {
    ...environment,
    exampleText,
    secretNumberFor: tokens.secretNumberFor,
  });
  const close = () => {
    host.close();
    database.close();
  };
  return { database, tokens, host, close };
}
