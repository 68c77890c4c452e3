import { expect, test } from 'vitest';
import { withinFrame } from './places.js';

const FRAME = { width: 400, height: 200 };

test('a place in view is marked where it is, and one outside from the edge on the way to it', () => {
  expect(withinFrame({ x: 5, y: 190 }, FRAME, 20)).toEqual({ x: 5, y: 190 });
  expect(withinFrame({ x: 920, y: 100 }, FRAME, 20)).toEqual({ x: 380, y: 100, angle: 0 });
  expect(withinFrame({ x: 40, y: -60 }, FRAME, 20)).toEqual({ x: 120, y: 20, angle: -0.75 * Math.PI });
});
