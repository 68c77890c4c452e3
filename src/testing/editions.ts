/** Both editions' tables with one face: the game master's operations, the views, and the pictures. */
import { onTestFinished } from 'vitest';
import { blobOf, largeFileOf } from '../host/backups/large-file.js';
import { ROUTES } from '../host/routes.js';
import { refuse } from '../schema/problem.js';
import { BrowserStore } from '../web/editions/standalone/browser-store.js';
import { BrowserDatabase } from '../web/editions/standalone/database.js';
import { openHost } from '../web/editions/standalone/open-host.js';

/** Over HTTP, through a client of `server.ts`. A refusal rejects with its code. */
export function servedTable(master) {
  async function ask(client, route: string, body?) {
    const { codes, json, bytes } = await client.call(route, body);
    if (codes) throw new Error(codes.join());
    return json ?? bytes;
  }
  const operations = Object.entries(ROUTES).map(([name, { method, path }]) => [
    name,
    (input) => ask(master, `${method} /api${path.replace(/:(\w+)/g, (_, key) => input[key])}`, input?.body),
  ]);
  return {
    ...Object.fromEntries(operations),
    takeBackup: () => master.backup(),
    restoreBackup: (file, lang = 'en') => ask(master, `POST /api/backup?lang=${lang}`, file),
    look: (fight) => ask(master, `GET /api/fights/${fight}`),
    lookAs: (token) => ask(master.as(token), 'GET /api/fights/current'),
    commandAs: (token, command) => ask(master.as(token), 'POST /api/fights/current/commands', command),
    listPictureSizes: (hash) => ask(master, `GET /api/pictures/${hash}/sizes`),
    readPicture: (hash, size) => ask(master, `GET /api/pictures/${hash}?size=${size}`),
  };
}

/** On the IndexedDB of that name. */
export async function standaloneTable(name: string) {
  const database = await BrowserDatabase.open(name);
  const { host, operations } = await openHost(new BrowserStore(database));
  onTestFinished(() => {
    host.close();
    database.close();
  });
  const seated = async (token) =>
    host.join(host.seats.all().find((seat) => seat.token === token) ?? refuse('bad-token'), 'current');
  const viewOf = async (joining) => (await (await joining).look()).view;
  return {
    ...operations,
    host,
    takeBackup: async () => Buffer.from(await (await blobOf(host.backups.take())).arrayBuffer()),
    restoreBackup: (file, lang = 'en') => host.backups.restore(largeFileOf(new Blob([file])), lang),
    look: (fight) => viewOf(host.join('master', fight)),
    lookAs: (token) => viewOf(seated(token)),
    commandAs: async (token, command) => (await seated(token)).command(command),
    listPictureSizes: (hash) => host.pictures.sizesOf(hash),
    readPicture: async (hash, size) => (await host.picture('master', hash, size)).bytes,
  };
}
