/**
 * The pictures that a player's device has been sent, kept across reloads. It is IndexedDB because a page on plain HTTP
 * has no Cache API, and a database of its own because the game master's may be in the same browser.
 */
import { type DBSchema, openDB } from 'idb';

const MOST_BYTES = 48_000_000;

interface Schema extends DBSchema {
  /** Safari's private windows store no Blob. */
  pictures: { key: string; value: { readonly bytes: ArrayBuffer; readonly type: string } };
  /** Apart, so that making room reads no picture. */
  uses: { key: string; value: { readonly key: string; readonly size: number; readonly at: number } };
}

const PARTS = ['pictures', 'uses'] as const;

/** It never rejects: where storage is refused or full, pictures are just fetched again. */
export function pictureCache(name = 'asalto-seat-pictures', mostBytes = MOST_BYTES) {
  const open = async () =>
    openDB<Schema>(name, 1, {
      upgrade(created) {
        for (const part of PARTS) created.createObjectStore(part);
      },
    });
  let opened: ReturnType<typeof open> | undefined;
  const begin = async () => {
    opened ??= open();
    const transaction = (await opened).transaction(PARTS, 'readwrite');
    transaction.done.catch(() => {});
    return { pictures: transaction.objectStore('pictures'), uses: transaction.objectStore('uses') };
  };

  async function read(prefix: string): Promise<Blob[]> {
    const { pictures, uses } = await begin();
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    for (const use of await uses.getAll(range)) await uses.put({ ...use, at: Date.now() }, use.key);
    return (await pictures.getAll(range)).map(({ bytes, type }) => new Blob([bytes], { type }));
  }

  async function write(key: string, picture: Blob): Promise<void> {
    if (picture.size > mostBytes) return;
    const bytes = await picture.arrayBuffer();
    const { pictures, uses } = await begin();
    let total = picture.size;
    for (const use of (await uses.getAll()).sort((a, b) => b.at - a.at)) {
      total += use.size;
      if (total > mostBytes) await Promise.all([pictures.delete(use.key), uses.delete(use.key)]);
    }
    await pictures.put({ bytes, type: picture.type }, key);
    await uses.put({ key, size: picture.size, at: Date.now() }, key);
  }

  return {
    /** All those whose keys start like this. */
    read: (prefix: string) => read(prefix).catch((): Blob[] => []),
    /** Makes room by dropping those that have gone longest unused. */
    write: (key: string, picture: Blob) => write(key, picture).catch(() => {}),
  };
}

export const cache = pictureCache();
