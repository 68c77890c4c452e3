import { expect, it } from 'vitest';
import { differenceOf, merged } from './merge.js';

const [ana, bo, cy] = ['Ana', 'Bo', 'Cy'].map((name) => ({ name, hp: 10 }));
const hurt = (one) => ({ ...one, hp: 4 });

it.each([
  ['two fields', { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, c: 3 }, { a: 2, c: 3 }],
  ['a typed number and a stored one', { a: 1 }, { a: '1' }, { a: 2 }, { a: 2 }],
  ['an edit and a removal before it', [ana, bo], [ana, hurt(bo)], [bo], [hurt(bo)]],
  ['a renaming and an edit', [ana], [{ ...ana, name: 'Anabel' }], [hurt(ana)], [{ name: 'Anabel', hp: 4 }]],
  ['two additions', [ana], [ana, bo], [ana, cy], [ana, bo, cy]],
  ['a return to its place', [ana, cy], [ana, bo, cy], [hurt(ana), cy], [hurt(ana), bo, cy]],
  ['a shift and an edit', [ana, bo], [bo, cy], [ana, hurt(bo)], [hurt(bo), cy]],
])('puts together %s', (_name, base, mine, theirs, value) => {
  expect(merged(base, mine, theirs)).toEqual({ value, clashes: false });
});

it.each([
  ['one field', { a: 1 }, { a: 2 }, { a: 3 }],
  ['one position', { at: [0, 0] }, { at: [1, 0] }, { at: [0, 1] }],
  ['someone whom the other removed', [ana], [hurt(ana)], []],
])('finds a clash over %s, and keeps its own', (_name, base, mine, theirs) => {
  expect(merged(base, mine, theirs)).toEqual({ value: mine, clashes: true });
});

it('finds the smallest part that differs', () => {
  expect(differenceOf({ all: [ana, bo] }, { all: [ana, hurt(bo)] })).toEqual({
    path: ['all', 1, 'hp'],
    before: 10,
    after: 4,
  });
});
