import { exampleText } from '../examples/index.js';
import { Backend, type Surroundings } from '../host/host.js';
import { Database } from './database.js';
import { SqliteStore } from './sqlite-store.js';
import { Tokens } from './tokens.js';

/** Takes a data folder, which has one user at a time, until `close`. */
export async function openData(folder: string, surroundings: Pick<Surroundings, 'onFault' | 'addresses'>) {
  const database = new Database(folder);
  const tokens = new Tokens(database);
  const backend = await Backend.open(new SqliteStore(database), {
    ...surroundings,
    exampleText,
    disguise: tokens.disguise,
  });
  const close = () => {
    backend.close();
    database.close();
  };
  return { database, tokens, backend, close };
}
