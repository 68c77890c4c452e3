import { expect, test } from 'vitest';
import { CHANNELS } from '../testing/room/rooms.js';
import { ATTACK, hurt, PASS, rule, serveHere, skirmish } from '../testing/server.js';

const LURKER = { id: 'lurker', team: 'ghosts', hidden: true, control: 'person' };

test('a seat hands its combatant to a person, who answers only its decisions, once', async () => {
  const master = await serveHere();
  const id = await master.start(skirmish({ control: 'tactic' }));
  const [ana, orc] = [await master.seat(id, 'ana'), await master.seat(id, 'orc')];
  const [phone, rival] = [await ana.connect('current'), await orc.connect(id)];
  expect(rival.view.decision).toBeNull();
  const answer = { type: 'answer', decision: phone.view.decision.id, order: ATTACK };
  expect(await rival.send(answer)).toEqual(['not-your-decision']);
  expect(await Promise.all([phone.send(answer), phone.send(answer)])).toEqual([[], ['not-your-decision']]);
  await master.answer(id, PASS);
  await rival.settle();
  if (rival.view.decision) await master.answer(id, { do: 'no-parry' });
  expect(await phone.send(answer)).toEqual(['stale-decision']);
  expect(phone.events.filter(({ type }) => type === 'attack')).toHaveLength(1);
});

test('a phone gives its real dice or leaves a roll to the app, and a shared screen says who is deciding', async () => {
  const master = await serveHere();
  const id = await master.start(
    skirmish({ weapons: [{ id: 'sword', damage: '1d6' }] }, { tactic: 'passive', parries: 'never' }),
  );
  const seat = await master.ok(`POST /api/fights/${id}/seats`, { combatants: ['ana'], dice: 'real' });
  expect(seat).toMatchObject({ combatants: ['ana'], devices: 0 });
  const screen = await master.seat(id);
  expect(await screen.look('current')).toMatchObject({ role: 'screen', decision: null, deciding: 'ana' });
  const phone = await master.as(seat.token).connect('current');
  expect(JSON.parse(phone.received[0])).toMatchObject({
    type: 'view',
    keep: 0,
    view: { role: 'seat', seat: ['ana'], closed: { orc: { health: 'unhurt' } } },
  });
  const answer = (order) => phone.send({ type: 'answer', decision: phone.view.decision.id, order });
  await answer(ATTACK);
  const roll = { kind: 'roll', against: 'orc', weapon: 'sword' };
  expect(phone.view.decision).toMatchObject({ ...roll, purpose: 'attack', min: 3, max: 18 });
  await answer({ do: 'roll', total: 18 });
  expect(phone.view.decision).toMatchObject({ ...roll, purpose: 'damage', min: 1, max: 6 });
  expect(await answer({ do: 'roll-for-me' })).toEqual([]);
  expect(phone.events).toContainEqual(expect.objectContaining({ type: 'damage', target: 'orc' }));
});

test.each(Object.keys(CHANNELS))(
  'nothing secret reaches a phone, and no message tells of what the hidden do: %s',
  async (channel) => {
    const master = await serveHere();
    const orc = { hp: 7331, vdc: 417, notes: 'a traitor', counters: { grenades: 2 }, control: 'person' };
    const id = await master.start(skirmish({ notes: 'cursed' }, orc, { ...LURKER, actions: 2 }));
    const [seat, other] = [await master.seat(id, 'ana'), await master.seat(id, 'ana')];
    const phone = await CHANNELS[channel](master, seat);
    expect((await master.look(id)).decision.by).toBe('lurker');
    await master.answer(id, PASS);
    await phone.settle();
    const heard = phone.received.length;
    await master.command(id, hurt('lurker'));
    await master.command(id, rule({ do: 'copy', target: 'lurker' }));
    await master.command(id, rule({ do: 'remove', targets: ['lurker-2'] }));
    await master.command(id, rule({ do: 'edit', targets: ['orc'], changes: { vac: 9 } }));
    await phone.settle();
    expect(phone.received.slice(heard)).toEqual(['{"type":"pong"}']);

    await seat.answer(id, ATTACK);
    await master.answer(id, PASS);
    await master.command(id, hurt('orc', 4000));
    await phone.settle();
    expect(phone.view.closed).toEqual({ orc: { health: 'bloodied' } });
    const everything = phone.received.join() + JSON.stringify(await seat.look(id));
    const secrets = `lurker|ghosts|traitor|cursed|grenades|\\b(7331|3331|417|918273645)\\b|margin|odds|${other.token}`;
    expect(everything).not.toMatch(new RegExp(secrets));
  },
);

