/** What the server is to the other edition. */

import type { Operations } from '../../../host/client.js';
import { refuse } from '../../../schema/problem.js';
import { BackupFile } from './backup-file.js';
import { BrowserStore } from './browser-store.js';
import { BrowserDatabase } from './database.js';
import { listingsOf } from './listings.js';
import type { openHost } from './open-host.js';
import { windowBus } from './windows.js';

export type PageHost = Awaited<ReturnType<typeof openPageHost>>;

export async function openPageHost() {
  const database = await BrowserDatabase.open();
  const store = new BrowserStore(database);
  let opened: ReturnType<typeof openHost> | undefined;
  const table = () => {
    opened ??= import('./open-host.js').then(
      async (module) => {
        const site = location.protocol === 'file:' ? undefined : location.origin + location.pathname;
        const started = await module.openHost(store, site);
        const { room } = started.host;
        // So that phones know at once. A page that the browser keeps for Back may yet go on.
        addEventListener('pagehide', ({ persisted }) => persisted || room.stop());
        addEventListener('online', () => room.wake());
        await started.host.tables.resumeTimeLimits();
        return started;
      },
      (error) => refuse('page-fault', { reason: String(error) }),
    );
    return opened;
  };
  const host = async () => (await table()).host;
  const listings: Partial<Operations> = {
    ...listingsOf(store),
    // Only the table knows which fights it has found damaged.
    listFights: async () => (opened ? (await opened).operations.listFights() : store.listFights()),
  };
  const operation = async <Name extends keyof Operations>(name: Name) =>
    listings[name] ?? (await table()).operations[name];

  const isRoomOpen = async () => (await store.readDocument('rooms', 'room'))?.data.isOpen === true;

  // A player's time runs whichever screen the page starts at.
  store
    .listFights()
    .then((fights) => (fights.some(({ dueAt }) => dueAt) ? table() : undefined))
    .catch(() => {});

  const backupFile = await BackupFile.open(database, async () => (await host()).backups.take());
  // If the host cannot be loaded, the players' window finds nobody, and says so.
  const windows = windowBus((envelope, reply) =>
    table().then(
      ({ hearWindow }) => hearWindow(envelope, reply),
      () => {},
    ),
  );
  let hasAsked = false;
  database.onWrite = () => {
    backupFile.noteChange();
    // Firefox asks the user, who may never answer: so only once there is something to keep, and never awaited.
    if (!hasAsked) void navigator.storage?.persist?.().catch(() => {});
    hasAsked = true;
  };
  const close = () => {
    backupFile.close();
    database.close();
    // The host says goodbye to the other windows first.
    Promise.resolve(opened)
      .then((each) => each?.host.close())
      .catch(() => {})
      .finally(windows.leave);
  };
  return { host, operation, isRoomOpen, backupFile, close };
}
