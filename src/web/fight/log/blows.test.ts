import { expect, test } from 'vitest';
import { inParagraphs } from './blows.js';

const attack = (by, target, hit = true) => ({ type: 'attack', by, target, hit });
const damage = (by, target) => ({ type: 'damage', by, target });
const speaker = { name: (id) => id };

/** Each paragraph as the places of its events. */
function grouped(...events) {
  const lines = events.map(({ type, target, tone }, index) => ({ type, index, tone, text: `${target} …` }));
  return inParagraphs(speaker, lines, events).map((paragraph) => paragraph.map(({ index }) => index));
}

test('among blows struck at once, each outcome goes with its own attack', () => {
  expect(
    grouped(
      attack('ana', 'orc'),
      attack('bo', 'orc'),
      attack('orc', 'ana'),
      attack('cy', 'orc', false),
      { type: 'parry', by: 'ana', against: 'orc' },
      damage('ana', 'orc'),
      damage('bo', 'orc'),
      { type: 'out', target: 'orc' },
    ),
  ).toEqual([[0, 5], [1, 6, 7], [2, 4], [3]]);
});

test('nothing is lifted over a ruling, and a fall is no part of a blow', () => {
  expect(grouped(attack('ana', 'orc'), { type: 'ruling', tone: 'ruling' }, damage('ana', 'orc'))).toEqual([
    [0],
    [1],
    [2],
  ]);
  expect(
    grouped(attack('ana', 'orc'), damage('ana', 'orc'), damage(undefined, 'orc'), {
      type: 'out',
      target: 'orc',
    }),
  ).toEqual([[0, 1], [2], [3]]);
});
