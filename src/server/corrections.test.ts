import { expect, test } from 'vitest';
import { logMessages } from '../formats/exports/log.js';
import { MARKUPS } from '../formats/exports/markup.js';
import { openSaveData } from '../formats/saves/save.js';
import { storyOf } from '../host/views/exported-log.js';
import { CHANNELS } from '../testing/room/rooms.js';
import { ATTACK, PASS, rule, serveHere, skirmish } from '../testing/server.js';

const club = { weapons: [{ id: 'club', damage: '1d6' }] };
const rolling = (rolls) => ({ script: { rolls } });

async function play(encounter, ...orders) {
  const master = await serveHere();
  const id = await master.start(encounter);
  for (const order of orders) await master.answer(id, order);
  const correction = async (by, purpose, total) => {
    const { revision, rolls } = await master.ok(`GET /api/fights/${id}/rolls`);
    return { roll: rolls.find((roll) => roll.by === by && roll.purpose === purpose).id, total, revision };
  };
  const save = () => master.ok(`GET /api/fights/${id}/save`);
  /** The players' post after a change, given that all before it had been posted. */
  const postAfter = async (change) => {
    const since = storyOf(openSaveData(await save()), 'en', { version: 'players' }).mark;
    await change();
    const story = storyOf(openSaveData(await save()), 'en', { version: 'players', since });
    return logMessages(story, MARKUPS.markdown, 'en').join('\n');
  };
  const correct = async (...which) =>
    master.command(id, { type: 'correct', ...(await correction(...which)) });
  return { master, id, correction, correct, postAfter };
}

/** Ana hits the orc for 4 in the first round, and passes in the second. */
function played() {
  const ana = { ...club, ...rolling({ attack: [15], damage: [4] }) };
  return play(skirmish(ana, { tactic: 'passive', ...rolling({ defense: [10] }) }), ATTACK, PASS);
}

const hpOf = ({ state }, id) => state.combatants.find((each) => each.id === id).hp;

test('a correction is previewed, made once, and only by the game master', async () => {
  const { master, id, correction } = await played();
  const body = await correction('ana', 'attack', 3);
  const preview = await master.ok(`POST /api/fights/${id}/preview`, body);
  expect(preview.changed).toMatchObject([{ id: 'orc', before: { hp: 496 }, after: { hp: 500 } }]);
  expect(preview.dropped.first.map(({ type }) => type)).toEqual(['attack', 'damage']);
  expect(preview.added.first).toMatchObject([{ type: 'attack', hit: false }]);
  expect(hpOf(await master.look(id), 'orc')).toBe(496);

  const command = { type: 'correct', ...body };
  const seat = await master.seat(id, 'ana');
  for (const [route, sent] of [
    ['commands', command],
    ['preview', body],
    ['go-back', { event: 1, revision: 1 }],
    ['copy', { event: 1, revision: 1 }],
  ])
    expect((await seat.call(`POST /api/fights/${id}/${route}`, sent)).status).toBe(403);
  expect((await seat.call(`GET /api/fights/${id}/rolls`)).status).toBe(403);

  expect(hpOf(await master.command(id, command), 'orc')).toBe(500);
  const again = await master.call(`POST /api/fights/${id}/commands`, { ...command, total: 4 });
  expect([again.status, again.codes]).toEqual([409, ['stale-log']]);
});

test('a later blow that only leaves other hit points is not previewed as changed', async () => {
  const ana = { ...club, ...rolling({ attack: [15, 15], damage: [4, 2] }) };
  const orc = { tactic: 'passive', ...rolling({ defense: [10, 10] }) };
  const { master, id, correction } = await play(skirmish(ana, orc), ATTACK, ATTACK);
  const preview = await master.ok(`POST /api/fights/${id}/preview`, await correction('ana', 'damage', 6));
  expect(preview.changed).toMatchObject([{ before: { hp: 500 - 4 - 2 }, after: { hp: 500 - 6 - 2 } }]);
  expect([preview.dropped.first, preview.added.first]).toMatchObject([[{ amount: 4 }], [{ amount: 6 }]]);
});

