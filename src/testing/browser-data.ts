import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { newId } from '../host/ids.js';

/** Makes an IndexedDB of that version from a dump of each object store's `[key, value]` pairs, and gives its name. */
export async function browserDataOf(dump, version = 1): Promise<string> {
  const name = newId();
  const database = await openDB(name, version, {
    upgrade(created) {
      for (const [part, pairs] of Object.entries(dump)) {
        const objects = created.createObjectStore(part);
        for (const [key, value] of pairs)
          objects.put(part === 'pictures' ? Uint8Array.from(value) : value, key);
      }
    },
  });
  database.close();
  return name;
}
