/** Real relays on loopback, each in a process of its own: `asalto relay`, or the mosquitto that `TEST_MOSQUITTO` names. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unreliableRelay } from './unreliable-relay.js';

const CLI = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));
const MOSQUITTO = process.env.TEST_MOSQUITTO;

/** Resolves once the program has printed what `ready` matches. */
function launch(program, args, ready) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  const kill = async () => child.kill('SIGKILL') && (await once(child, 'exit'));
  return new Promise((resolve, reject) => {
    let printed = '';
    child.once('error', reject).once('exit', () => reject(new Error(`The relay stopped: ${printed}`)));
    for (const output of [child.stdout, child.stderr])
      output.on('data', (chunk) => {
        printed += chunk;
        const found = ready.exec(printed);
        if (found) resolve({ port: Number(found[1]), kill });
      });
  });
}

const asalto = (port) =>
  launch(process.execPath, [CLI, 'relay', '--port', `${port}`], /127\.0\.0\.1:(\d+)\D/);

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function mosquitto(wanted) {
  const port = wanted || (await freePort());
  const folder = mkdtempSync(join(tmpdir(), 'asalto-'));
  const settings = [
    'allow_anonymous true',
    // Version 2.0.11 will not start with a WebSocket listener alone.
    `listener ${await freePort()} 127.0.0.1`,
    `listener ${port} 127.0.0.1`,
    'protocol websockets',
    'socket_domain ipv4',
  ];
  writeFileSync(join(folder, 'mosquitto.conf'), `${settings.join('\n')}\n`);
  try {
    return { ...(await launch(MOSQUITTO, ['-c', join(folder, 'mosquitto.conf')], /\d running/)), port };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * `address` is its socket, and `site` the players' page. With `mischief` (as for `unreliableRelay`; `{}` only
 * watches), it also has `mischief`, which may be changed, and `seen`.
 */
export async function startRelay({ mischief } = {}) {
  const start = MOSQUITTO ? mosquitto : asalto;
  let broker = await start(0);
  const page = MOSQUITTO ? await asalto(0) : undefined;
  const direct = `ws://127.0.0.1:${broker.port}/mqtt`;
  const unreliable = mischief && (await unreliableRelay(direct, mischief));
  return {
    address: direct,
    ...unreliable,
    site: `http://127.0.0.1:${(page ?? broker).port}/`,
    kill: () => broker.kill(),
    /** On the same port. */
    async restart() {
      await broker.kill();
      broker = await start(broker.port);
    },
    close: () => Promise.all([broker.kill(), page?.kill(), unreliable?.close()]),
  };
}
