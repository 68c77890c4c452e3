import { expect, test } from 'vitest';
import { hurt, PASS, serveHere, skirmish } from '../testing/server.js';

const ARMED = { weapons: [{ id: 'club', damage: '1d6' }] };
const CLUB = { do: 'attack', target: 'orc', weapon: 'club' };

test("the game master gets a seat's options and the tactic's order, over HTTP and the socket", async () => {
  const master = await serveHere();
  const id = await master.start(skirmish({ ...ARMED, tactic: 'aggressive' }, {}, { id: 'bo', team: 'crew' }));
  const seat = await master.seat(id, 'ana');
  const view = await master.ok(`GET /api/fights/${id}?lang=en`);
  const seen = await seat.look(id);
  const orders = ({ options }) => options.map(({ order }) => order);
  expect(orders(view)).toEqual(orders(seen));
  expect(orders(view)).toEqual(expect.arrayContaining([CLUB, { ...CLUB, target: 'bo' }, PASS]));
  expect(view.suggestion).toMatchObject({ do: 'attack', target: 'orc' });
  expect(view.words.options).toHaveLength(view.options.length);
  expect(view.words.suggestion).toMatch(/^Attack.* orc$/i);
  expect(seen).not.toHaveProperty('suggestion');
  expect((await master.connect(id)).view).toMatchObject({
    options: view.options,
    suggestion: view.suggestion,
  });

  const over = await master.command(id, { type: 'rule', ruling: { do: 'end' } });
  expect([over.options, over.suggestion]).toEqual([[], null]);
});

test('an order that automatic play is about to give has its options only in a pause', async () => {
  const master = await serveHere();
  const id = await master.start(skirmish({ control: 'tactic' }));
  await master.command(id, { type: 'pause' });
  await master.connect(id);
  expect((await master.look(id)).options).not.toEqual([]);
  const running = await master.command(id, { type: 'play' });
  expect([running.options, running.suggestion.do]).toEqual([[], 'attack']);
});

test("a post is the players' unless asked otherwise, and goes on from a mark", async () => {
  const master = await serveHere();
  const id = await master.start(skirmish({}, {}, { id: 'lurker', team: 'orcs', hidden: true }));
  const post = async (body) => {
    const { messages, mark } = await master.ok(`POST /api/fights/${id}/post?lang=en`, body);
    return { text: messages.join('\n'), mark };
  };
  await master.command(id, hurt('ana', 123));
  const first = await post({});
  expect(first.text).toContain('123');
  expect(first.text).not.toMatch(/lurker/i);
  expect((await post({ version: 'master', format: 'bbcode' })).text).toMatch(/\[b\].*lurker/is);

  await master.command(id, hurt('ana', 45));
  const second = await post({ since: first.mark });
  expect([second.text.includes('123'), second.text.includes('45')]).toEqual([false, true]);
  // What takes the place of something posted and then undone is new.
  await master.command(id, { type: 'undo' });
  await master.command(id, hurt('ana', 67));
  expect((await post({ since: second.mark })).text).toContain('67');

  expect((await master.call(`POST /api/fights/${id}/post`, { round: 2 })).codes).toEqual(['out-of-range']);
  const seat = await master.seat(id, 'ana');
  expect((await seat.call(`POST /api/fights/${id}/post`, { version: 'master' })).status).toBe(403);
});
