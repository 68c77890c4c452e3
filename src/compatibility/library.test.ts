import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { temporaryFolder } from '../testing/folder.js';

it("a typed program written against the first release's library compiles and runs", () => {
  const home = temporaryFolder();
  mkdirSync(join(home, 'node_modules'));
  symlinkSync(resolve('.'), join(home, 'node_modules/asalto'), 'junction');
  copyFileSync('src/testing/release-1-program.ts', join(home, 'program.mts'));
  const node = (...args: string[]) => {
    const { stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: home,
      encoding: 'utf8',
      timeout: 100_000,
    });
    return stdout + stderr;
  };
  const flags = '--strict --skipLibCheck --module nodenext --target es2023 --lib es2023 --types node'.split(
    ' ',
  );
  const compiler = resolve('node_modules/typescript/bin/tsc');
  expect(node(compiler, ...flags, '--typeRoots', resolve('node_modules/@types'), 'program.mts')).toBe('');
  expect(node('program.mjs')).toBe('done\n');
});
