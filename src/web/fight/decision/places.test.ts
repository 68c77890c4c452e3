import { expect, test } from 'vitest';
import { keepingPlaces } from './places.js';

/** A capital is a row of the second rank. */
const after = (before, now) =>
  keepingPlaces(
    [...before.toLowerCase()],
    [...now].map((letter) => ({ key: letter.toLowerCase(), rank: Number(letter < 'a') })),
  )
    .map(({ key }) => key)
    .join('');

test.each([
  ['targets that only change their distances stay put', 'abcd', 'dcba', 'abcd'],
  ['the last one takes the place of one that has gone', 'abcd', 'bcd', 'dbc'],
  ['a newcomer goes last, however near', 'abc', 'xabc', 'abcx'],
  ['one that comes within reach goes above those out of it', 'aBCD', 'adBC', 'adcb'],
])('%s', (_, before, now, expected) => expect(after(before, now)).toBe(expected));
