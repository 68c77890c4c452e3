import { expect, test } from 'vitest';
import { rule, serveHere, skirmish } from '../testing/server.js';

const BEA = { id: 'bea', team: 'crew', control: 'person' };

async function seatedAtFirst(combatants = ['ana'], dice = 'app') {
  const master = await serveHere();
  const first = await master.start(skirmish({}, {}, BEA));
  const { id, token } = await master.ok(`POST /api/fights/${first}/seats`, { combatants, dice });
  const bring = (fight, body) => master.call(`PUT /api/fights/${fight}/seats/${id}`, body);
  const plays = async () => {
    const { seat, state } = await master.as(token).look('current');
    return state.combatants
      .filter(({ id }) => seat.includes(id))
      .map(({ id, profile }) => `${id} ${profile.dice}`);
  };
  return { master, first, bring, plays };
}

test.each([
  ['hidden', { hidden: true }],
  ["a tactic's", { control: 'tactic' }],
  ['of another name', { name: 'Archer' }],
  ['on another side', { team: 'bandits' }],
])('a seat is not brought onto someone with its id who is %s, unless that is chosen', async (_, other) => {
  const { master, bring, plays } = await seatedAtFirst();
  const next = await master.start(skirmish(other));
  expect((await master.ok(`GET /api/fights/${next}/seats`)).elsewhere).toMatchObject([
    { names: ['ana'], recognised: [] },
  ]);
  expect((await bring(next)).codes).toEqual(['seat-does-not-fit']);
  expect((await bring(next, { combatants: ['orc'] })).status).toBe(200);
  expect(await plays()).toEqual(['orc app']);
});

test('a seat finds its people under other ids and their latest names', async () => {
  const { master, first, bring, plays } = await seatedAtFirst();
  await master.command(first, rule({ do: 'edit', targets: ['ana'], changes: { name: 'Ána Ruiz' } }));
  await bring(await master.start(skirmish({ id: 'captain', name: 'ana ruiz' }, { id: 'ana' })));
  expect(await plays()).toEqual(['captain app']);
});

test('a seat keeps its real dice, and all its people through a fight that lacks one', async () => {
  const { master, first, bring, plays } = await seatedAtFirst(['ana', 'bea'], 'real');
  await master.ok(`POST /api/fights?after=${first}`, skirmish());
  expect(await plays()).toEqual(['ana real']);
  const third = await master.start(skirmish({}, {}, BEA));
  await bring(third);
  expect(await plays()).toEqual(['ana real', 'bea real']);
});

test('a party that goes on may be on a team of another name', async () => {
  const { master, first, plays } = await seatedAtFirst();
  await master.ok(
    `POST /api/fights?after=${first}`,
    skirmish({ id: 'captain', name: 'Ana', team: 'survivors' }),
  );
  expect(await plays()).toEqual(['captain app']);
});

test('undo and redo step over an invitation, which a save keeps', async () => {
  const master = await serveHere();
  const id = await master.start(skirmish());
  await master.command(id, rule({ do: 'edit', targets: ['orc'], changes: { wounds: 9 } }));
  const { token } = await master.ok(`POST /api/fights/${id}/seats`, { combatants: ['orc'], dice: 'real' });
  const orcIn = ({ state }) => state.combatants[1];
  const profile = { control: 'person', dice: 'real' };
  expect(orcIn(await master.command(id, { type: 'undo' }))).toMatchObject({ hp: 500, profile });
  expect(orcIn(await master.command(id, { type: 'redo' }))).toMatchObject({ hp: 491, profile });
  expect(orcIn(await master.as(token).look(id))).toMatchObject({ profile });
  expect(
    orcIn(await master.look(await master.start(await master.ok(`GET /api/fights/${id}/save`)))),
  ).toMatchObject({ profile });
});

test('handing the dice to the app makes the roll that was being waited for', async () => {
  const master = await serveHere();
  const id = await master.start(skirmish({ dice: 'real' }));
  const { decision } = await master.answer(id, { do: 'attack', target: 'orc' });
  expect(decision).toMatchObject({ kind: 'roll', by: 'ana' });
  const after = await master.command(id, rule({ do: 'edit', targets: ['ana'], changes: { dice: 'app' } }));
  expect(after.decision.id).toBeGreaterThan(decision.id);
  expect((await master.look(id)).events).toContainEqual(
    expect.objectContaining({ type: 'attack', by: 'ana' }),
  );
});
