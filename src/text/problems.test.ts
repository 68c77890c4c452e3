import { expect, test } from 'vitest';
import { PROBLEMS } from '../games/texts.js';

test('both languages of each problem ask for the same values', () => {
  const placeholders = (text) => [...new Set(text.match(/\{\w+/g))].sort().join();
  expect(
    Object.entries(PROBLEMS).filter(([, [es, en]]) => !es || !en || placeholders(es) !== placeholders(en)),
  ).toEqual([]);
});
