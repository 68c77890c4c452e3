import 'fake-indexeddb/auto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pictureCache } from './picture-cache.js';

const picture = (text) => new Blob([text], { type: 'image/webp' });
const texts = async (cache, prefix) => Promise.all((await cache.read(prefix)).map((each) => each.text()));

test('a picture outlasts the page, with its type', async () => {
  await pictureCache('reloaded').write('a token', picture('orc'));
  const [kept] = await pictureCache('reloaded').read('a token');
  expect([await kept.text(), kept.type]).toEqual(['orc', 'image/webp']);
});

test('past its limit it drops what has gone longest unused, and never keeps what cannot fit', async () => {
  let now = 0;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now++);
  onTestFinished(() => clock.mockRestore());
  const cache = pictureCache('bounded', 10);
  await cache.write('a', picture('aaaa'));
  await cache.write('b', picture('bbbb'));
  await cache.read('a');
  await cache.write('c', picture('cccc'));
  await cache.write('d', picture('d'.repeat(11)));
  expect(await texts(cache, '')).toEqual(['aaaa', 'cccc']);
});

test('where storage is refused, it holds nothing and fails nothing', async () => {
  vi.stubGlobal('indexedDB', undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  const cache = pictureCache('refused');
  await cache.write('a', picture('aaaa'));
  expect(await cache.read('a')).toEqual([]);
});
