import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { PROBE_MS } from '../host/session/session.js';
import { seated, testChannel, until } from '../testing/channel-contract.js';
import { hurt, PageSocket } from '../testing/server.js';
import { socketDialer } from '../web/editions/served/socket-dialer.js';
import { Access } from './access/access.js';
import { serveSockets } from './sockets.js';

afterAll(() => vi.unstubAllGlobals());

async function serve({ host, tokens }) {
  const server = createServer();
  const close = serveSockets(
    server,
    host,
    new Access((token) => tokens.ownerOf(token, host.seats.all()), {}),
  );
  onTestFinished(() => {
    close();
    server.close();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  vi.stubGlobal('location', new URL(`http://127.0.0.1:${server.address().port}`));
  vi.stubGlobal('WebSocket', PageSocket);
  return ({ token }) => socketDialer(token, 'current');
}

testChannel(serve);

/** The game master's socket, with a log of `megabytes` on its way, of which nothing has been read. */
async function stalledOn(megabytes) {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const { host, tokens, master, id } = await seated(serve);
  const table = await host.tables.get(id);
  table.fight.events.push({ type: 'note', round: 1, text: 'ñx'.repeat((megabytes * 1e6) / 3) });
  const opened = vi.spyOn(host.sessions, 'open');
  const socket = new PageSocket(`${location.origin}/api/fights/${id}/socket?token=${tokens.master}`);
  const views = [];
  socket.on('open', () => socket.pause()).on('message', (data) => views.push(JSON.parse(data)));
  await until(() => expect([socket.isPaused, table.watchers.size]).toEqual([true, 1]));
  return { master, id, table, socket, views, session: opened.mock.results[0].value };
}

test('a first view of 14 MB is no backlog, though play goes on while it is read', async () => {
  const { master, id, socket, views } = await stalledOn(14);
  for (const amount of [1, 2]) await master.command({ id, body: hurt('ana', amount) });
  socket.resume();
  await until(() => expect(views.map(({ view }) => view.state.combatants[0].hp)).toEqual([500, 499, 497]));
  expect(views[0].events.at(-1).text).toMatch(/^(?!.*\ufffd)ñx/);
});

test('a device is not silent while it reads one long view, but it is once it stops', async () => {
  const { table, socket, views, session } = await stalledOn(45);
  const noteAlive = session.noteAlive.bind(session);
  const signsOfLife = vi.spyOn(session, 'noteAlive').mockImplementation(() => {
    noteAlive();
    socket.pause();
  });
  for (let probes = 0; probes < 3; probes++) {
    vi.advanceTimersByTime(PROBE_MS);
    signsOfLife.mockClear();
    socket.resume();
    await until(() => expect(signsOfLife).toHaveBeenCalled());
  }
  expect([views.length, table.watchers.size]).toEqual([0, 1]);
  vi.advanceTimersByTime(2 * PROBE_MS);
  expect(table.watchers.size).toBe(0);
});
