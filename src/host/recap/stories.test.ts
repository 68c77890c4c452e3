import { expect, onTestFinished, test, vi } from 'vitest';
import { openData } from '../../server/storage/open-data.js';
import { startDiscord, WEBHOOK } from '../../testing/discord.js';
import { temporaryFolder } from '../../testing/folder.js';
import { hashOf, png } from '../../testing/pictures.js';
import { hurt, rule } from '../../testing/server.js';
import { blobOf, largeFileOf } from '../backups/large-file.js';
import { Host } from '../host.js';
import { operationsOf } from '../operations.js';
import { framesOf } from '../replay/reel.js';

const SHEET = { reflexes: 6, constitution: 7, power: 5, control: 'person', dice: 'real' };
const SWORD = [{ id: 'sword', skill: 4, damage: '1d8' }];
const FACE = png(8, 8);
const initiative = (roll) => ({ script: { rolls: { initiative: [roll] } } });
const SAGA = {
  ruleset: '12plus',
  name: 'Saga',
  party: [{ id: 'ana', name: 'Ana', team: 'crew', hp: 60, weapons: SWORD, ...SHEET }],
  encounters: [
    {
      name: 'Ford @everyone',
      players: ['crew'],
      combatants: [
        { member: 'ana', ...initiative(12) },
        { id: 'orc', name: 'Orc', team: 'orcs', hp: 4, portrait: hashOf(FACE), ...SHEET, ...initiative(1) },
      ],
    },
  ],
};

const codeOf = (asking) =>
  asking.then(
    () => undefined,
    (error) => error.problems[0].code,
  );

async function open(more = {}) {
  const onFault = vi.fn();
  const data = await openData(temporaryFolder(), { onFault, addresses: () => [], ...more });
  onTestFinished(() => {
    data.close();
    expect(onFault.mock.calls).toEqual([]);
  });
  return { host: data.host, master: operationsOf(data.host) };
}

async function saga(more = {}) {
  const opened = await open(more);
  const { host, master } = opened;
  await host.pictures.add(FACE);
  const { id: campaign } = await master.addCampaign({ body: SAGA });
  const link = await master.addLink({ id: campaign, member: 'ana' });
  const [encounter] = (await master.readCampaign({ id: campaign })).encounters;
  const seat = () => host.seats.find(link.id);
  return {
    ...opened,
    campaign,
    seat,
    read: (fight) => host.stories.read(seat(), fight),
    diary: () => master.readDiary({ id: campaign }),
    /** Ana fells the orc with one blow of this much. */
    async win(damage) {
      const { id } = await master.startCampaignFight({ id: campaign, encounter });
      const rolls = [12, damage].map((total) => ({ do: 'roll', total }));
      for (const order of [{ do: 'attack', target: 'orc', weapon: 'sword' }, ...rolls]) {
        const { decision } = (await host.tables.get(id)).fight;
        await master.command({ id, body: { type: 'answer', decision: decision.id, order } });
      }
      return id;
    },
  };
}

test('a seat gets a story only while it is shared, also once the fight has gone back to the party', async () => {
  const { host, master, campaign, seat, win, read, diary } = await saga();
  const id = await win(5);
  expect(await codeOf(read(id))).toBe('not-found');
  await master.shareStory({ id });
  await master.shareStory({ id });
  expect((await (await host.join(seat(), id)).look()).view.story).toBeTruthy();
  await master.returnToParty({ id: campaign, fight: id });
  expect(await codeOf(host.picture(seat(), hashOf(FACE), 'original'))).toBe('between-fights');
  expect(await read(id)).toMatchObject({ recap: { bestBlow: { amount: 5 } }, reel: { id } });
  expect((await host.picture(seat(), hashOf(FACE), 'original')).bytes).toHaveLength(FACE.length);
  expect((await host.campaignOf(seat())).diary.entries).toMatchObject([{ fight: id }]);
  await master.takeStoryBack({ id });
  expect(await codeOf(read(id))).toBe('not-found');
  expect((await diary()).entries).toEqual([]);
});

test("another campaign's story is not for it", async () => {
  const { master, read } = await saga();
  const { id: other } = await master.addCampaign({ body: SAGA });
  const [encounter] = (await master.readCampaign({ id: other })).encounters;
  const { id } = await master.startCampaignFight({ id: other, encounter });
  expect(await codeOf(master.shareStory({ id }))).toBe('recap-needs-end');
  await master.command({ id, body: rule({ do: 'end' }) });
  await master.shareStory({ id });
  expect(await codeOf(read(id))).toBe('not-found');
});

test("a seat that played for the other side is not given the heroes' sheets", async () => {
  const { host, master, win, read } = await saga();
  const id = await win(5);
  const orc = await master.addSeat({ id, body: { combatants: ['orc'] } });
  await master.shareStory({ id });
  const closedIn = ({ reel }) => Object.keys(framesOf(reel).at(-1).closed);
  expect(closedIn(await read(id))).toEqual(['orc']);
  expect(closedIn(await host.stories.read(host.seats.find(orc.id), id))).toEqual(['ana']);
});

