import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { CLOSE_CODES } from '../../host/protocol.js';
import { RateLimit } from '../../host/session/rate-limit.js';
import { filesOf } from '../../testing/backups.js';
import { hurt, PASS, serveHere, skirmish } from '../../testing/server.js';
import { createApp } from '../http/app.js';

/** Read from the app itself, so that a new route is tested without anyone remembering to. */
const ROUTES = createApp({})
  .routes.filter(({ method, path }) => method !== 'ALL' && path.startsWith('/api/'))
  .map(({ method, path }) => `${method} ${path}`);

async function tableOfFour() {
  const master = await serveHere();
  const [id, other] = [await master.start(skirmish()), await master.start(skirmish())];
  const [seat, screen, revoked] = [
    await master.seat(id, 'ana'),
    await master.seat(id),
    await master.seat(id, 'ana'),
  ];
  await master.ok(`DELETE /api/fights/${id}/seats/${revoked.id}`);
  return { master, id, seat, screen, revoked, stranger: await master.seat(other, 'ana') };
}

describe('tokens', () => {
  // In batches, each with a server of its own: after sixty wrong tokens the answer is 429.
  const BATCH = 20;
  const starts = ROUTES.map((_, index) => index).filter((index) => index % BATCH === 0);

  test.each(starts)('guard every route, from number %i', async (start) => {
    const { master, id, seat, screen, revoked, stranger } = await tableOfFour();
    const before = filesOf(await master.backup());
    expect(ROUTES.length).toBeGreaterThan(20);
    for (const route of ROUTES.slice(start, start + BATCH)) {
      const asked = route.replace(':id', id).replace(':seat', seat.id);
      const body = /^P/.test(route) ? hurt('orc') : undefined;
      const statuses = [];
      for (const client of [master.as(), revoked, stranger, seat, screen])
        statuses.push((await client.call(asked, body)).status);
      const own = route === 'GET /api/fights/:id' ? 200 : 403;
      // Any seat may read its own sheets, whichever fight it is at.
      const allowed = route === 'GET /api/sheets' ? [200, 200, 403] : [403, own, own];
      expect(statuses, route).toEqual([401, 401, ...allowed]);
    }
    expect(filesOf(await master.backup())).toEqual(before);
  });

  test('guard the socket, and every message on it', async () => {
    const { master, id, seat, screen, revoked, stranger } = await tableOfFour();
    await expect(master.as().connect(id)).rejects.toThrow('401');
    await expect(revoked.connect(id)).rejects.toThrow('401');
    await expect(stranger.connect(id)).rejects.toThrow('403');
    const before = await master.look(id);
    const [phone, television] = [await seat.connect(id), await screen.connect(id)];
    const decision = phone.view.decision.id;
    const commands = [
      ...['undo', 'redo', 'pause', 'play', 'step'].map((type) => ({ type })),
      { type: 'accept', decision },
      { type: 'open-sheet', combatant: 'orc', open: true },
      hurt('orc'),
    ];
    for (const device of [phone, television])
      for (const command of commands) expect(await device.send(command)).toEqual(['not-allowed']);
    expect(await television.send({ type: 'answer', decision, order: PASS })).toEqual(['not-your-decision']);
    expect(await master.look(id)).toEqual(before);
  });

  test('that are wrong are slowed down, without locking out the right one', async () => {
    const master = await serveHere();
    const tries = await Promise.all(
      Array.from({ length: 150 }, () => master.as('wrong').call('GET /api/fights')),
    );
    expect(new Set(tries.map(({ status }) => status))).toEqual(new Set([401, 429]));
    expect(await master.ok('GET /api/fights')).toEqual([]);
  });
});

