import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const PAGES = [
  'README.md',
  'README.es.md',
  ...readdirSync('docs', { recursive: true }).map((file) => join('docs', file)),
].filter((file) => file.endsWith('.md'));

/** Runs a page's first example as a program of its own, which imports the built package by its name. */
function runExample(page) {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync(page, 'utf8'));
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
    input: code,
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  return stdout;
}

it("runs the README's example", () => {
  expect(runExample('README.md')).toMatch(/^21162\/46656\nRound 1.*Iria attacks Raider.*Victory for/s);
});

it("runs the library page's example", () => {
  expect(runExample('docs/library.md')).toBe('won\n');
});

it.each(PAGES)('%s links only to files that exist', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
    ([, link]) => link,
  );
  expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
});
