import { copyFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../../testing/folder.js';
import { hashOf } from '../../testing/pictures.js';
import { testStore } from '../../testing/store-contract.js';
import { DATABASE_FILE } from './data-folder.js';
import { Database } from './database.js';
import { SqliteStore } from './sqlite-store.js';

function open(folder = temporaryFolder()) {
  const database = new Database(folder);
  onTestFinished(() => database.close());
  return Object.assign(new SqliteStore(database), { folder });
}

/** A copy of its files as they are, which is what a killed server leaves. */
function reopen({ folder }) {
  const copy = temporaryFolder();
  for (const file of readdirSync(folder).filter((name) => !name.endsWith('-shm')))
    copyFileSync(join(folder, file), join(copy, file));
  return open(copy);
}

testStore(open, reopen);

test('a commit is flushed all the way to the disk, on macOS too', () => {
  const database = new Database(temporaryFolder());
  onTestFinished(() => database.close());
  // SQLite numbers FULL as 2.
  expect(database.all('PRAGMA synchronous')).toEqual([{ synchronous: 2 }]);
  expect(database.all('PRAGMA fullfsync')).toEqual([{ fullfsync: 1 }]);
});

test.each(['a new file', 'a file of the first release'])('purged pictures leave %s', async (which) => {
  const folder = temporaryFolder();
  if (which !== 'a new file')
    copyFileSync(`fixtures/release-1/data/${DATABASE_FILE}`, join(folder, DATABASE_FILE));
  const store = open(folder);
  const megabytes = () =>
    readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0) / 1e6;
  const fights = await store.listFights();
  for (const letter of 'ab') {
    await store.writePicture(letter.repeat(64), 'original', new Uint8Array(5e6));
    expect(megabytes()).toBeGreaterThan(5);
    await store.purgeUnusedPictures();
    expect(megabytes()).toBeLessThan(1);
  }
  expect(await reopen(store).listFights()).toEqual(fights);
});

const counted = (length) => new Uint8Array(length).map((_, at) => at % 251);
const isSame = (found, expected) => Buffer.from(found).equals(expected);

test('a large picture of the second schema is cut into pieces, and reads as it did', async () => {
  const folder = temporaryFolder();
  copyFileSync(`fixtures/release-2/data/${DATABASE_FILE}`, join(folder, DATABASE_FILE));
  const old = new Sqlite(join(folder, DATABASE_FILE));
  old.prepare("INSERT INTO pictures VALUES ('a', 'original', ?)").run([Buffer.from(counted(2_500_000))]);
  old.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  old.close();
  const store = reopen({ folder });
  expect(isSame(await store.readPicture('a', 'original'), counted(2_500_000))).toBe(true);
  await store.writePicture('a', 'original', counted(2_000_000));
  expect(isSame(await store.readPicture('a', 'original'), counted(2_000_000))).toBe(true);
});

test('a database of the third schema has a picture in two pieces', async () => {
  const folder = temporaryFolder();
  copyFileSync('fixtures/database/schema-3.db', join(folder, DATABASE_FILE));
  const store = open(folder);
  const [{ id }] = await store.listFights();
  const { image } = (await store.readFight(id)).save.encounter.map;
  const picture = await store.readPicture(image, 'original');
  expect([picture.length > 1e6, hashOf(picture)]).toEqual([true, image]);
});

test('a write that comes after closing is an error, and does not abort the process', () => {
  const database = new Database(temporaryFolder());
  database.close();
  expect(() => database.run("INSERT INTO settings VALUES ('late', '1')")).toThrow(/not open/);
});
