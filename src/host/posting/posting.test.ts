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
import { WAITS } from './courier.js';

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

test('each stop is posted with what changed, and notifies only whoever is awaited', async () => {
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
  expect((await seat.call(`PUT ${route}`, { webhook: WEBHOOK })).status).toBe(403);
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
