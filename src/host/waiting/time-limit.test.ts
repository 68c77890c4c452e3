import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { speakerFor } from '../../games/texts.js';
import { openData } from '../../server/storage/open-data.js';
import { temporaryFolder } from '../../testing/folder.js';
import { playersVersion } from '../../testing/players-version.js';
import { hurt, PASS, rule, skirmish } from '../../testing/server.js';
import { tellAll } from '../../text/narrate.js';
import { thingAt, thingFrom, writtenOf } from '../backups/things.js';
import { Host } from '../host.js';
import { operationsOf } from '../operations.js';

const DAY = 24 * 3600;
const SWORD = { weapons: [{ id: 'sword', damage: '1d6' }] };
const BEN = { id: 'ben', team: 'crew', control: 'person', ...SWORD };
const NARRATION = rule({ do: 'narrate', narration: 'The lights go out.' });
const duel = (ana = {}, orc = {}, ...others) =>
  skirmish({ ...SWORD, tactic: 'aggressive', ...ana }, { tactic: 'passive', ...orc }, ...others);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'] });
  // A long job would rest on a timer that nothing advances.
  const stopwatch = vi.spyOn(performance, 'now').mockReturnValue(0);
  return () => {
    stopwatch.mockRestore();
    vi.useRealTimers();
  };
});

/** A fight with a limit, and a seat for each of `seated`. */
async function timed(encounter = duel(), seconds = 60, seated = ['ana']) {
  const onFault = vi.fn();
  const data = await openData(temporaryFolder(), { onFault, addresses: () => [] });
  onTestFinished(() => {
    data.host.close();
    data.close();
    expect(onFault.mock.calls).toEqual([]);
  });
  const { id } = await operationsOf(data.host).startFight({ body: encounter });
  const seats = {};
  const at = {
    id,
    host: () => data.host,
    seat: async (name) => {
      seats[name] = (await operationsOf(data.host).addSeat({ id, body: { combatants: [name] } })).id;
      return seats[name];
    },
    as: (name) => data.host.join(name === 'master' ? name : data.host.seats.find(seats[name]), id),
    view: async (name = 'master') => (await (await at.as(name)).look()).view,
    send: async (command, name = 'master') => (await at.as(name)).command(command),
    /** In seconds. It opens no table. */
    async wait(time) {
      await vi.advanceTimersByTimeAsync(time * 1000);
      await data.host.tables.ifOpen(id)?.look(() => {});
    },
    stored: async () => (await data.host.tables.read(id)).fight,
    late: async () =>
      (await at.stored()).events.flatMap(({ type, by, answer }) =>
        type === 'timed-out' ? `${by} ${answer}` : [],
      ),
    async left() {
      const { dueAt, leftMs } = (await at.view()).countdown;
      return (leftMs ?? dueAt - Date.now()) / 1000;
    },
    async restart(after) {
      data.host.close();
      vi.setSystemTime(Date.now() + after * 1000);
      data.host = await Host.open(data.host.store, data.host.environment);
      await data.host.tables.resumeTimeLimits();
      await at.wait(0);
    },
  };
  for (const name of seated) await at.seat(name);
  await at.send({ type: 'set-time-limit', seconds });
  return at;
}

test("a late player's tactic answers, the players' log says so, and Undo gives the decision back afresh", async () => {
  const at = await timed();
  await at.wait(59);
  expect(await at.late()).toEqual([]);
  await at.wait(1);
  const { state, events } = playersVersion(await at.stored());
  expect(JSON.stringify(tellAll(speakerFor('en', state), events))).toContain('ana runs out of time');
  expect(events).toContainEqual(expect.objectContaining({ type: 'attack', by: 'ana', target: 'orc' }));
  await at.wait(20);
  await at.send({ type: 'undo' });
  expect([await at.late(), (await at.view()).state.round, await at.left()]).toEqual([[], 1, 60]);
});

test('with its only enemy hidden, it passes', async () => {
  const at = await timed(duel({}, { hidden: true }));
  await at.wait(60);
  expect(await at.late()).toEqual(['ana pass']);
});

test("real dice are rolled by the app, a hit's damage with its attack", async () => {
  const at = await timed(duel({ dice: 'real', vac: 40 }));
  const { decision } = await at.view('ana');
  await at.send({ type: 'answer', decision: decision.id, order: { do: 'attack', target: 'orc' } }, 'ana');
  await at.wait(60);
  expect([await at.late(), (await at.view()).state.round]).toEqual([['ana dice'], 2]);
});

