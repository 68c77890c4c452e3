import { expect, test } from 'vitest';
import { patchBetween, patched } from './patches.js';

const walls = Array.from({ length: 500 }, (_, at) => ({ wall: `number ${at}`, at: [at, 1] }));

test.each([
  ['a change', walls.with(250, { wall: '🐉 "{[', at: [] })],
  ['an insertion', [{ wall: 'new' }, ...walls]],
  ['a removal', walls.toSpliced(100, 50)],
  ['a reordering', [...walls.slice(300), ...walls.slice(0, 300)]],
])('%s comes out exact, at the cost of what changed', (_, changed) => {
  const [before, after] = [walls, changed].map((value) => JSON.stringify(value));
  const patch = JSON.stringify(patchBetween(before, after));
  expect(patched(before, JSON.parse(patch))).toBe(after);
  expect(patch.length).toBeLessThan(100);
});