test('phones and posts are retold from where their story changes', async () => {
  const { master, id, correct, postAfter } = await played();
  const phone = await (await master.seat(id, 'ana')).connect(id);
  const post = await postAfter(() => correct('ana', 'damage', 6));
  expect(post).toMatch(/retold from round 1.*orc takes 6 damage.*corrects ana's damage roll of round 1\./s);
  expect(post.match(/.*attacks/g)).toEqual(['*The last thing that holds: ana attacks']);
  await phone.settle();
  expect(phone.events.filter(({ type }) => type === 'damage')).toMatchObject([{ amount: 6 }]);
  expect(phone.events.at(-1)).toMatchObject({ type: 'corrected', by: 'ana' });
  expect(phone.events.at(-1)).not.toHaveProperty('to');
});

test.each([
  [false, 'socket'],
  [true, 'socket'],
  [false, 'sealed'],
])('a roll made in hiding stays secret (revealed since: %s; %s)', async (isRevealed, channel) => {
  const sheet = (id, initiative, more) => ({
    id,
    reflexes: 6,
    constitution: 9,
    power: 5,
    ...rolling({ initiative: [initiative] }),
    ...more,
  });
  const combatants = [
    sheet('ana', 9, { team: 'crew', control: 'person' }),
    sheet('orc', 6, { team: 'orcs', tactic: 'passive' }),
    sheet('lurker', 2, { team: 'orcs', tactic: 'passive', hidden: true }),
  ];
  const { master, id, correct, postAfter } = await play({ ruleset: '12plus', combatants }, PASS, PASS);
  if (isRevealed) await master.command(id, rule({ do: 'reveal', targets: ['lurker'] }));
  const phone = await CHANNELS[channel](master, await master.seat(id, 'ana'));
  const before = JSON.stringify(phone.events);
  // The lurker now goes between the other two.
  expect(await postAfter(() => correct('lurker', 'initiative', 7))).not.toMatch(/retold|corrects/);
  expect((await master.look(id)).state.flow.order).toEqual(['ana', 'lurker', 'orc']);
  await phone.settle();
  expect(JSON.stringify(phone.events)).toBe(before);
  expect(phone.received.join().includes('lurker')).toBe(isRevealed);
});

test('going back keeps the abandoned future as one copy, however often it is asked', async () => {
  const { master, id } = await played();
  const { events, master: seen } = await master.look(id);
  const body = { event: events.findIndex(({ type }) => type === 'damage'), revision: seen.revision };
  const answers = await Promise.all([1, 2].map(() => master.call(`POST /api/fights/${id}/go-back`, body)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await master.look(id)).state.round).toBe(2);
  const copies = (await master.ok('GET /api/fights')).filter((fight) => fight.id !== id);
  expect(copies).toMatchObject([{ name: 'Skirmish (to round 3, before going back to 2)' }]);
  expect((await master.look(copies[0].id)).events).toEqual(events);
});

test('a copy waits at a past decision, whatever has been planned since, and leaves the fight alone', async () => {
  const { master, id } = await played();
  await master.command(id, { type: 'plan', combatant: 'ana', orders: [PASS], repeat: false });
  const before = await master.look(id);
  const event = before.events.findIndex(
    ({ type, by, round }) => type === 'declared' && by === 'ana' && round === 2,
  );
  const { revision } = before.master;
  const copy = await master.ok(`POST /api/fights/${id}/copy`, { event, revision });
  expect(copy.name).toBe('Skirmish (copy, from round 2)');
  const { events, decision } = await master.look(copy.id);
  expect([events, decision.by]).toEqual([before.events.slice(0, event), 'ana']);
  expect(await master.look(id)).toEqual(before);
  const stale = await master.call(`POST /api/fights/${id}/copy`, { event, revision: revision - 1 });
  expect(stale.codes).toEqual(['stale-log']);
});
