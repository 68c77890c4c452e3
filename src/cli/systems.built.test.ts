import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { defaultDataFolder } from '../server/storage/data-folder.js';
import { temporaryFolder } from '../testing/folder.js';

function runAfter(disguise: string, script: string, ...args: string[]) {
  const preload = `data:text/javascript,${encodeURIComponent(disguise)}`;
  const { status, stderr } = spawnSync(process.execPath, ['--import', preload, resolve(script), ...args], {
    timeout: 60_000,
  });
  return [status, String(stderr)];
}

test.each(['dist/cli/main.js', 'scripts/tools.mjs'])('%s tells Node 18 what to install', (script) => {
  const disguise = "Object.defineProperty(process.versions, 'node', { value: '18.20.4' })";
  expect(runAfter(disguise, script)).toEqual([
    2,
    expect.stringMatching(/18\.20\.4\. Install the LTS version/),
  ]);
});

test('a system with no build of the database is told what to install', () => {
  const disguise = "Object.defineProperty(process, 'arch', { value: 'mips' })";
  const serve = ['serve', '--no-open', '--port', '0', '--data', temporaryFolder(), '--lang', 'en'];
  expect(runAfter(disguise, 'dist/cli/main.js', ...serve)).toEqual([
    2,
    expect.stringMatching('x64 version of Node.js'),
  ]);
});

test('only an absolute XDG_DATA_HOME holds the data', () => {
  const folderFor = (XDG_DATA_HOME) => defaultDataFolder({ platform: 'linux', env: { XDG_DATA_HOME } });
  expect(folderFor(resolve('/data'))).toBe(resolve('/data/asalto'));
  expect(folderFor('data')).toBe(join(homedir(), '.local', 'share', 'asalto'));
});
