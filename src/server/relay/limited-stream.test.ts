import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lengthReader } from './limited-stream.js';

test('packets are measured the same however the stream is cut', () => {
  const stream = Buffer.concat([
    Buffer.from([0xc0, 0]),
    Buffer.from([0x30, 0x7f]),
    Buffer.alloc(127, 0xff),
    Buffer.from([0x30, 0xc1, 0x02]),
    Buffer.alloc(65 + 2 * 128, 0xff),
    Buffer.from([0xc0, 0, 0x30, 0xff, 0xff, 0xff, 0x7f]),
  ]);
  fc.assert(
    fc.property(fc.array(fc.nat(stream.length), { maxLength: 300, size: 'max' }), (places) => {
      const cuts = [0, ...places.toSorted((a, b) => a - b)];
      const lengthsIn = lengthReader();
      const lengths = cuts.flatMap((cut, index) => lengthsIn(stream.subarray(cut, cuts[index + 1])));
      expect(lengths).toEqual([0, 127, 321, 0, 2 ** 28 - 1]);
    }),
    { seed: 1 },
  );
});
