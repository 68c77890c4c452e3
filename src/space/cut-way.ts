import { approach, distance, isWithin, type Place } from './distance.js';

/** A way's first `length` metres, and the rest; both have the place where it is cut. */
export function cutAt(way: readonly Place[], length: number): { within: Place[]; beyond: Place[] } {
  let left = length;
  for (const [index, to] of way.entries()) {
    const from = way[index - 1] ?? to;
    if (!isWithin(distance(from, to), left)) {
      const cut = approach(from, to, left);
      return { within: [...way.slice(0, index), cut], beyond: [cut, ...way.slice(index)] };
    }
    left -= distance(from, to);
  }
  return { within: [...way], beyond: [] };
}
