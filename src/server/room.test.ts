import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { joinTable } from '../host/room/phone.js';
import { until } from '../testing/channel-contract.js';
import { carrierTo, linkIn } from '../testing/room/rooms.js';
import { serveHere, skirmish } from '../testing/server.js';

test("the table's link works with no relay, and only the game master hears who is asking", async () => {
  const master = await serveHere({ publicUrl: 'http://localhost:1' });
  const fight = await master.start(skirmish({ name: 'Ana' }));
  const { links } = await master.ok('PUT /api/room', { open: true, isLocal: true, fight });
  expect(links).toEqual([expect.stringMatching(/^http:\/\/localhost:1\/#join=[\w-]{64}$/)]);
  const watch = (token) => new WebSocket(`${master.origin}/api/room/socket?token=${token}`);
  const [told, standings] = [[], []];
  const news = watch(master.token).on('message', (data) => told.push(JSON.parse(data).room));
  const phone = joinTable(
    linkIn(links[0]),
    carrierTo(master).openCarrier,
    { get: () => '', set() {} },
    { reach() {}, standing: (standing) => standings.push(standing) },
  );
  onTestFinished(() => {
    news.terminate();
    phone.close();
  });
  await until(() => expect(standings).toHaveLength(1));
  phone.wake();
  phone.ask({ characters: [standings[0].offer.characters[0].id], dice: 'real' });
  await until(() => expect(told.at(-1).requests).toMatchObject([{ names: ['Ana'], dice: 'real' }]));

  const { token, link } = await master.ok(`POST /api/room/requests/${told.at(-1).requests[0].id}`);
  expect(link).toBe(`http://localhost:1/#seat=${token}`);
  await until(() => expect(standings.at(-1)).toMatchObject({ step: 'seated', link: { token, relays: [] } }));
  const { seat, state } = await master.as(token).look('current');
  expect([seat, state.combatants[0].profile.dice]).toEqual([['ana'], 'real']);
  expect(String(await once(watch(token), 'error'))).toContain('403');
  expect((await master.as(token).call('GET /api/room')).status).toBe(403);
});