test('naming someone hidden is answered like naming nobody', async () => {
  const master = await serveHere();
  const [haunted, plain] = [await master.start(skirmish({}, {}, LURKER)), await master.start(skirmish())];
  const refusal = async (id, target) => {
    const seat = await master.seat(id, 'ana');
    const command = {
      type: 'answer',
      decision: (await seat.look(id)).decision.id,
      order: { ...ATTACK, target },
    };
    const { status, json } = await seat.call(`POST /api/fights/${id}/commands`, command);
    expect(status).toBe(400);
    return json;
  };
  for (const target of ['lurker', 'lurkr'])
    expect(await refusal(haunted, target)).toEqual(await refusal(plain, target));
});

test("a seat's orders use the numbering that it sees", async () => {
  const master = await serveHere();
  const id = await master.start(
    skirmish({}, { id: 'orc-1' }, { id: 'orc-2', team: 'orcs', hidden: true }, { id: 'orc-3', team: 'orcs' }),
  );
  const seat = await master.seat(id, 'ana');
  const names = async () =>
    (await master.look(id)).state.combatants.slice(-2).map(({ profile }) => profile.name);
  expect(await names()).toEqual(['orc ?2', 'orc-2']);
  await seat.answer(id, { do: 'attack', target: 'orc-2' });
  expect((await master.look(id)).events.find(({ type }) => type === 'declared').order.target).toBe('orc-3');
  // The hidden one has attacked, which shows it, so it takes the next number.
  expect(await names()).toEqual(['orc-3', 'orc-2']);
});

test("opening an enemy's sheet shows its figures and odds, until it is closed", async () => {
  const master = await serveHere();
  const id = await master.start(skirmish({}, { hp: 77, notes: 'a traitor' }));
  const seat = await master.seat(id, 'ana');
  const before = await seat.look(id);
  await master.command(id, { type: 'open-sheet', combatant: 'orc', open: true });
  const { state, options, closed } = await seat.look(id);
  expect([state.combatants[1].hp, state.combatants[1].profile.notes, closed]).toEqual([77, '', {}]);
  // Equal values: 3d6 must beat 3d6, as in an even parry.
  expect(options[0].odds.hit).toBeCloseTo(21_162 / 46_656);
  await master.command(id, { type: 'open-sheet', combatant: 'orc', open: false });
  expect(await seat.look(id)).toEqual(before);
});

test('a seat follows the party into its next fight, and revoking it cuts it off at once', async () => {
  const master = await serveHere();
  const first = await master.start(skirmish());
  const [seat, left] = [await master.seat(first, 'ana'), await master.seat(first, 'orc')];
  const phone = await seat.connect('current');
  const { id: next } = await master.ok(`POST /api/fights?after=${first}`, skirmish({}, { id: 'troll' }));
  expect(await phone.closed).toBe(4300);
  expect((await seat.call(`GET /api/fights/${first}`)).status).toBe(403);
  expect((await master.call(`PUT /api/fights/${next}/seats/${left.id}`)).codes).toEqual([
    'seat-does-not-fit',
  ]);
  const back = await seat.connect('current');
  expect(back.view).toMatchObject({ id: next, seat: ['ana'] });
  expect((await master.ok(`GET /api/fights/${next}/seats`)).seats).toMatchObject([
    { id: seat.id, devices: 1 },
  ]);
  await master.ok(`DELETE /api/fights/${next}/seats/${seat.id}`);
  expect(await back.closed).toBe(4401);
});

test('a device that stops reading holds nobody up, and is dropped', async () => {
  const master = await serveHere();
  const id = await master.start(skirmish({ count: 400 }));
  const seat = await master.seat(id, 'ana-1');
  (await seat.connect(id)).socket.pause();
  const isConnected = async () => (await master.ok(`GET /api/fights/${id}/seats`)).seats[0].devices === 1;
  let sent = 0;
  for (; sent < 300 && (sent % 20 > 0 || (await isConnected())); sent++)
    await master.command(id, hurt('ana-2'));
  expect(await isConnected()).toBe(false);
  expect((await seat.connect(id)).view.state.combatants[1].hp).toBe(500 - sent);
});

test('a bot can ask for its view in words, with no more in them than the view holds', async () => {
  const master = await serveHere();
  const seat = await master.seat(await master.start(skirmish()), 'ana');
  const { options, events, words } = await seat.ok('GET /api/fights/current?lang=es');
  expect(words.question).toMatch(/¿qué haces/);
  expect(words.options).toHaveLength(options.length);
  expect(words.options[0]).toEqual({ label: expect.stringMatching(/^Atacar .* a /), outlook: '' });
  expect(words.events).toHaveLength(events.length);
  expect(words.events[0].text).toBe('Asalto 1');
});
