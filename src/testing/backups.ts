import { strFromU8, unzipSync } from 'fflate';

/** A backup's files by their paths in its folder: JSON as data, and pictures as bytes. */
export const filesOf = (zip: Uint8Array) =>
  Object.fromEntries(
    Object.entries(unzipSync(zip)).map(([name, bytes]) => [
      name.replace('asalto-backup/', ''),
      name.endsWith('.json') ? JSON.parse(strFromU8(bytes)) : bytes,
    ]),
  );

export const indexOf = (zip: Uint8Array) => filesOf(zip)['asalto-backup.json'];

/** Has all of a store's writes fail after the next `count`, as if the program had been killed. */
export function killAfter(store, count: number): void {
  let left = count;
  for (const name of ['writeFight', 'writeDocument', 'writePicture', 'setDeleted']) {
    const write = store[name].bind(store);
    store[name] = (...values) => (left-- > 0 ? write(...values) : Promise.reject(new Error('killed')));
  }
}
