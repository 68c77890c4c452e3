/** The table inside the page: what the server is to the other edition. */
import { Backend, type Surroundings } from '../../table/backend.js';
import { secretSeed } from '../../table/ids.js';
import { operationsOf } from '../../table/operations.js';
import { exampleIn } from '../../text/example-files.js';
import { BackupFile } from './backup-file.js';
import { BrowserStore } from './browser-store.js';
import { Database } from './database.js';
import { serveScreens } from './screens.js';

const EXAMPLE_FILES = import.meta.glob<string>('../../../examples/**/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const disguises = new Map<string, number>();

const SURROUNDINGS: Surroundings = {
  onFault: (error) => reportError(error),
  exampleText: (id, language) =>
    exampleIn(id, language, (file) => EXAMPLE_FILES[`../../../examples/${file}`] ?? ''),
  addresses: () => [],
  disguise(text) {
    const number = disguises.get(text) ?? secretSeed();
    disguises.set(text, number);
    return number;
  },
};

export type Host = Awaited<ReturnType<typeof openHost>>;

export async function openHost() {
  const database = await Database.open();
  const backend = await Backend.open(new BrowserStore(database), SURROUNDINGS);
  const operations = operationsOf(backend);
  const backupFile = await BackupFile.open(database, operations.takeBackup);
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
    backend.close();
    database.close();
  };
  return { backend, operations, backupFile, close };
}
