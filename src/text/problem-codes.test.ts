import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { PROBLEMS } from '../games/texts.js';

const SOURCE = fileURLToPath(new URL('..', import.meta.url));

/** The first argument of each call that makes a problem, and any `code` written out. */
const RAISED = /(?<!speaker\.)\b(?:problem|refuse|fail|lose|waste)\(\s*([^,()]*)|\bcode: ('[^']*')/g;
const QUOTED = /(?<![=!]== )'([a-z][a-z0-9-]*)'/g;

/** Codes that are put together, or returned before they are raised. */
const BUILT = [
  ...['melee', 'ranged', 'built-in', 'mount', 'talons'].map((arms) => `needs-${arms}`),
  ...['syntax', 'too-many', 'sides', 'too-large'].map((fault) => `dice-${fault}`),
];

const used = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .flatMap((file) => [...readFileSync(join(SOURCE, file), 'utf8').matchAll(RAISED)])
  .flatMap(([, argument, written]) => [...(argument ?? written).matchAll(QUOTED)].map(([, code]) => code));

test('every problem code in the source has a text', () => {
  expect(used).toEqual(expect.arrayContaining(['stale-decision', 'no-run-up', 'engaged', 'id-twice']));
  expect([...used, ...BUILT].filter((code) => !PROBLEMS[code])).toEqual([]);
});

test('both languages of each text ask for the same values', () => {
  const placeholders = (text) => [...new Set(text.match(/\{\w+/g))].sort().join();
  expect(
    Object.entries(PROBLEMS).filter(([, [es, en]]) => !es || !en || placeholders(es) !== placeholders(en)),
  ).toEqual([]);
});
