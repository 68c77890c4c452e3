import { setTimeout as sleep } from 'node:timers/promises';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openData } from '../../server/storage/open-data.js';
import { startDiscord, TOKEN, WEBHOOK } from '../../testing/discord.js';
import { temporaryFolder } from '../../testing/folder.js';
import { ATTACK, hurt, PASS, rule, serveHere, skirmish } from '../../testing/server.js';
import { blobOf } from '../backups/large-file.js';
import { Host } from '../host.js';
import { operationsOf } from '../operations.js';
import { storyOf } from '../views/exported-log.js';
import { WAITS } from './courier.js';
import { POSTING_ROUTES } from './types.js';

Object.assign(WAITS, { quiet: 10, retry: 10, picture: 60_000 });

const [ANA, BEA] = ['111111111111111111', '222222222222222222'];
const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });
const narrate = (narration) => rule({ do: 'narrate', narration });
const passive = { tactic: 'passive' };

async function standIn() {
  const discord = await startDiscord();
  onTestFinished(() => {
    discord.close();
    expect(discord.faults).toEqual([]);
  });
  return discord;
}

async function openHost() {
  const [discord, onFault] = [await standIn(), vi.fn()];
  const data = await openData(temporaryFolder(), { onFault, addresses: () => [], fetch: discord.fetch });
  let read = 0;
  const table = {
    discord,
    host: data.host,
    master: operationsOf(data.host),
    id: '',
    command: (body) => table.master.command({ id: table.id, body }),
    change: (body) => table.master.changePosting({ id: table.id, body }),
    status: () => table.master.readPosting({ id: table.id }),
    async answer(order) {
      const { fight } = await table.host.tables.get(table.id);
      return table.command({ type: 'answer', decision: fight.decision.id, order });
    },
    /** The messages of the next post, once it is all out. */
    async post() {
      await until(async () =>
        expect([discord.messages.length > read, (await table.status()).waiting]).toEqual([true, 0]),
      );
      const messages = discord.messages.slice(read);
      read = discord.messages.length;
      return Object.defineProperty(messages, 'text', {
        value: messages.map(({ content }) => content).join('\n'),
      });
    },
    async expectSilence() {
      await sleep(10 * WAITS.quiet);
      expect(discord.messages.slice(read)).toEqual([]);
    },
    async restart() {
      table.host.close();
      table.host = await Host.open(data.host.store, data.host.environment);
      table.master = operationsOf(table.host);
    },
  };
  onTestFinished(() => {
    table.host.close();
    data.close();
    expect(onFault.mock.calls).toEqual([]);
  });
  return table;
}

/** A fight whose first post is out. */
async function connected(encounter = skirmish({}, passive), language = 'en') {
  const table = await openHost();
  table.id = (await table.master.startFight({ body: encounter })).id;
  await table.change({ webhook: WEBHOOK, language });
  return Object.assign(table, { first: await table.post() });
}

test('each stop is posted with what changed, and notifies whoever is awaited', async () => {
  const table = await connected(
    skirmish({}, passive, { id: 'bea', team: 'crew', control: 'person', actions: 2 }),
  );
  expect(table.first.text).toMatch(/ana: 500\/500 HP.*orc: unhurt.*bea, what do you do/s);
  await table.change({ character: 'ana', user: ANA });
  await table.change({ character: 'bea', user: BEA });
  await table.answer(PASS);
  expect(await table.post()).toMatchObject([{ notified: [ANA], allowed: { parse: [], users: [ANA] } }]);

  await table.command(narrate(`@everyone **run** <@${BEA}>`));
  const [narrated] = await table.post();
  expect(narrated.content).toContain('\\*\\*run\\*\\*');
  expect(narrated.content).not.toMatch(/@everyone|HP/);
  expect(narrated.notified).toEqual([ANA]);

  await table.command(hurt('bea', 7));
  expect((await table.post()).text.match(/(?<=^- )\w+: .*/gm)).toEqual(['bea: 493/500 HP']);
  await table.command(rule({ do: 'end' }));
  expect(await table.post()).toMatchObject([{ notified: [], allowed: { users: [] } }]);
});

