import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../../testing/folder.js';
import { testStore } from '../../testing/store-contract.js';
import { DATABASE_FILE, Database } from './database.js';
import { SqliteStore } from './sqlite-store.js';

function open(folder = temporaryFolder()) {
  const database = new Database(folder);
  onTestFinished(() => database.close());
  return Object.assign(new SqliteStore(database), { folder });
}

/** A copy of its files as they are, which is what a killed server leaves. */
function reopen({ folder }) {
  const copy = temporaryFolder();
  for (const file of [DATABASE_FILE, `${DATABASE_FILE}-wal`])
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