test('a parry is answered too', async () => {
  const at = await timed(
    duel({ tactic: 'defensive' }, { ...SWORD, tactic: 'aggressive', actions: 2, vac: 40 }),
  );
  expect((await at.view()).decision.kind).toBe('parry');
  await at.wait(60);
  expect((await at.stored()).events.map(({ type }) => type)).toContain('parry');
});

test('rulings, narration, their undoing and standing answers leave the time as it is; a pause holds it', async () => {
  const at = await timed();
  await at.wait(20);
  for (const command of [NARRATION, hurt('orc'), { type: 'undo' }, { type: 'set-time-limit', seconds: 60 }])
    await at.send(command);
  await at.send({ type: 'set-standing', combatant: 'ana', answers: { parries: 'never' } }, 'ana');
  expect(await at.left()).toBe(40);
  await at.send({ type: 'pause' });
  await at.restart(DAY);
  await at.send({ type: 'play' });
  expect([await at.late(), await at.left()]).toEqual([[], 40]);
});

test('an answer in time starts the next decision afresh', async () => {
  const at = await timed();
  await at.wait(59);
  await at.send({ type: 'answer', decision: (await at.view('ana')).decision.id, order: PASS }, 'ana');
  await at.wait(1);
  expect([await at.late(), await at.left()]).toEqual([[], 59]);
});

test('only someone with a seat has a limit', async () => {
  const at = await timed(duel(), 60, []);
  await at.wait(600);
  const seat = await at.seat('ana');
  expect([await at.late(), await at.left()]).toEqual([[], 60]);
  await at.host().seats.revoke(seat, () => true);
  await at.wait(600);
  expect([await at.late(), (await at.view()).countdown]).toEqual([[], undefined]);
});

test('the longest limit fires on time with nobody connected, across a restart', async () => {
  const at = await timed(duel(), 30 * DAY);
  await at.restart(DAY);
  await at.wait(120);
  vi.setSystemTime(Date.now() + (29 * DAY - 240) * 1000);
  await at.wait(119);
  expect(await at.late()).toEqual([]);
  await at.wait(1);
  expect(await at.late()).toEqual(['ana tactic']);
});

test('a long outage costs one decision', async () => {
  const at = await timed(duel({}, {}, BEN), 60, ['ana', 'ben']);
  await at.restart(7 * DAY);
  expect([await at.late(), await at.left()]).toEqual([['ana tactic'], 60]);
});

test('with everyone absent it pauses after a round, until someone is back', async () => {
  const at = await timed(duel({}, {}, BEN), 60, ['ana', 'ben']);
  for (let minute = 0; minute < 6; minute++) await at.wait(60);
  expect([(await at.late()).length, (await at.view()).master.pause]).toEqual([2, 'absent']);
  await at.send({ type: 'plan', combatant: 'ben', orders: [PASS] }, 'ben');
  await at.wait(60);
  expect([(await at.late()).length, (await at.view()).state.round]).toEqual([3, 3]);
});

test('the countdown reaches its team alone, and neither time nor a secret sends a message', async () => {
  const spy = { id: 'spy', team: 'orcs', hidden: true };
  const at = await timed(duel({}, {}, BEN, spy), 60, ['ana', 'ben', 'orc']);
  const sent = { ben: [], orc: [] };
  for (const [name, messages] of Object.entries(sent)) {
    const player = await at.as(name);
    await player.table.watch(player.watcher({ send: (text) => messages.push(JSON.parse(text)) }));
  }
  const now = Date.now();
  await at.wait(30);
  await at.send(hurt('spy'));
  expect(sent.ben).toMatchObject([{ now, view: { countdown: { seconds: 60, dueAt: now + 60_000 } } }]);
  expect(JSON.stringify(sent.orc)).not.toMatch(/countdown|"now"/);
  await expect(at.send({ type: 'set-time-limit' }, 'ana')).rejects.toThrow();
  await expect(at.send({ type: 'set-time-limit', seconds: 0 })).rejects.toThrow();
});

test('a backup has the limit, and not the time that was left', async () => {
  const at = await timed();
  const id = { kind: 'fights', id: at.id };
  const written = JSON.parse(JSON.stringify(writtenOf(await thingAt(at.host(), id, 1))));
  expect((await thingFrom(id, written)).settings.timing).toEqual({ seconds: 60 });
});

test("a check, asked for or the player's own, gives no more time", async () => {
  const at = await timed();
  await at.wait(20);
  await at.send(rule({ do: 'ask-check', targets: ['ana'], skill: 'Trepar' }));
  await at.send(rule({ do: 'answer-check', targets: ['ana'] }), 'ana');
  await at.send(rule({ do: 'roll', dice: '1d6', target: 'ana' }), 'ana');
  expect(await at.left()).toBe(40);
});
