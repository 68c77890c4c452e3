import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test, vi } from 'vitest';
import { commandLine } from '../../testing/command-line.js';
import { temporaryFolder } from '../../testing/folder.js';
import { PASS, serveApart, serveHere, skirmish, TestClient } from '../../testing/server.js';

test("a new link ends the old one's sockets and requests, and the players play on", async () => {
  const onNewLink = vi.fn();
  const old = await serveHere({ onNewLink });
  const id = await old.start(skirmish());
  const seat = await old.seat(id, 'ana');
  const [intruder, phone] = [await old.connect(id), await seat.connect(id)];
  const headers = { authorization: `Bearer ${old.token}`, 'content-length': 100, expect: '100-continue' };
  const halfSent = request(`${old.origin}/api/encounters`, { method: 'POST', headers, agent: false });
  await once(halfSent, 'continue');
  const cut = once(halfSent, 'error');

  const master = old.as((await old.ok('POST /api/token')).token);
  await Promise.all([intruder.closed, cut]);
  expect((await old.call('GET /api/fights')).codes).toEqual(['bad-token']);
  expect(await master.ok('GET /api/fights')).toHaveLength(1);
  expect(onNewLink.mock.calls).toEqual([[`${old.origin}/#token=${master.token}`]]);
  expect(await phone.send({ type: 'answer', decision: phone.view.decision.id, order: PASS })).toEqual([]);
});

test('the command replaces the link, whether or not the server is running', async () => {
  const { json, refused } = commandLine();
  const folder = temporaryFolder();
  expect(refused(`link --data ${folder}`)).toContain('no Asalto data');
  const first = await serveApart(folder);
  const link = (flag = '') => json(`link --data ${folder}${flag}`).link;
  expect(link()).toBe(first.link);
  const running = TestClient.at(link(' --new'));
  expect((await first.client.call('GET /api/fights')).status).toBe(401);
  await running.ok('GET /api/fights');
  expect(TestClient.at(link()).token).toBe(running.token);
  await first.stop('SIGKILL');
  expect(TestClient.at(link()).token).toBe(running.token);
  const stopped = TestClient.at(link(' --new'));
  const { client } = await serveApart(folder);
  expect(client.token).toBe(stopped.token);
  expect((await client.as(running.token).call('GET /api/fights')).status).toBe(401);
});
