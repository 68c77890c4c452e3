import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { expect, onTestFinished, test } from 'vitest';
import { newId } from '../../../host/ids.js';
import { testStore } from '../../../testing/store-contract.js';
import { BrowserStore } from './browser-store.js';
import { BrowserDatabase } from './database.js';

async function open(name = newId()) {
  const database = await BrowserDatabase.open(name);
  onTestFinished(() => database.close());
  return Object.assign(new BrowserStore(database), { name });
}

testStore(open, ({ name }) => open(name));

const document = (id) => ({ id, updatedAt: 1, data: {} });

test('a window that has lost the table writes nothing more', async () => {
  const first = await open();
  const second = await open(first.name);
  await expect(first.writeDocument('library', document('a'))).rejects.toThrow('other-window');
  await second.writeDocument('library', document('b'));
  expect(await second.listDocuments('library')).toEqual([document('b')]);
});

test('a write that fails half way leaves nothing', async () => {
  const database = await BrowserDatabase.open(newId());
  const halfWay = database.write(async (all) => {
    await all.objectStore('starts').put('{}', 'a');
    throw new DOMException('', 'QuotaExceededError');
  });
  await expect(halfWay).rejects.toThrow('browser-full');
  expect(await database.read((all) => all.objectStore('starts').count())).toBe(0);
});

test('data that a newer Asalto has opened is left alone', async () => {
  const store = await open();
  const newer = await openDB(store.name, 1000);
  await expect(store.writeDocument('library', document('a'))).rejects.toThrow('browser-data-too-new');
  await expect(store.listDocuments('library')).rejects.toThrow('browser-data-too-new');
  await expect(open(store.name)).rejects.toThrow('browser-data-too-new');
  expect([newer.version, await newer.count('documents')]).toEqual([1000, 0]);
});
