import { mkdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { digestOfInputs } from '../../scripts/inputs.mjs';
import { temporaryFolder } from './folder.js';

const FILES = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'vite.config.js',
  'examples/a.yaml',
  'scripts/a.mjs',
  'src/a.ts',
];

function write(path, text = 'new') {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function rebuildsAfter(change, file) {
  const project = temporaryFolder();
  for (const each of FILES) write(join(project, each), 'old');
  const before = digestOfInputs(project);
  change(join(project, file));
  return digestOfInputs(project) !== before;
}

test.each([...FILES, 'src/web/new.css'])('writing %s calls for a build', (file) => {
  expect(rebuildsAfter(write, file)).toBe(true);
});

test('so does deleting or renaming a source, but not a new date on it', () => {
  expect(rebuildsAfter(rmSync, 'src/a.ts')).toBe(true);
  expect(rebuildsAfter((path) => renameSync(path, `${path}x`), 'src/a.ts')).toBe(true);
  expect(rebuildsAfter((path) => utimesSync(path, 1, 1), 'src/a.ts')).toBe(false);
});

test.each(['src/a.test.ts', 'src/new/a.built.test.ts', 'src/testing/a.ts'])(
  'writing %s builds nothing',
  (file) => {
    expect(rebuildsAfter(write, file)).toBe(false);
  },
);
