/** Runs before the tests for which nothing is built. Whatever dist they found could be stale, so every way to it is shut. */
import childProcess from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import workerThreads from 'node:worker_threads';
import { afterAll, vi } from 'vitest';

function needsBuild(): never {
  throw new Error('This test starts a process or a thread, or reads dist: name its file *.built.test.ts.');
}

const isInDist = (path) =>
  `${resolve(path instanceof URL ? fileURLToPath(path) : String(path))}${sep}`.startsWith(
    resolve('dist') + sep,
  );

function replace(module, names: string[], standIn): void {
  for (const name of names) {
    const real = module[name];
    module[name] = standIn(real);
    afterAll(() => {
      module[name] = real;
    });
  }
}

const never = () => needsBuild;
const outsideDist =
  (read) =>
  (path, ...rest) =>
    isInDist(path) ? needsBuild() : read(path, ...rest);

replace(childProcess, ['exec', 'execFile', 'execFileSync', 'execSync', 'fork', 'spawn', 'spawnSync'], never);
replace(workerThreads, ['Worker'], never);
replace(fs, ['cpSync', 'createReadStream', 'readFileSync', 'readdirSync'], outsideDist);
replace(fs.promises, ['cp', 'readFile', 'readdir'], outsideDist);
syncBuiltinESMExports();

vi.mock('../server/page.js', async (original) => ({ ...(await original()), servePage: () => needsBuild }));
