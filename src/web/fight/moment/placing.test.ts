import { expect, test } from 'vitest';
import { clearest, covers, spotsIn } from './placing.js';

test.each([
  [390, 288],
  [620, 756],
])('on a map of %i by %i the card leaves its target in sight, wherever that is', (width, height) => {
  const spots = spotsIn({ width, height });
  for (let y = 0; y <= height; y += 12) {
    const target = { x: width / 2, y, weight: 40 };
    expect(covers(spots[clearest(spots, [target], 0)], target)).toBe(false);
  }
});