describe('other sites', () => {
  const statusWith = async (master, headers) =>
    (await master.call('GET /api/fights', undefined, headers)).status;

  test.each([false, true])('are refused by Host and by Origin (--lan: %s)', async (lan) => {
    const master = await serveHere({ lan });
    const id = await master.start(skirmish());
    const foreign = [
      { host: 'other.example' },
      { host: 'localhost.other.example' },
      { origin: 'http://other.example' },
      { origin: 'http://127.0.0.1:1' },
      { origin: 'null' },
    ];
    for (const headers of foreign) {
      expect(await statusWith(master, headers)).toBe(403);
      expect((await master.call('GET /', undefined, headers)).status).toBe(403);
      await expect(master.connect(id, headers)).rejects.toThrow('403');
    }
    expect(await statusWith(master, { origin: master.origin })).toBe(200);
  });

  test('do not include the public URL, whether or not its proxy passes Host on', async () => {
    const origin = 'https://table.example';
    const master = await serveHere({ publicUrl: origin });
    const id = await master.start(skirmish());
    for (const headers of [{ origin }, { origin, host: 'table.example' }]) {
      expect(await statusWith(master, headers)).toBe(200);
      expect((await master.connect(id, headers)).view.id).toBe(id);
    }
    expect((await master.ok(`GET /api/fights/${id}/seats`)).addresses).toEqual([origin]);
  });
});

describe('limits', () => {
  test('bound each body, whether or not it says its length', async () => {
    const master = await serveHere();
    const id = await master.start(skirmish());
    for (const headers of [{}, { 'transfer-encoding': 'chunked' }])
      expect(
        (await master.call(`POST /api/fights/${id}/commands`, ' '.repeat(2_100_000), headers)).status,
      ).toBe(413);
    const padded = JSON.stringify(skirmish()) + ' '.repeat(2 * 1024 * 1024);
    expect(await master.call('POST /api/fights', padded)).toMatchObject({
      status: 413,
      codes: ['file-too-large'],
    });
  });

  test('bound each message, and a malformed one is only refused', async () => {
    const master = await serveHere();
    const tab = await master.connect(await master.start(skirmish()));
    expect(await tab.ask('{', -1)).toEqual(['not-json']);
    expect(await tab.ask('{"type":"command"}', -1)).toEqual(['bad-message']);
    expect(await tab.ask(' '.repeat(2_000_000), -1)).toEqual(['not-json']);
    tab.socket.send(' '.repeat(2_100_000));
    expect(await tab.closed).toBe(1009);
  });

  test("bound a player's answer before it is read", async () => {
    const { id, seat } = await tableOfFour();
    const phone = await seat.connect(id);
    const send = (more) =>
      phone.send({ type: 'answer', decision: phone.view.decision.id, order: { ...PASS, ...more } });
    expect(await send({ distance: `1${' '.repeat(60_000)}x` })).toEqual(['text-too-long']);
    expect(await send({ ['x'.repeat(60_000)]: 1 })).toEqual(['text-too-long']);
    expect(await send({ ...Array.from({ length: 5000 }, () => 1) })).toEqual(['too-many-items']);
    expect((await seat.call(`POST /api/fights/${id}/commands`, ' '.repeat(70_000))).status).toBe(413);
    phone.socket.send(' '.repeat(70_000));
    expect(await phone.closed).toBe(1009);
  });

  test('take a request that its sender gives up on for no fault', async () => {
    const master = await serveHere();
    for (const length of [{ 'content-length': 1000 }, {}]) {
      const headers = { authorization: `Bearer ${master.token}`, expect: '100-continue', ...length };
      const sent = request(`${master.origin}/api/fights`, { method: 'POST', headers }).on('error', () => {});
      await once(sent, 'continue');
      sent.write('{', () => sent.destroy());
      await new Promise((resolve) => sent.on('close', resolve));
    }
    expect(await master.ok('GET /api/fights')).toEqual([]);
  });

  test('close the socket of a seat that sends too fast', async () => {
    const { id, seat } = await tableOfFour();
    const phone = await seat.connect(id);
    for (let sent = 0; sent < 1000; sent++) phone.socket.send('{"type":"ping"}');
    expect(await phone.closed).toBe(CLOSE_CODES['too-fast']);
  });

  test('refill with time, for each key on its own', () => {
    const limit = new RateLimit(2, 1);
    expect([0, 0, 0, 999, 1001].map((now) => limit.allows('a', now))).toEqual([
      true,
      true,
      false,
      false,
      true,
    ]);
    expect(limit.allows('b', 1001)).toBe(true);
  });
});
