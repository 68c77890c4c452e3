import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAME_TEXTS } from '../games/texts.js';
import { SHARED_TERMS } from './subjects.js';

function linesMatching(folder, pattern) {
  const root = new URL(`../${folder}/`, import.meta.url);
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .flatMap((file) =>
      readFileSync(new URL(file, root), 'utf8')
        .split('\n')
        .flatMap((line, at) => (pattern.test(line) ? [`${file}:${at + 1}`] : [])),
    );
}

test.each(['text', 'engine'])('src/%s names no game', (folder) => {
  const names = Object.keys(GAME_TEXTS).flatMap((id) => id.split('-').at(-1));
  expect(linesMatching(folder, new RegExp(names.join('|'), 'i'))).toEqual([]);
});

test('the shared words speak of nothing that only one game has', () => {
  const oneGames =
    /\b(mounts?|monturas?|aircraft|aeronaves?|rider|gallop|manoeuvre|parr(y|ied)|detención)\b/i;
  expect(linesMatching('text', oneGames)).toEqual([]);
});

test('no two subjects define the same term', () => {
  const ids = SHARED_TERMS.flatMap((terms) =>
    Object.entries(terms).flatMap(([kind, words]) => Object.keys(words).map((id) => `${kind}.${id}`)),
  );
  expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([]);
});
