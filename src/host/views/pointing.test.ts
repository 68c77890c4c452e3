import { expect, test } from 'vitest';
import { follow, seated, until } from '../../testing/channel-contract.js';
import { PASS, rule, skirmish } from '../../testing/server.js';
import { inPageDialer } from '../session/channels/in-page.js';

const POINT = { type: 'point', at: [3, 4] };
const codeOf = (asking) => asking.catch(({ problems }) => problems[0].code);
const WALLED = {
  ...skirmish({ at: [2, 2] }, { at: [15, 5] }),
  map: {
    size: [20, 10],
    fog: true,
    walls: [
      [
        [10, 0],
        [10, 10],
      ],
    ],
  },
};

/** Ana's phone, the orc's, a shared screen and the game master's page. */
async function everyone(encounter = WALLED) {
  const { host, master, id, seat } = await seated(() => {}, encounter);
  const add = (combatants) => master.addSeat({ id, body: { combatants } });
  const seats = [seat, await add(['orc']), await add([])].map((each) => host.seats.find(each.id));
  const devices = [...seats, 'master'].map((viewer) => follow(inPageDialer(async () => host, viewer, id)));
  await until(() => expect(devices.every(({ view }) => view)).toBe(true));
  const [ana, orc, screen, gm] = devices;
  return {
    ana,
    orc,
    screen,
    gm,
    devices,
    saved: () => host.tables.read(id).then(({ fight }) => fight.journal),
  };
}

test('everyone sees the game master point, and nothing else changes', async () => {
  const { gm, ana, devices, saved } = await everyone();
  const [before, { decision }] = [await saved(), ana.view];
  await gm.device.send(POINT);
  for (const { news } of devices) await until(() => expect(news).toEqual(['view', 'pointed']));
  expect(await saved()).toEqual(before);
  await ana.device.send({ type: 'answer', decision: decision.id, order: PASS });
});

test('another side sees a player point only while it sees that player', async () => {
  const { ana, orc, screen, gm } = await everyone();
  await orc.device.send(POINT);
  await gm.device.send(rule({ do: 'move', target: 'orc', to: [5, 5] }));
  await orc.device.send({ type: 'point', at: [6, 6] });
  await until(() => expect([orc, gm].map(({ pointed }) => pointed.length)).toEqual([2, 2]));
  for (const { pointed } of [ana, screen])
    await until(() => expect(pointed).toEqual([{ type: 'pointed', at: [6, 6], role: 'seat', by: 'orc' }]));
});

test('a player who is hidden or knocked out still points for its own side', async () => {
  const { ana, screen, gm } = await everyone();
  await gm.device.send(rule({ do: 'hide', targets: ['ana'] }));
  await gm.device.send(rule({ do: 'damage', targets: ['ana'], amount: 9999 }));
  await ana.device.send(POINT);
  await until(() => expect(screen.pointed).toMatchObject([{ by: 'ana' }]));
});

test('pointing is refused too often, from a shared screen, at no place and with no map', async () => {
  const { ana, screen, gm } = await everyone();
  const burst = await Promise.all(Array.from({ length: 12 }, () => codeOf(ana.device.send(POINT))));
  expect(burst.slice(0, 5)).not.toContain('too-fast');
  expect(burst).toContain('too-fast');
  expect(await codeOf(gm.device.send(POINT))).toBeUndefined();
  expect(await codeOf(screen.device.send(POINT))).toBe('not-allowed');
  expect(await codeOf(gm.device.send({ type: 'point', at: 'there' }))).toBe('expected-point');
  expect(await codeOf((await everyone(skirmish())).ana.device.send(POINT))).toBe('no-map');
});
