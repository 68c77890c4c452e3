import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { hurt, serveHere, skirmish } from '../../testing/server.js';

/** On Linux and Windows all of 127.0.0.0/8 is this machine, so it stands in for the network. macOS has no such thing. */
const OUTSIDE = '127.0.0.2';
const withOutside = test.skipIf(process.platform === 'darwin');
const fromOutside = (client) =>
  new client.constructor(client.origin.replace('127.0.0.1', OUTSIDE), client.token);
const turn = (client, open) => client.call('PUT /api/network', { open });

withOutside('the network is off at first, and is switched with no break for the game master', async () => {
  const master = await serveHere();
  const id = await master.start(skirmish());
  const table = await master.connect(id);
  const phone = fromOutside(await master.seat(id, 'ana'));
  expect(await master.ok('GET /api/network')).toEqual({ open: false, canSwitch: true });
  await expect(phone.look(id)).rejects.toThrow('ECONNREFUSED');

  await Promise.all([turn(master, true), turn(master, true)]);
  const device = await phone.connect(id);
  expect(device.view.seat).toEqual(['ana']);

  expect((await turn(master, false)).json).toEqual({ open: false, canSwitch: true });
  await device.closed;
  await expect(phone.look(id)).rejects.toThrow('ECONNREFUSED');
  expect((await master.ok(`GET /api/fights/${id}/seats`)).addresses).toEqual([]);
  expect(await table.send(hurt('orc'))).toEqual([]);
});

withOutside("the game master's token does not switch it from another device", async () => {
  const master = await serveHere({ lan: true });
  const tablet = fromOutside(master);
  expect(await tablet.ok('GET /api/network')).toEqual({ open: true, canSwitch: false });
  expect(await turn(tablet, false)).toMatchObject({ status: 403, codes: ['not-at-the-machine'] });
});

test('neither a seat, nor anyone behind a proxy, nor a wrong body switches it', async () => {
  const master = await serveHere();
  const seat = await master.seat(await master.start(skirmish()), 'ana');
  expect((await turn(seat, true)).status).toBe(403);
  expect((await turn(master.as(), true)).status).toBe(401);
  expect((await turn(master, 'yes')).status).toBe(400);
  expect((await master.ok('GET /api/network')).open).toBe(false);
  expect((await turn(await serveHere({ publicUrl: 'https://table.example' }), true)).status).toBe(403);
});

test.runIf(process.platform === 'linux')(
  'if the port is taken on the network, the table stays as it was',
  async () => {
    const master = await serveHere();
    const other = createServer().listen(Number(new URL(master.origin).port), OUTSIDE);
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    expect((await turn(master, true)).codes).toEqual(['port-busy']);
    expect((await master.ok('GET /api/network')).open).toBe(false);
  },
);
