import { describe, expect, test } from 'vitest';
import { refuse } from '../../../schema/problem.js';
import { follow, seated, testChannel, until } from '../../../testing/channel-contract.js';
import { hurt, PASS, rule, skirmish } from '../../../testing/server.js';
import { busDialer } from './bus.js';
import { busHost } from './bus-host.js';
import { inPageDialer } from './in-page.js';

describe('in the page', () => {
  testChannel(({ host }) => ({ id }) => ({
    connect(listener) {
      const seat = host.seats.find(id);
      return inPageDialer(async () => (seat ? host : refuse('bad-token')), seat, 'current').connect(listener);
    },
  }));

  test("the game master's rulings may be over 64 kB", async () => {
    const { host, id } = await seated(() => {}, skirmish({ at: [1, 1] }, { at: [2, 1] }));
    const tab = follow(inPageDialer(async () => host, 'master', id));
    await until(() => expect(tab.view).toBeDefined());
    const walls = Array.from({ length: 2000 }, (_, at) => [
      [10.125, 10.125 + at / 8],
      [11.125, 10.125 + at / 8],
    ]);
    const command = rule({ do: 'map', map: { size: [300, 300], walls } });
    expect(JSON.stringify(command).length).toBeGreaterThan(64 * 1024);
    await tab.device.send(command);
    expect(tab.view.state.map.walls).toHaveLength(2000);
  });
});

/** `delaysOf` says after how many milliseconds each copy of an envelope arrives. */
const overBus =
  (delaysOf) =>
  ({ host }) => {
    const carry = (to) => (envelope) => {
      for (const ms of delaysOf(envelope)) setTimeout(to, ms, envelope);
    };
    const hostHears = busHost(host);
    const bus = (listener) => ({
      post: carry((envelope) => hostHears(envelope, carry(listener))),
      leave() {},
    });
    return ({ token }) => ({ ...busDialer(bus, token), pings: { ms: 100, missed: 50, missedAtFirst: 50 } });
  };

describe('a bus', () => {
  test('that repeats everything applies a command once, and shows it once', async () => {
    const table = await seated(overBus(() => [0, 0, 5]));
    const phone = await table.follow();
    await phone.device.send({ type: 'answer', decision: phone.view.decision.id, order: PASS });
    await table.master.command({ id: table.id, body: hurt('ana') });
    await until(async () => expect(phone).toMatchObject(await table.seen()));
    expect(phone.news).toEqual(['view', 'view', 'view']);
  });

  test.each([
    ['drops', []],
    ['delays', [1000]],
  ])('that %s an opening, and then a view, ends with the whole log', async (_, delays) => {
    const mishaps = [({ kind }) => kind === 'open', ({ text }) => /"keep":[1-9]/.test(text)];
    const table = await seated(
      overBus((envelope) => (mishaps[0]?.(envelope) && mishaps.shift() ? delays : [0])),
    );
    const phone = await table.follow();
    for (const amount of [1, 2]) await table.master.command({ id: table.id, body: hurt('ana', amount) });
    await until(async () => expect(phone).toMatchObject(await table.seen()));
    expect(mishaps).toEqual([]);
  });
});