test("the game master's turns and all that is hidden post nothing", async () => {
  const enemy = { team: 'orcs', control: 'person' };
  const others = [
    { id: 'lurker', ...enemy, hidden: true },
    { id: 'troll', ...enemy },
  ];
  const table = await connected({ ...skirmish({ actions: 2 }, enemy, ...others), players: ['crew'] }, 'es');
  await table.command(hurt('lurker', 3));
  await table.expectSilence();
  await table.command({ type: 'undo' });
  await table.expectSilence();
  let enemyTurns = 0;
  while (enemyTurns < 3) {
    const { decision } = await table.answer(PASS);
    if (decision.by === 'ana') await table.post();
    else await table.expectSilence().then(() => enemyTurns++);
  }
  await table.answer(PASS);
  expect((await table.post()).text).toMatch(/ana, ¿qué haces/);
  expect(JSON.stringify(table.discord.messages)).not.toMatch(/lurker|máster/);
});

test('a round of orders given at once makes one post', async () => {
  const table = await connected(skirmish({}, passive, { id: 'bea', team: 'crew', control: 'person' }));
  for (const round of [1, 2, 3]) {
    const plans = ['ana', 'bea'].map((combatant) => ({ combatant, orders: [ATTACK] }));
    expect((await table.command({ type: 'plans', plans })).state.round).toBe(round + 1);
    const post = await table.post();
    expect([post.length, post.text.match(/\w+(?= attacks orc)/g).sort()]).toEqual([1, ['ana', 'bea']]);
  }
});

test('three rounds of five players who plan when they are called need nothing of the game master', async () => {
  const ids = ['ana', 'bea', 'cid', 'dora', 'eloy'];
  const users = new Map(ids.map((id, at) => [`${at + 1}`.repeat(18), id]));
  const party = ids.map((id) => ({
    id,
    from: 'archer',
    hp: 80,
    team: 'party',
    control: 'person',
    dice: 'app',
  }));
  const orcs = { id: 'orc', from: 'orc', hp: 80, count: 5, team: 'orcs' };
  const table = await openHost();
  const { master, host } = table;
  const body = { ruleset: '12plus', seed: 1, combatants: [...party, orcs] };
  const { id } = Object.assign(table, await master.startFight({ body }));
  await table.change({ webhook: WEBHOOK, paused: true });
  const seats = new Map();
  for (const [user, character] of users) {
    await table.change({ character, user });
    const seat = await master.addSeat({ id, body: { combatants: [character] } });
    seats.set(character, await host.join(host.seats.find(seat.id), id));
  }
  await table.change({ paused: false });
  const { fight } = await host.tables.get(id);
  const calls = [];
  while (fight.state.round <= 3) {
    const { mark } = storyOf(fight, 'es', { version: 'players' });
    await until(async () => expect((await host.posting.courier(id).outbox()).mark).toBe(mark));
    const called = (await table.post()).flatMap(({ notified }) => notified.map((user) => users.get(user)));
    expect(called).toContain(fight.decision.by);
    calls.push(called);
    for (const combatant of new Set(called)) {
      const { combatants } = (await seats.get(combatant).look()).view.state;
      const standing = combatants.filter(({ out }) => !out).map((one) => one.id);
      const orders = [{ do: 'attack', target: standing.at(-1) }];
      if (standing.includes(combatant))
        await seats.get(combatant).command({ type: 'plan', combatant, orders });
    }
  }
  expect(calls[0].sort()).toEqual(ids);
});

test('whoever has no plan is called once a round, and a plan that stops says why', async () => {
  const mate = (id, more = {}) => ({ id, team: 'crew', control: 'person', ...more });
  const others = [mate('bea'), mate('cid'), mate('spy', { hidden: true })];
  const table = await connected(skirmish({ actions: 3 }, passive, ...others));
  expect(table.first.text).toMatch(/ana, what do you do.*\nOrders are also wanted from bea, cid\.$/s);
  await table.command({ type: 'plan', combatant: 'bea', orders: [PASS] });
  await table.expectSilence();
  await table.command(hurt('bea'));
  expect((await table.post()).text).not.toContain('also wanted');
  const { fight } = await table.host.tables.get(table.id);
  while (fight.decision.by !== 'bea') await table.answer(PASS);
  await until(() => expect(table.discord.messages.at(-1).content).toMatch(/bea, what.*Plan stopped\./s));
});

test('a time limit is posted when it is set or shortened, and not again after a pause', async () => {
  const table = await connected();
  await table.master.addSeat({ id: table.id, body: { combatants: ['ana'] } });
  for (const seconds of [7200, 3600]) {
    const { countdown } = await table.command({ type: 'set-time-limit', seconds });
    expect((await table.post()).text).toContain(`Time runs out <t:${Math.floor(countdown.dueAt / 1000)}:R>.`);
  }
  await table.command({ type: 'pause' });
  await table.expectSilence();
  await table.command({ type: 'play' });
  await table.expectSilence();
});

