import { Collection } from './collection.js';
import { Database } from './database.js';
import type { FaultListener } from './failures.js';
import { FightStore } from './fight-store.js';
import { Keys } from './keys.js';
import { Tables } from './tables.js';

/** All that one data folder holds. */
export type Hall = ReturnType<typeof openHall>;

export function openHall(folder: string, onFault: FaultListener) {
  const database = new Database(folder);
  return {
    database,
    keys: new Keys(database),
    tables: new Tables(new FightStore(database), onFault),
    collections: {
      encounters: new Collection(database, 'encounters'),
      library: new Collection(database, 'library'),
    },
  };
}
