import { expect, onTestFinished, test, vi } from 'vitest';
import { refuse } from '../../schema/problem.js';
import { hurt, skirmish } from '../../testing/server.js';
import { Master } from '../session/participants.js';
import { Table } from './table.js';
import { fightFrom, IDLE_MS, Tables } from './tables.js';

test('with a slow store, commands take turns, and nobody sees one that is not stored', async () => {
  const writes = [];
  const store = { writeFight: () => new Promise((resolve, reject) => writes.push({ resolve, reject })) };
  const table = new Table(fightFrom(skirmish()), { id: 'a', store });
  const master = new Master(table);
  const shown = [];
  await table.watch(
    master.watcher({ send: (text) => shown.push(JSON.parse(text).view.state.combatants[1].hp) }),
  );

  const commands = Promise.allSettled([1, 20, 300].map((amount) => master.command(hurt('orc', amount))));
  const look = master.look();
  const write = async (number) => {
    await vi.waitUntil(() => writes.length >= number, { interval: 1 });
    expect(writes).toHaveLength(number);
    return writes[number - 1];
  };
  await write(1);
  expect(shown).toEqual([500]);
  writes[0].resolve();
  (await write(2)).reject(new Error('full'));
  (await write(3)).resolve();
  expect((await commands).map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(shown).toEqual([500, 499, 199]);
  expect((await look).view.state.combatants[1].hp).toBe(199);
});

test('a fight that nobody watches leaves memory, and comes back as it was', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  const kept = new Map();
  const store = {
    writeFight: async (write) => void kept.set(write.summary.id, structuredClone(write)),
    readFight: async (id) => kept.get(id) ?? refuse('not-found'),
  };
  const tables = new Tables(store, vi.fn());
  onTestFinished(() => void [tables.close(), vi.useRealTimers()]);
  const [idle, watched] = [await tables.add(fightFrom(skirmish())), await tables.add(fightFrom(skirmish()))];
  await new Master(idle).command(hurt('orc', 7));
  await watched.watch({ update() {} });
  await vi.advanceTimersByTimeAsync(2 * IDLE_MS);
  expect([tables.ifOpen(idle.id), tables.ifOpen(watched.id)]).toEqual([undefined, watched]);
  const [first, second] = await Promise.all([tables.get(idle.id), tables.get(idle.id)]);
  expect(first).toBe(second);
  expect(first.fight.state.combatants[1].hp).toBe(493);
});

test("a script's problem is still told after a command that could not be stored", async () => {
  const store = { writeFight: vi.fn(async () => {}) };
  const script = { orders: [{ do: 'attack', target: 'orc' }] };
  const table = new Table(fightFrom(skirmish({}, { actions: 12, script })), { id: 'a', store });
  await table.begin();
  store.writeFight.mockRejectedValueOnce(new Error('full'));
  await expect(table.command({ type: 'pause' })).rejects.toThrow('full');
  expect(table.view.master).toMatchObject({ pause: 'script', problems: [{ code: 'target-self' }] });
});