test('a correction retells it, and an undo that reopens the fight takes it back', async () => {
  const { master, win, read, diary } = await saga();
  const id = await win(5);
  await master.shareStory({ id });
  const before = await diary();
  const { revision, rolls } = await master.listRolls({ id });
  await master.command({ id, body: { type: 'correct', roll: rolls.at(-1).id, total: 8, revision } });
  expect((await read(id)).recap.bestBlow.amount).toBe(8);
  expect((await diary()).heroes).toMatchObject([{ dealt: 8 }]);
  expect((await diary()).entries[0].print).not.toBe(before.entries[0].print);
  for (const type of ['undo', 'undo', 'redo']) await master.command({ id, body: { type } });
  expect(await codeOf(read(id))).toBe('not-found');
  expect(await diary()).toEqual({ entries: [], heroes: [] });
});

test("the diary adds up each hero's fights, the latest first, and leaves copies out", async () => {
  const { master, win, diary } = await saga();
  const [first, second, third] = [await win(5), await win(7), await win(8)];
  const { revision } = await master.listRolls({ id: third });
  const copy = await master.goBack({ id: third, body: { event: 1, revision }, lang: 'en' });
  for (const id of [second, first, copy.id]) await master.shareStory({ id });
  expect(await diary()).toMatchObject({
    entries: [{ fight: second }, { fight: first }],
    heroes: [{ member: 'ana', name: 'Ana', fights: 2, attacks: 2, hits: 2, dealt: 12, felled: 2, falls: 0 }],
  });
});

test('an entry outlives its fight, and one that is removed meanwhile stays out', async () => {
  const { master, win, read, diary } = await saga();
  const [kept, removed] = [await win(5), await win(6)];
  for (const id of [kept, removed]) await master.shareStory({ id }).then(() => master.deleteFight({ id }));
  await master.takeStoryBack({ id: removed });
  await master.restoreFight({ id: removed });
  await master.emptyBin({});
  expect(await master.readRecap({ id: removed })).toMatchObject({ isShared: false });
  expect(await read(kept)).toEqual({ recap: expect.objectContaining({ name: 'Ford @everyone' }) });
  expect((await diary()).entries).toMatchObject([{ fight: kept }]);
});

test('a campaign that comes out of the bin learns what changed meanwhile', async () => {
  const { master, campaign, win, diary } = await saga();
  const id = await win(5);
  await master.shareStory({ id });
  await master.deleteCampaign({ id: campaign });
  await master.command({ id, body: hurt('ana', 3) });
  await master.restoreCampaign({ id: campaign });
  expect((await diary()).heroes).toMatchObject([{ taken: 3 }]);
});

test('a restart and a backup both keep it, and reading the diary opens no fight', async () => {
  const { master, host, campaign, win, diary } = await saga();
  const [id, deleted] = [await win(5), await win(6)];
  for (const each of [id, deleted]) await master.shareStory({ id: each });
  await master.deleteFight({ id: deleted });
  const [written, backup] = [await diary(), await blobOf(host.backups.take())];
  host.close();
  const restarted = await Host.open(host.store, host.environment);
  onTestFinished(() => restarted.close());
  const [again, elsewhere] = [{ host: restarted, master: operationsOf(restarted) }, await open()];
  await elsewhere.host.backups.restore(largeFileOf(backup), 'en');
  for (const each of [again, elsewhere]) {
    expect(await each.master.readDiary({ id: campaign })).toEqual(written);
    expect(each.host.tables.ifOpen(id)).toBeUndefined();
    expect(await each.master.readRecap({ id })).toMatchObject({ isShared: true });
  }
});

test('the picture goes to Discord with its caption as text, and a failure is told', async () => {
  const discord = await startDiscord();
  onTestFinished(discord.close);
  const { master, win } = await saga({ fetch: discord.fetch });
  const id = await win(5);
  // The start of a JPEG of one pixel.
  const body = { jpeg: Buffer.from('ffd8ffc0000b080001000101011100ffd9', 'hex').toString('base64') };
  expect(await codeOf(master.postRecap({ id, body }))).toBe('no-webhook');
  await master.changePosting({ id, body: { webhook: WEBHOOK, language: 'en' } });
  await vi.waitFor(() => expect(discord.messages).toHaveLength(1));
  discord.mishaps.push(503);
  expect(await codeOf(master.postRecap({ id, body }))).toBe('picture-not-posted');
  await master.postRecap({ id, body });
  expect(discord.messages[1]).toMatchObject({ notified: [], files: [Buffer.from(body.jpeg, 'base64')] });
  expect(discord.messages[1].content).toMatch(/^Ford .*everyone: Victory for crew\. 1 round\.$/);
  expect(discord.faults).toEqual([]);
});
