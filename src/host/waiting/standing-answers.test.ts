import { expect, test } from 'vitest';
import { follow, seated, until } from '../../testing/channel-contract.js';
import { PASS, rule, skirmish } from '../../testing/server.js';
import { inPageDialer } from '../session/channels/in-page.js';

const codeOf = (asking) => asking.catch(({ problems }) => problems[0].code);
const parries = (answer, combatant = 'ana') => ({
  type: 'set-standing',
  combatant,
  answers: { parries: answer },
});
const SWORD = { weapons: [{ id: 'sword', damage: '1d6' }] };
/** The orc acts in seconds 6 and 12 and always hits; Ana, in 7, has that action to parry the first blow with. */
const duel = (ana = {}) =>
  skirmish({ ...SWORD, ...ana }, { ...SWORD, actions: 2, vac: 40, control: 'person' });

async function table(encounter = duel()) {
  const { host, master, id, seat } = await seated(() => {}, encounter);
  const other = await master.addSeat({ id, body: { combatants: ['orc'] } });
  const viewers = [host.seats.find(seat.id), host.seats.find(other.id), 'master'];
  const [ana, orc, gm] = viewers.map((viewer) => follow(inPageDialer(async () => host, viewer, id)));
  await until(() => expect([ana, orc, gm].every(({ view }) => view)).toBe(true));
  const { fight } = await host.tables.get(id);
  const answer = (order) => gm.device.send({ type: 'answer', decision: fight.decision.id, order });
  const strike = async () => {
    while (fight.decision.by !== 'orc' || fight.state.flow.second !== 6) await answer(PASS);
    await answer({ do: 'attack', target: 'ana' });
  };
  const parried = () => fight.events.filter(({ type }) => type === 'parry').map(({ round }) => round);
  return { host, master, id, seat, ana, orc, gm, fight, answer, strike, parried };
}

test('a standing answer is stored, tells the enemy nothing, leaves its answer fresh and is no step for Undo', async () => {
  const { host, id, ana, orc, gm, fight, parried } = await table();
  const { decision } = orc.view;
  await ana.device.send(parries('always'));
  expect([orc.news, fight.canUndo]).toEqual([['view'], false]);
  expect((await host.tables.read(id)).fight.state.combatants[0].profile.standing).toEqual({
    parry: 'always',
  });
  await orc.device.send({ type: 'answer', decision: decision.id, order: { do: 'attack', target: 'ana' } });
  expect(parried()).toEqual([1]);
  await gm.device.send({ type: 'undo' });
  expect([fight.decision.by, fight.state.combatants[0].profile.standing]).toEqual([
    'orc',
    { parry: 'always' },
  ]);
});

test('set while the question is asked, it answers it', async () => {
  const { ana, fight, strike, parried } = await table();
  await strike();
  expect(fight.decision.kind).toBe('parry');
  await ana.device.send(parries('always'));
  expect(parried()).toEqual([1]);
});

test("a seat sets nothing else, and nobody else's", async () => {
  const { ana } = await table();
  expect(await codeOf(ana.device.send(parries('never', 'orc')))).toBe('not-allowed');
  expect(await codeOf(ana.device.send(parries('never', 'nobody')))).toBe('not-allowed');
  expect(await codeOf(ana.device.send({ ...parries('never'), answers: { hp: 9 } }))).toBe('unknown-key');
  expect(await codeOf(ana.device.send(parries('maybe')))).toBeDefined();
});

test.each([
  ['always', 'never', [1]],
  ['never', 'always', [2]],
])('a correction keeps each past answer: %s on the sheet, then %s', async (written, own, rounds) => {
  const { ana, gm, fight, strike, parried } = await table(duel({ parries: written }));
  await strike();
  await ana.device.send(parries(own));
  await strike();
  expect(parried()).toEqual(rounds);
  const [{ id: roll, total }] = fight.rolls();
  const revision = fight.journal.serial;
  await gm.device.send({ type: 'correct', roll, total: total === 10 ? 11 : 10, revision });
  expect(parried()).toEqual(rounds);
  expect(fight.events.map(({ type }) => type)).not.toContain('supplied');
});

test.each([
  ['always', [1]],
  ['never', []],
])("a parry that a correction raises takes the player's answer: %s", async (own, rounds) => {
  const orc = { ...SWORD, actions: 2, vac: 5, control: 'person', dice: 'real' };
  const { ana, gm, fight, strike, answer, parried } = await table(skirmish({ ...SWORD, vdc: 5 }, orc));
  await ana.device.send(parries(own));
  await strike();
  await answer({ do: 'roll', total: 3 });
  while (fight.state.round === 1) await answer(PASS);
  const [{ id: roll }] = fight.rolls();
  await gm.device.send({ type: 'correct', roll, total: 18, revision: fight.journal.serial });
  expect(fight.events.find(({ type }) => type === 'attack').hit).toBe(true);
  expect(parried()).toEqual(rounds);
});

test('the game master can change it again', async () => {
  const { ana, gm, strike, parried, fight } = await table();
  await ana.device.send(parries('always'));
  await gm.device.send(rule({ do: 'edit', targets: ['ana'], changes: { parries: 'never' } }));
  await strike();
  expect([parried(), fight.decision.kind]).toEqual([[], 'order']);
});

test('it goes with its seat to the next fight', async () => {
  const { host, master, seat, ana } = await table();
  await ana.device.send(parries('never'));
  const next = await host.tables.get((await master.startFight({ body: duel() })).id);
  await host.seats.move(seat.id, next);
  expect(next.fight.state.combatants[0].profile.standing).toEqual({ parry: 'never' });
});
