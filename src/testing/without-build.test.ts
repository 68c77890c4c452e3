import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startWorkers } from '../workers/index.js';
import { commandLine } from './command-line.js';
import { serveApart } from './server.js';

test.each([
  ['runs the command', () => commandLine().run('--help')],
  ['starts the server', () => serveApart('nowhere')],
  ["starts the lab's workers", () => startWorkers(1)],
  ['reads a built file', () => readFileSync('dist/index.js')],
])('a quick test that %s is told what to do', async (_, reach) => {
  await expect(async () => reach()).rejects.toThrow('name its file *.built.test.ts');
});