test('rivals are not told who has a plan', async () => {
  const mate = { id: 'bea', team: 'crew', control: 'person' };
  const table = await connected({ ...skirmish({}, { control: 'person' }, mate), players: ['crew', 'orcs'] });
  expect(table.first.text).toMatch(/ana, what do you do.*\*\*$/);
});

test('a post that was failing when it was paused goes out afterwards', async () => {
  const table = await connected();
  table.discord.mishaps.push(...Array(50).fill(400));
  await table.command(hurt('ana', 11));
  await until(async () => expect((await table.status()).problem).toBeDefined());
  await table.change({ paused: true });
  // Its retry comes, and finds the pause.
  await until(() => expect(table.host.posting.courier(table.id).timer).toBeUndefined());
  table.discord.mishaps.length = 0;
  await table.change({ paused: false });
  expect((await table.post()).text).toContain('takes 11');
});

test("a loose fight's webhook and mentions go on to its next fight", async () => {
  const table = await connected();
  await table.change({ character: 'ana', user: ANA });
  const body = { ...skirmish({}, passive), name: 'Later' };
  table.id = (await table.master.startFight({ body, after: table.id })).id;
  expect(await table.post()).toMatchObject([{ content: expect.stringContaining('Later'), notified: [ANA] }]);
});

test('what is undone after its post is taken back, and is told again if redone', async () => {
  const table = await connected();
  await table.command(narrate('The gate falls.'));
  await table.post();
  await table.command(hurt('ana', 9));
  await table.post();
  await table.command({ type: 'undo' });
  expect((await table.post()).text).toMatch(/retold from round 1.*holds: The gate falls.*ana: 500\/500/s);
  await table.command({ type: 'redo' });
  expect((await table.post()).text).toMatch(/takes 9 damage.*ana: 491\/500/s);
});

test('a long post comes in order, in messages that fit, with the mention in the last', async () => {
  const table = await connected();
  await table.change({ character: 'ana', user: ANA, paused: true });
  for (const word of ['uno', 'dos', 'tres']) await table.command(narrate(`${word} ${'*'.repeat(480)}`));
  await table.expectSilence();
  table.discord.mishaps.push(503);
  await table.change({ paused: false });
  const post = await table.post();
  expect(post.text.match(/uno|dos|tres/g)).toEqual(['uno', 'dos', 'tres']);
  expect(post.map(({ notified }) => notified.join())).toEqual([...post.slice(1).fill(''), ANA]);
});

test("a failure is shown, holds up no play, and is tried again no sooner than Discord's wait", async () => {
  const table = await connected();
  table.discord.mishaps.push({ retryAfter: 1.5 }, 500, 307, 400);
  await table.command(hurt('ana', 11));
  await until(async () => expect((await table.status()).problem?.code).toBe('discord-busy'));
  await table.command(hurt('ana', 22));
  await table.master.postNow({ id: table.id });
  await table.restart();
  await until(() => expect(table.discord.messages).toHaveLength(3));
  expect((await table.post()).text.match(/takes \d+/g)).toEqual(['takes 11', 'takes 22']);
  expect((await table.status()).problem).toBeUndefined();
});

test('a deleted webhook is not called again, and its replacement gets what is missing', async () => {
  const table = await connected();
  const { discord } = table;
  discord.tokens = ['n'.repeat(68)];
  await table.command(hurt('ana', 11));
  await until(async () =>
    expect(await table.status()).toMatchObject({ state: 'gone', problem: { code: 'webhook-gone' } }),
  );
  await table.restart();
  await table.command(narrate('Later.'));
  await table.expectSilence();
  expect(discord.calls).toHaveLength(2);
  await table.change({ webhook: `${WEBHOOK.replace(TOKEN, discord.tokens[0])}?thread_id=${BEA}` });
  await until(() => expect(discord.messages).toHaveLength(3));
  expect(await table.post()).toMatchObject([
    { content: expect.stringMatching(/^\*\*Skirmish.*takes 11/s), thread: BEA },
    { content: expect.stringContaining('Later.') },
  ]);
});

