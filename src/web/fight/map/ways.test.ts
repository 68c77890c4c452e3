import { expect, test } from 'vitest';
import { wayTaken } from './ways.js';

const at = (x, y) => ({ x, y, altitude: 0 });

test('a token comes along all the moves that it has made, and not after an undo or a ruling', () => {
  const moved = (from, to, more) => ({ type: 'moved', by: 'ana', how: 'move', from, to, ...more });
  const first = moved(at(0, 0), at(3, 4), { via: [at(3, 0)] });
  const second = moved(at(3, 4), at(5, 4));
  expect(wayTaken([first, second], 'ana', at(0, 0), at(5, 4))).toEqual([
    at(0, 0),
    at(3, 0),
    at(3, 4),
    at(5, 4),
  ]);
  expect(wayTaken([first], 'ana', at(5, 4), at(3, 4))).toEqual([]);
  expect(wayTaken([{ ...first, how: 'ruling' }], 'ana', at(0, 0), at(3, 4))).toEqual([]);
});
