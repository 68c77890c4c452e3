/** Every route, command and socket message, as the first release's docs/protocol.md gave them. */
import { expect, it } from 'vitest';
import { temporaryFolder } from '../testing/folder.js';
import { released } from '../testing/released.js';
import { ATTACK, hurt, PASS, serveApart, skirmish } from '../testing/server.js';

const [TEXT, NUMBER, LIST] = [String, Number, Array].map((type) => expect.any(type));
const serve = async (...flags: string[]) => (await serveApart(temporaryFolder(), ...flags)).client;
const WEAPONS = { weapons: [{ id: 'sword', damage: '1d6' }] };

it('fights, their views and their commands', async () => {
  const master = await serve();
  const id = await master.start(skirmish(WEAPONS));
  expect(await master.ok('GET /api/fights')).toMatchObject([
    {
      id,
      name: 'Skirmish',
      ruleset: 'espacio-salvaje',
      round: 1,
      teams: LIST,
      outcome: null,
      updatedAt: expect.anything(),
    },
  ]);
  const view = await master.ok(`GET /api/fights/${id}?lang=es`);
  const standing = { hp: 500, sheet: { hp: 500 }, x: 0, y: 0, altitude: 0, out: null };
  expect(view).toMatchObject({
    id,
    name: 'Skirmish',
    role: 'master',
    events: LIST,
    decision: { id: NUMBER, kind: 'order', by: 'ana', second: 7 },
    master: { seed: 918_273_645, canUndo: false, canRedo: false, automatic: false, pause: null, opened: [] },
    words: { question: TEXT, events: LIST },
    state: {
      ruleset: 'espacio-salvaje',
      rules: { reach: 2 },
      round: 1,
      conditions: [],
      outcome: null,
      flow: { second: 7 },
      combatants: [{ id: 'ana', profile: { name: TEXT, team: 'crew' }, ...standing }, { id: 'orc' }],
    },
  });

  const send = (command) => master.command(id, command);
  const orcAfter = async (command) => (await send(command)).state.combatants[1].hp;
  expect(await orcAfter(hurt('orc', 7))).toBe(493);
  expect(await orcAfter({ type: 'undo' })).toBe(500);
  expect(await orcAfter({ type: 'redo' })).toBe(493);
  expect(await orcAfter({ type: 'undo', single: true })).toBe(500);
  const { decision, state } = await master.answer(id, ATTACK);
  expect(state.round).toBe(2);
  expect((await send({ type: 'accept', decision: decision.id, group: true })).decision.id).not.toBe(
    decision.id,
  );
  expect((await send({ type: 'open-sheet', combatant: 'orc', open: true })).master.opened).toEqual(['orc']);
  expect((await send({ type: 'pause' })).master.pause).toBeTruthy();
  expect((await master.answer(id, PASS)).decision.by).toBe('orc');
  expect((await send({ type: 'step' })).decision.by).toBe('ana');
  expect((await send({ type: 'play' })).master.pause).toBeNull();

  const copy = await master.start(await master.ok(`GET /api/fights/${id}/save`));
  expect((await master.look(copy)).state).toEqual((await master.look(id)).state);
  expect(await master.ok(`DELETE /api/fights/${id}`)).toMatchObject({ id });
  expect((await master.call(`GET /api/fights/${id}`)).status).toBe(404);
  expect(await master.ok(`POST /api/fights/${id}/restore`)).toMatchObject({ id });
  expect(await master.ok('GET /api/fights')).toHaveLength(2);
});

