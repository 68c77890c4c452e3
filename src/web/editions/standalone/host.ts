/** What the server is to the other edition. */

import type { Operations } from '../../../host/client.js';
import { refuse } from '../../../schema/problem.js';
import { BackupFile } from './backup-file.js';
import { BrowserStore } from './browser-store.js';
import { Database } from './database.js';
import { listingsOf } from './listings.js';
import { serveScreens } from './screens.js';
import type { openTable } from './table.js';

export type Host = Awaited<ReturnType<typeof openHost>>;

export async function openHost() {
  const database = await Database.open();
  const store = new BrowserStore(database);
  let opened: ReturnType<typeof openTable> | undefined;
  const table = () => {
    opened ??= import('./table.js').then(
      (module) => module.openTable(store),
      (error) => refuse('page-fault', { reason: String(error) }),
    );
    return opened;
  };
  const backend = async () => (await table()).backend;
  const listings: Partial<Operations> = {
    ...listingsOf(store),
    // Only the table knows which fights it has found damaged.
    listFights: async () => (opened ? (await opened).operations.listFights() : store.listFights()),
  };
  const operation = async <Name extends keyof Operations>(name: Name) =>
    listings[name] ?? (await table()).operations[name];

  const backupFile = await BackupFile.open(database, async () => (await table()).operations.takeBackup());
  const stopScreens = serveScreens(backend);
  let hasAsked = false;
  database.onWrite = () => {
    backupFile.noteChange();
    // Firefox asks the user, who may never answer: so only once there is something to keep, and never awaited.
    if (!hasAsked) void navigator.storage?.persist?.().catch(() => {});
    hasAsked = true;
  };
  const close = () => {
    stopScreens();
    backupFile.close();
    database.close();
    opened?.then((each) => each.backend.close()).catch(() => {});
  };
  return { backend, operation, backupFile, close };
}
