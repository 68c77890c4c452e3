import { expect, test } from 'vitest';
import { cutAt } from './routes.js';

const at = (x, y) => ({ x, y, altitude: 0 });

test('a way is cut along its bends', () => {
  const [from, ...route] = [at(0, 0), at(3, 0), at(3, 4)];
  expect(cutAt(from, route, 5)).toEqual({
    within: [at(0, 0), at(3, 0), at(3, 2)],
    beyond: [at(3, 2), at(3, 4)],
  });
  expect(cutAt(from, route, 7)).toEqual({ within: [from, ...route], beyond: [] });
});
