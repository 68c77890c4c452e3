import { expect, test } from 'vitest';
import { readRelays, readSite } from './addresses.js';

const refusal = (code, path = []) =>
  expect.objectContaining({ problems: [expect.objectContaining({ code, ...(path.length && { path }) })] });

test.each([
  [' WSS://Relay.Example.org:443/mqtt ', 'wss://relay.example.org/mqtt'],
  ['ws://192.168.1.5:9001', 'ws://192.168.1.5:9001/'],
  ['http://127.0.0.1:4613', 'ws://127.0.0.1:4613/mqtt'],
  ['https://example.org/club/', 'wss://example.org/club/mqtt'],
  ['https://example.org/mqtt', 'wss://example.org/mqtt'],
  ['wss://ana:p@ss@example.org/ws?a=1', 'wss://ana:p%40ss@example.org/ws?a=1'],
])('the relay %s is %s', (written, address) => {
  expect(readRelays([written, address])).toEqual([address]);
});

test.each([
  '',
  'example.org',
  'example.org:8084/mqtt',
  'mqtt://example.org:1883',
  'wss://example.org/#join=abc',
  'wss://ana:100%@example.org',
  `wss://example.org/${'a'.repeat(200)}`,
])('"%s" is no relay, and its place in the list is named', (written) => {
  expect(() => readRelays(['wss://example.org', written], undefined, ['relays'])).toThrow(
    refusal('bad-relay', ['relays', 1]),
  );
});

test('an https page gets no unencrypted relay, except on its own machine', () => {
  const site = 'https://example.org/';
  for (const relay of ['ws://192.168.1.5/mqtt', 'http://127.0.0.1.example.org'])
    expect(() => readRelays([relay], site)).toThrow(refusal('relay-not-secure'));
  expect(readRelays(['ws://127.0.0.1:1/', 'ws://localhost/', 'wss://example.org/'], site)).toHaveLength(3);
});

test('a room has from one to five relays, each somewhere', () => {
  const six = [1, 2, 3, 4, 5, 6].map((port) => `ws://127.0.0.1:${port}`);
  for (const list of [[], six]) expect(() => readRelays(list)).toThrow(refusal('relay-count'));
  expect(() => readRelays(['http://0.0.0.0:4613'])).toThrow(refusal('address-of-nobody'));
});

test("the players' page is a web address, without what followed its #", () => {
  expect(readSite(' https://example.org/asalto/#/library')).toBe('https://example.org/asalto/');
  for (const written of [
    'example.org',
    'javascript:alert(1)',
    'file:///asalto.html',
    'https://a:b@example.org',
  ])
    expect(() => readSite(written)).toThrow(refusal('bad-site'));
});
