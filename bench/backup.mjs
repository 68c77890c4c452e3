// A gigabyte of pictures, backed up and restored by the server and by the command. BACKUP_MB tries another size.
import { spawn } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, createWriteStream, rmSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ENCOUNTER } from './server.mjs';
import { MAIN, Server } from './support.mjs';

const MEGABYTE = 1024 * 1024;
const PICTURE_MB = 15;
const PICTURES = Math.ceil(Number(process.env.BACKUP_MB ?? 1024) / PICTURE_MB);
const MOST_MEMORY_MB = 300;
/** A PNG's beginning, which is all of a picture that a table reads. */
const PNG_HEAD = Buffer.from('89504e470d0a1a0a0000000d4948445200000800000008000806000000', 'hex');
/** Has a process say, as it ends, the most memory that it ever held. */
const REPORTER = `data:text/javascript,process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))`;

const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex');

async function ask({ origin, token }, method, path, body = []) {
  const sent = request(`${origin}/api/${path}`, { method, headers: { authorization: `Bearer ${token}` } });
  const [[response]] = await Promise.all([once(sent, 'response'), pipeline(body, sent)]);
  if (response.statusCode !== 200) throw new Error(`${path}: ${Buffer.concat(await response.toArray())}`);
  return response;
}

/** `run` starts a process, and answers with it once it has done the job or been told to end. */
async function measure(name, run) {
  const start = performance.now();
  const output = String(Buffer.concat(await (await run()).stdout.toArray()));
  const peak = Math.round((Number(/peak (\d+)/.exec(output)?.[1]) * 1024) / 1e6);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(`${name}: ${seconds} s, and at most ${peak} MB of memory (the limit is ${MOST_MEMORY_MB})`);
  if (!(peak < MOST_MEMORY_MB)) process.exitCode = 1;
}

const serving = (server, work) => async () => {
  await server.start(['--import', REPORTER]);
  server.child.stdout.pause();
  await work();
  server.child.kill('SIGINT');
  return server.child;
};

const command =
  (...args) =>
  () =>
    spawn(process.execPath, ['--import', REPORTER, MAIN, ...args], { stdio: ['ignore', 'pipe', 'inherit'] });

async function checkPictures(server, hashes) {
  await server.start();
  for (const hash of hashes) {
    const bytes = Buffer.concat(await (await ask(server, 'GET', `pictures/${hash}`)).toArray());
    if (hashOf(bytes) !== hash) throw new Error(`The picture ${hash} did not come back whole`);
  }
  await server.dispose();
}

export default async function benchBackup() {
  const servers = [new Server(), new Server(), new Server()];
  const [source, served, commanded] = servers;
  const file = join(source.folder, 'backup.zip');
  try {
    await source.start();
    const hashes = [];
    while (hashes.length < PICTURES) {
      const picture = Buffer.concat([PNG_HEAD, randomBytes(PICTURE_MB * MEGABYTE)]);
      (await ask(source, 'POST', 'pictures', [picture])).resume();
      hashes.push(hashOf(picture));
      await source.post('encounters', { ...ENCOUNTER, map: { size: [20, 20], image: hashes.at(-1) } });
    }
    await source.kill();

    const download = async () => pipeline(await ask(source, 'GET', 'backup'), createWriteStream(file));
    await measure('GET /backup', serving(source, download));
    console.log(
      `  ${PICTURES} pictures of ${PICTURE_MB} MB, in ${Math.round(statSync(file).size / MEGABYTE)} MB`,
    );
    await measure(
      'POST /backup',
      serving(served, async () => (await ask(served, 'POST', 'backup', createReadStream(file))).resume()),
    );
    await checkPictures(served, hashes);

    rmSync(file);
    await measure('asalto backup', command('backup', file, '--data', source.folder));
    await measure('asalto restore', command('restore', file, '--data', commanded.folder));
    await checkPictures(commanded, hashes);
  } finally {
    for (const server of servers) await server.dispose();
  }
}
