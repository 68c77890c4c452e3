import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MomentQueue } from './queue.js';

let shown = [];
let queue: MomentQueue;
const misses = (count) => Array.from({ length: count }, (_, index) => ({ by: `c${index}` }));

beforeEach(() => {
  vi.useFakeTimers();
  shown = [];
  queue = new MomentQueue((showing) => shown.push(showing?.moment.by));
});
afterEach(() => vi.useRealTimers());

test('they come one after another, and then the stage is empty', () => {
  queue.add(misses(3));
  expect(shown).toEqual(['c0']);
  vi.runAllTimers();
  expect(shown).toEqual(['c0', 'c1', 'c2', undefined]);
});

test("of a long backlog, one's own, the deadly and the newest are shown within five seconds", () => {
  queue.add([{ by: 'me' }, { by: 'killer', out: [] }, ...misses(40)], ['me']);
  vi.advanceTimersByTime(5000);
  expect(shown).toEqual(['me', 'killer', 'c36', 'c37', 'c38', 'c39']);
});

test('one that has lingered gives way at once, and clearing drops those that wait', () => {
  queue.add([{ by: 'first' }]);
  vi.advanceTimersByTime(2000);
  queue.add(misses(3));
  vi.advanceTimersByTime(1);
  queue.clear();
  vi.runAllTimers();
  expect(shown).toEqual(['first', 'c0', undefined]);
});
