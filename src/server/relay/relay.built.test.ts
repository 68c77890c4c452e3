import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { until } from '../../testing/channel-contract.js';
import { commandLine } from '../../testing/command-line.js';
import { carrierOn } from '../../testing/room/carriers.js';
import { LIMITS } from './limits.js';
import { startRelay } from './relay.js';

async function relay(limits = {}) {
  const { port, close } = await startRelay({ port: 0, host: '127.0.0.1', limits: { ...LIMITS, ...limits } });
  onTestFinished(close);
  return { port, address: `ws://127.0.0.1:${port}/mqtt` };
}

/** Packets of under 128 bytes, written out as MQTT 3.1.1 has them. */
const text = (words) => [0, words.length, ...Buffer.from(words)];
const packet = (type, ...body) => Buffer.from([type, body.length, ...body]);
const greeting = (flags = 2, ...rest) => packet(0x10, ...text('MQTT'), 4, flags, 0, 0, ...text(''), ...rest);
const subscription = (...topics) => packet(0x82, 0, 1, ...topics.flatMap((topic) => [...text(topic), 0]));
const PING = packet(0xc0);

async function open(address, options?) {
  const socket = new WebSocket(address, 'mqtt', options);
  onTestFinished(() => socket.terminate());
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const ask = async (bytes) => {
    socket.send(bytes);
    return [...(await once(socket, 'message'))[0]];
  };
  return { socket, closed, ask };
}

async function enter(address, options?) {
  const client = await open(address, options);
  expect(await client.ask(greeting())).toEqual([0x20, 2, 0, 0]);
  return client;
}

test("it serves the players' page with its files, and nothing else", async () => {
  const get = (path) => fetch(`http://127.0.0.1:${port}/${path}`);
  const { port } = await relay();
  const page = await get('');
  const html = await page.text();
  expect(html).toContain('<meta name="asalto-players-only"');
  expect(page.headers.get('content-security-policy')).toContain("connect-src 'self' ws: wss:;");
  for (const [file] of html.matchAll(/assets\/[^"]+/g)) expect((await get(file)).status).toBe(200);
  for (const path of ['api/fights', 'assets/none.js', 'assets/..%2f..%2findex.js', 'mqtt'])
    expect((await get(path)).status, path).toBe(404);
});

test("it grants only Asalto's topics, by name, and only so many", async () => {
  const { ask } = await enter((await relay({ subscriptions: 2 })).address);
  const asked = ['#', 'asalto/+', '$SYS/x', 'home/lamp', 'asalto/a', 'asalto/b', 'asalto/c'];
  expect((await ask(subscription(...asked))).slice(4)).toEqual([128, 128, 128, 128, 0, 0, 128]);
});

test.each([
  ['a retained message', [packet(0x31, ...text('asalto/a'), 1)]],
  ['a message that it would have to keep', [packet(0x34, ...text('asalto/a'), 0, 1, 1)]],
  ["another program's message", [packet(0x30, ...text('home/lamp'), 1)]],
  [
    'the mere announcement of 2 MB, in pieces',
    [[0x30, 0x80], [0x80], [0x80, 1]].map((bytes) => Buffer.from(bytes)),
  ],
  ['a length that never ends', [Buffer.from([0x30, 0x80, 0x80, 0x80, 0x80])]],
  ['a frame past the limit', [Buffer.alloc(LIMITS.frameBytes + 1)]],
  ['a frame of 3,000 packets', [Buffer.concat(Array(3000).fill(PING))]],
  ['text', ['hello, is anybody there?']],
])('it cuts off whoever sends %s, and goes on', async (_, frames) => {
  const { address } = await relay();
  const [sender, other] = [await enter(address), await enter(address)];
  for (const frame of frames) sender.socket.send(frame);
  await sender.closed;
  expect(await other.ask(PING)).toEqual([0xd0, 0]);
});

test.each([
  ['a will', greeting(6, ...text('asalto/a'), ...text('bye'))],
  ['a stored session', packet(0x10, ...text('MQTT'), 4, 0, 0, 0, ...text('me'))],
])('it turns away whoever asks for %s', async (_, bytes) => {
  const { closed, ask } = await open((await relay()).address);
  expect(await Promise.race([ask(bytes), closed])).toBe(1006);
});

test('it drops whoever never greets it, or stops answering its pings', async () => {
  const silent = await open((await relay({ greetingMs: 200 })).address);
  const gone = await open((await relay({ pingMs: 300, greetingMs: 290_000 })).address, { autoPong: false });
  expect(await Promise.all([silent.closed, gone.closed])).toEqual([1006, 1006]);
});

test('a fast sender is slowed, and loses nothing', async () => {
  const { socket, ask } = await enter((await relay({ packetsPerSecond: 20 })).address);
  const start = performance.now();
  for (let sent = 0; sent < 40; sent++) expect(await ask(PING)).toEqual([0xd0, 0]);
  // A second's worth passes at once, and the last two may be taken on credit.
  expect(performance.now() - start).toBeGreaterThan((40 - 20 - 2) * 50);
  expect(socket.readyState).toBe(WebSocket.OPEN);
});

test('a reader that stops is cut off, and holds up nobody', async () => {
  const { address } = await relay({ bytesPerSecond: 1e9 });
  const stuck = await enter(address);
  await stuck.ask(subscription('asalto/a'));
  stuck.socket.pause();
  const end = carrierOn([address], 'asalto/a');
  await end.becomes('up');
  // 30 MB is more than the system's own buffers hold.
  for (let sent = 10; sent <= 500; sent += 10) {
    for (let piece = 0; piece < 10; piece++) end.carrier.publish('asalto/a', new Uint8Array(60_000));
    await until(() => expect(end.heard.length).toBe(sent));
  }
  stuck.socket.resume();
  expect(await stuck.closed).toBe(1006);
});

test('connections are counted by the address that a proxy gives last, and in all', async () => {
  const { address } = await relay({ connectionsPerAddress: 2, connections: 8 });
  const from = (client) => open(address, { headers: { 'X-Forwarded-For': client } });
  const first = await from('192.0.2.1');
  await from('::ffff:192.0.2.1');
  await expect(from('192.0.2.7, 192.0.2.1')).rejects.toThrow('429');
  await from('2001:db8::1');
  await from('2001:db8:0:0:1::2');
  await expect(from('2001:db8::3')).rejects.toThrow('429');
  first.socket.close();
  await until(() => from('192.0.2.1'));
  for (let direct = 0; direct < 4; direct++) await until(() => open(address));
  await expect(open(address)).rejects.toThrow(/ECONNRESET|hang up/);
});

test('the command prints its address, explains a taken port, and closes with clients on it', async () => {
  const child = spawn(process.execPath, ['dist/cli/main.js', 'relay', '--port', '0', '--lang', 'es']);
  onTestFinished(() => child.kill('SIGKILL'));
  const printed = String((await once(child.stdout, 'data'))[0]);
  const [, port] = /^El repetidor está listo.*\s+http:\/\/127\.0\.0\.1:(\d+)\n/.exec(printed);
  expect(commandLine().refused(`relay --port ${port}`)).toContain(`Port ${port} is busy`);
  const { closed } = await enter(`ws://127.0.0.1:${port}/mqtt`);
  child.kill('SIGTERM');
  await Promise.all([closed, once(child, 'exit')]);
  expect(child.exitCode).toBe(process.platform === 'win32' ? null : 0);
});