it('seats, shared screens and the socket', async () => {
  const master = await serve('--public-url', 'https://table.example');
  const id = await master.start(skirmish(WEAPONS));
  const seat = await master.ok(`POST /api/fights/${id}/seats`, { combatants: ['ana'], dice: 'real' });
  expect(seat).toMatchObject({ id: TEXT, token: TEXT, combatants: ['ana'], devices: 0 });
  const screen = await master.seat(id);
  expect(await screen.look('current')).toMatchObject({ role: 'screen', decision: null, deciding: 'ana' });
  expect(await master.ok(`GET /api/fights/${id}/seats`)).toMatchObject({
    addresses: expect.arrayContaining(['https://table.example']),
    seats: [{ id: seat.id }, { id: screen.id }],
    elsewhere: [],
    aliases: expect.anything(),
  });

  const player = master.as(seat.token);
  const { words, options } = await player.ok('GET /api/fights/current?lang=en');
  expect(options[0]).toMatchObject({ order: ATTACK });
  expect(words.options[0]).toMatchObject({ label: TEXT, outlook: TEXT });
  const phone = await player.connect('current');
  expect(JSON.parse(phone.received[0])).toMatchObject({
    type: 'view',
    keep: 0,
    events: LIST,
    view: { role: 'seat', seat: ['ana'], closed: { orc: { health: 'unhurt' } } },
  });
  const answer = (order) => phone.send({ type: 'answer', decision: phone.view.decision.id, order });
  expect(await answer(ATTACK)).toEqual([]);
  expect(phone.view.decision).toMatchObject({
    kind: 'roll',
    purpose: 'attack',
    against: 'orc',
    weapon: 'sword',
    min: NUMBER,
  });
  expect(await answer({ do: 'roll', total: phone.view.decision.max })).toEqual([]);
  expect(await answer({ do: 'roll-for-me' })).toEqual([]);
  expect(phone.events).toEqual((await player.look(id)).events);
  expect(await phone.send({ type: 'undo' })).toHaveLength(1);
  expect(await phone.ask('not JSON', -1)).toHaveLength(1);
  await phone.settle();
  expect(JSON.parse(phone.received.at(-1))).toEqual({ type: 'pong' });

  const next = await master.ok(`POST /api/fights?after=${id}`, skirmish());
  expect(await phone.closed).toBe(4300);
  expect((await player.look('current')).id).toBe(next.id);
  expect(await master.ok(`PUT /api/fights/${id}/seats/${seat.id}`)).toMatchObject({ token: seat.token });
  const [revoked, orphaned] = [await player.connect(id), await screen.connect('current')];
  expect(await master.ok(`DELETE /api/fights/${id}/seats/${seat.id}`)).toMatchObject({ id: seat.id });
  await master.ok(`DELETE /api/fights/${next.id}`);
  expect([await revoked.closed, await orphaned.closed]).toEqual([4401, 4404]);
});

it('shelves, examples and backups', async () => {
  const master = await serve();
  const shelves = {
    encounters: (name) => ({ ruleset: '12plus', name }),
    library: (name) => ({ ruleset: '12plus', combatant: { name, from: 'orc' } }),
  };
  for (const [shelf, named] of Object.entries(shelves)) {
    const { id } = await master.ok(`POST /api/${shelf}`, named('One'));
    const item = `/api/${shelf}/${id}`;
    const { updatedAt, data } = await master.ok(`GET ${item}`);
    expect(data).toEqual(named('One'));
    const update = `PUT ${item}?since=${encodeURIComponent(updatedAt)}`;
    expect(await master.ok(update, named('Two'))).toMatchObject({ id, updatedAt: expect.anything() });
    expect((await master.ok(update, named('Stale'))).id).not.toBe(id);
    expect(await master.ok(`DELETE ${item}`)).toMatchObject({ id });
    expect(await master.ok(`GET /api/${shelf}`)).toHaveLength(1);
    expect(await master.ok(`POST ${item}/restore`)).toMatchObject({ id });
    expect(await master.ok(`GET /api/${shelf}`)).toContainEqual(
      expect.objectContaining({ id, data: named('Two') }),
    );
  }
  const duel = (await master.ok('GET /api/examples?lang=es')).find(({ id }) => id === 'duel');
  expect(duel).toMatchObject({ summary: TEXT, worked: true, file: { ruleset: 'espacio-salvaje' } });
  await master.start(released(1).text('saves/12plus-undone.save.json'));
  const backup = await master.ok('GET /api/backup');
  expect(backup).toMatchObject({
    asaltoBackup: NUMBER,
    encounters: LIST,
    library: LIST,
    fights: LIST,
    damaged: [],
  });
  expect(await master.ok('POST /api/backup', backup)).toMatchObject({
    fights: 0,
    encounters: 0,
    library: 0,
    skipped: 5,
  });
});

it('refusals', async () => {
  const master = await serve();
  const id = await master.start(skirmish());
  const [seat, commands] = [await master.seat(id, 'ana'), `POST /api/fights/${id}/commands`];
  const refusals = [
    [400, await master.call('POST /api/fights', { ruleset: 'chess' })],
    [401, await master.as().call('GET /api/fights')],
    [403, await seat.call('GET /api/fights')],
    [404, await master.call('GET /api/encounters/none')],
    [409, await master.call(commands, { type: 'answer', decision: 999, order: PASS })],
    [413, await master.call(commands, { type: 'pause', padding: 'x'.repeat(70_000) })],
  ];
  for (const [status, reply] of refusals) {
    expect(reply).toMatchObject({ status, json: { error: TEXT } });
    expect(reply.json.problems[0]).toMatchObject({ code: TEXT, message: TEXT });
  }
  const said = async (lang) =>
    (await master.call('POST /api/fights', { ruleset: 'chess' }, { 'accept-language': lang })).json;
  const [spanish, english] = [await said('es'), await said('en')];
  expect(spanish.problems[0]).toMatchObject({ path: ['ruleset'], params: expect.anything() });
  expect(spanish.error).not.toBe(english.error);
});
