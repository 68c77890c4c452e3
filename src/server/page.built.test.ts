import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { serveHere } from '../testing/server.js';

test('the page is compressed, has a strict policy, and is all that is served', async () => {
  const visitor = (await serveHere()).as();
  const { headers, bytes } = await visitor.call('GET /');
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers['content-security-policy']).not.toMatch(/unsafe|\*/);
  const script = /\/assets\/[^"]+\.js/.exec(String(bytes))[0];
  const sent = await visitor.call(`GET ${script}`, undefined, { 'accept-encoding': 'gzip' });
  expect(sent.headers['content-type']).toMatch('javascript');
  expect([headers['cache-control'], sent.headers['cache-control']]).toEqual([
    'no-cache',
    expect.stringMatching('immutable'),
  ]);
  expect(gunzipSync(sent.bytes)).toEqual((await visitor.call(`GET ${script}`)).bytes);
  for (const path of [
    '/../index.js',
    '/assets/..%2f..%2findex.js',
    '/assets/..\\..\\index.js',
    '/assets',
    '/nothing',
  ])
    expect((await visitor.call(`GET ${path}`)).status, path).toBeOneOf([400, 404]);
});
