import { EventEmitter, once } from 'node:events';
import { Aedes } from 'aedes';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createWebSocketStream, WebSocketServer } from 'ws';
import { carrierOn } from '../testing/room/carriers.js';
import { openCarrier } from './index.js';
import { waitAfter } from './relay-link.js';

/** Somebody else's broker, with rules of its own. */
async function broker(rules = {}) {
  const aedes = await Aedes.createBroker(rules);
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const paths = [];
  server.on('connection', (socket, { url }) => {
    paths.push(url);
    aedes.handle(createWebSocketStream(socket));
  });
  await once(server, 'listening');
  onTestFinished(() => {
    for (const socket of server.clients) socket.terminate();
    server.close();
    aedes.close();
  });
  return { aedes, server, paths, host: `127.0.0.1:${server.address().port}` };
}

test('waits double from a second to a minute, less up to half', () => {
  expect([1, 2, 3, 6, 7, 5000].map((failures) => waitAfter(failures, 0))).toEqual([
    1000, 2000, 4000, 32_000, 60_000, 60_000,
  ]);
  expect([waitAfter(1, 1), waitAfter(9, 0.5)]).toEqual([500, 45_000]);
});

test('the user and password of an address go to the broker, and not into the request', async () => {
  const greetings = [];
  const { host, paths } = await broker({
    preConnect: (_, packet, done) => done(null, greetings.push(packet) > 0),
  });
  for (const _ of [1, 2]) await carrierOn([`ws://ana:p%40ss%3A%C3%B1@${host}/ws?club=1`]).becomes('up');
  expect(paths).toEqual(['/ws?club=1', '/ws?club=1']);
  const [{ username, password, clean, will, clientId }, second] = greetings;
  expect([username, String(password), clean, will]).toEqual(['ana', 'p@ss:ñ', true, undefined]);
  expect(clientId).toMatch(/^[0-9a-f]{22}$/);
  expect(second.clientId).not.toBe(clientId);
});

test.each([
  ['connection', (allows) => ({ authenticate: (_, __, ___, done) => done(null, allows()) })],
  [
    'subscription',
    (allows) => ({ authorizeSubscribe: (_, asked, done) => done(null, allows() ? asked : null) }),
  ],
])('a refused %s is told, and tried again later', async (_, rules) => {
  let isAllowed = false;
  const { host, paths } = await broker(rules(() => isAllowed));
  const end = carrierOn([`ws://${host}`], 'asalto/a');
  await end.becomes('refused');
  for (let wakes = 0; wakes < 20; wakes++) end.carrier.wake();
  isAllowed = true;
  await end.becomes('up');
  expect([paths.length, end.comings]).toEqual([2, 1]);
});

test.each([
  ['by its pings', () => vi.advanceTimersByTime(30_000), 15_000],
  ['sooner on waking', (carrier) => carrier.wake(), 5000],
])('a socket that has gone silent is found out %s', async (_, ask, patience) => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const { server, host } = await broker();
  const changes = new EventEmitter();
  const carrier = openCarrier([`ws://${host}`], { topics: [], changed: () => changes.emit('change') });
  onTestFinished(() => carrier.close());
  await once(changes, 'change');
  for (const socket of server.clients) socket.pause();
  ask(carrier);
  vi.advanceTimersByTime(patience - 1);
  expect(carrier.relays[0].state).toBe('up');
  vi.advanceTimersByTime(1);
  expect(carrier.relays[0].state).toBe('down');
});

test.each([
  ['begins a message of 200 MB', [[0x30, 0x80, 0x80, 0x80, 0x64], ...Array(9).fill(new Uint8Array(2 ** 20))]],
  ['sends messages that must be kept', [[0x34, 5, 0, 1, 97, 0, 1]]],
])('a relay that %s is left', async (_, frames) => {
  const { server, host } = await broker();
  const end = carrierOn([`ws://${host}`]);
  await end.becomes('up');
  const [socket] = server.clients;
  for (const frame of frames) socket.send(Uint8Array.from(frame));
  await end.becomes('down');
});

test('a carrier that is closed at once dials nobody', async () => {
  const { host, paths } = await broker();
  carrierOn([`ws://${host}/closed`]).carrier.close();
  await carrierOn([`ws://${host}/open`]).becomes('up');
  expect(paths).toEqual(['/open']);
});
