// The page with hot reload, and behind it the real server. Both run from the source, so nothing is built.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer, mergeConfig, runnerImport } from 'vite';
import { pageConfig } from '../vite.config.js';
import { root } from './tools.mjs';

const { module } = await runnerImport(join(root, 'src', 'server', 'index.ts'));
const folder = mkdtempSync(join(tmpdir(), 'asalto-dev-'));
const server = await module.startServer({ folder, port: 0, onFault: console.error });
process.once('exit', () => {
  server.close();
  rmSync(folder, { recursive: true, force: true });
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));

const { origin, hash } = new URL(server.link);
// The proxy passes Host and Origin on as they came, so the server checks them as it always does.
const proxy = { '/api/': { target: origin, ws: true } };
const page = await createServer(
  mergeConfig(pageConfig('served'), { configFile: false, server: { host: '127.0.0.1', cors: false, proxy } }),
);
await page.listen();

console.log(`The game master's link:

  ${page.resolvedUrls.local[0]}${hash}

The page follows your edits. Start again after changing what the server runs.
Ctrl+C stops it, and deletes its data: ${folder}`);