test('a restart loses nothing, and repeats only a message that was never answered, saying so', async () => {
  const table = await connected();
  await table.restart();
  await table.expectSilence();
  await table.answer(ATTACK);
  await table.restart();
  expect((await table.post()).text).toMatch(/^\*\*Skirmish.*ana attacks/s);

  table.discord.mishaps.push('silence');
  await table.command(hurt('ana', 11));
  await until(() => expect(table.discord.messages).toHaveLength(3));
  await table.restart();
  const [once, again] = await table.post();
  expect(again.content).toBe(`*(Sent again after a break: it may be a repeat.)*\n${once.content}`);
});

test("an open page is waited for, and only its picture of the players' present map is posted", async () => {
  const lurker = { id: 'lurker', team: 'orcs', hidden: true, at: [9, 9] };
  const table = await connected(skirmish({ at: [0, 0] }, { ...passive, at: [5, 0] }, lurker));
  const { id, master } = table;
  expect(table.first[0].files).toEqual([]);
  await (await table.host.tables.get(id)).watch({ update() {}, dismiss() {} });
  const jpeg = Buffer.from('ffd8ffc00011080001000103011100021101031101ffd9', 'hex');
  const offer = ({ print }) => master.offerMapPicture({ id, body: { print, jpeg: jpeg.toString('base64') } });
  const before = await master.readPlayersMap({ id });
  expect(JSON.stringify(before)).not.toContain('lurker');
  await table.command(hurt('ana', 11));
  await offer(before);
  await table.expectSilence();
  await offer(await master.readPlayersMap({ id }));
  expect((await table.post())[0].files).toEqual([jpeg]);
});

test("a campaign's webhook serves its fights but no copy, is in no file, and goes with it", async () => {
  const table = await openHost();
  const { master, host } = table;
  const { ruleset, combatants } = skirmish({}, passive);
  const encounters = [{ name: 'Ford', combatants: [{ member: 'ana' }, combatants[1]] }];
  const campaign = await master.addCampaign({
    body: { ruleset, name: 'Saga', party: [combatants[0]], encounters },
  });
  const [encounter] = (await host.campaigns.read(campaign.id)).encounters;
  const start = async () => Object.assign(table, await master.startCampaignFight({ ...campaign, encounter }));
  await start();
  await table.change({ webhook: WEBHOOK, forCampaign: true, language: 'en', character: 'ana', user: ANA });
  await table.post();
  const { id } = await start();
  expect((await table.post()).at(-1).notified).toEqual([ANA]);

  const { revision } = (await table.answer(PASS)).master;
  await table.post();
  const copy = await master.goBack({ id, lang: 'en', body: { event: 0, revision } });
  await table.post();
  await master.command({ id: copy.id, body: hurt('ana', 5) });
  await table.expectSilence();

  const backup = unzipSync(new Uint8Array(await (await blobOf(host.backups.take())).arrayBuffer()));
  const files = [await master.readSave({ id }), await master.exportCampaign(campaign), await table.status()];
  expect(
    [JSON.stringify(files), ...Object.values(backup).map((bytes) => Buffer.from(bytes))].join(),
  ).not.toContain(TOKEN);

  const stored = async () => JSON.stringify(await host.store.listDocuments('webhooks'));
  await master.deleteCampaign(campaign);
  expect(await stored()).toContain(TOKEN);
  await master.emptyBin();
  expect(await stored()).not.toContain(TOKEN);
});

test('over HTTP only the game master reaches it, and no answer has the address', async () => {
  const discord = await standIn();
  const master = await serveHere({ fetch: discord.fetch });
  const id = await master.start(skirmish());
  const seat = await master.seat(id, 'ana');
  const route = `/api/fights/${id}/discord`;
  for (const { method, path, body } of Object.values(POSTING_ROUTES)) {
    const answer = await seat.call(`${method} /api${path.replace(':id', id)}`, body && { webhook: WEBHOOK });
    expect(answer.status).toBe(403);
  }
  const answers = [
    await master.call(`PUT ${route}`, { webhook: `${WEBHOOK}/github` }),
    await master.ok(`PUT ${route}`, { webhook: WEBHOOK }),
    await master.ok(`GET ${route}`),
    await master.look(id),
  ];
  expect(JSON.stringify(answers)).not.toContain(TOKEN);
  await until(() => expect(discord.messages).toHaveLength(1));
  expect(await master.ok(`DELETE ${route}`)).toMatchObject({ state: 'off' });
});
