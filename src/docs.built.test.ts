import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { temporaryFolder } from './testing/folder.js';

const PAGES = [
  'README.md',
  'README.es.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true }).map((file) => join('docs', file)),
].filter((file) => file.endsWith('.md'));

/** Runs one of a page's examples as a program of its own, which imports the built package by its name. */
function runExample(page, place = 0) {
  const [, code] = [...readFileSync(page, 'utf8').matchAll(/```js\n(.*?)```/gs)][place];
  const home = temporaryFolder();
  mkdirSync(join(home, 'node_modules'));
  symlinkSync(resolve('.'), join(home, 'node_modules/asalto'), 'junction');
  writeFileSync(join(home, 'example.mjs'), code);
  const { stdout, stderr } = spawnSync(process.execPath, [join(home, 'example.mjs')], { encoding: 'utf8' });
  expect(stderr).toBe('');
  return stdout;
}

it("runs the README's example", () => {
  expect(runExample('README.md')).toMatch(/^21162\/46656\nRound 1.*Iria attacks Raider.*Victory for/s);
});

it("runs the library page's example", () => {
  expect(runExample('docs/library.md')).toBe('won\n');
});

it("runs the library page's example of the lab", () => {
  expect(runExample('docs/library.md', 1)).toMatch(/team: 'Azules'.*team: 'Rojos'.*\] (\d+|null)\n$/s);
});

it.each(PAGES)('%s links only to files that exist', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
    ([, link]) => link,
  );
  expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
});
