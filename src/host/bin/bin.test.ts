import 'fake-indexeddb/auto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openData } from '../../server/storage/open-data.js';
import { temporaryFolder } from '../../testing/folder.js';
import { png } from '../../testing/pictures.js';
import { hurt, rule, skirmish } from '../../testing/server.js';
import { BrowserStore } from '../../web/editions/standalone/browser-store.js';
import { BrowserDatabase } from '../../web/editions/standalone/database.js';
import { openHost } from '../../web/editions/standalone/open-host.js';
import { newId } from '../ids.js';
import { operationsOf } from '../operations.js';
import { HOLD_MS } from '../storage/picture-holds.js';

const EDITIONS = {
  async served() {
    const { host, close } = await openData(temporaryFolder(), { onFault: vi.fn(), addresses: () => [] });
    onTestFinished(close);
    return host;
  },
  async standalone() {
    const { host } = await openHost(new BrowserStore(await BrowserDatabase.open(newId())));
    onTestFinished(() => host.close());
    return host;
  },
};

const scene = (name) => ({
  name,
  combatants: [{ member: 'ada' }, { from: 'orc', team: 'foes', tactic: 'passive' }],
});
const CAMPAIGN = {
  ruleset: '12plus',
  name: 'Saga',
  party: [{ id: 'ada', from: 'guard', team: 'crew', control: 'person', hp: 20 }],
  encounters: ['One', 'Two', 'Three'].map(scene),
};
const sheet = (portrait) => ({ ruleset: '12plus', combatant: { name: 'Bo', portrait } });

describe.each(Object.keys(EDITIONS))('the bin, %s', (edition) => {
  async function open() {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const host = await EDITIONS[edition]();
    const table = operationsOf(host);
    return {
      ...table,
      host,
      wait: (ms = 1000) => vi.setSystemTime(Date.now() + ms),
      names: async () => (await table.listBin()).map(({ name }) => name),
      upload: (side) => host.pictures.add(png(side, side)),
      has: async (hash) => (await host.pictures.sizesOf(hash)).length > 0,
    };
  }

  test('lists each kind, the last deleted first, and empties only what was seen', async () => {
    const table = await open();
    const fight = await table.startFight({ body: skirmish() });
    const kept = { shelf: 'library', ...(await table.addDocument({ shelf: 'library', body: sheet() })) };
    const campaign = await table.addCampaign({ body: CAMPAIGN });
    await table.deleteFight(fight);
    table.wait();
    await table.deleteCampaign(campaign);
    const until = String(Date.now());
    table.wait();
    await table.deleteDocument(kept);
    expect(await table.listBin()).toMatchObject([
      { kind: 'library', name: 'Bo', ruleset: '12plus' },
      { kind: 'campaigns', name: 'Saga', encounters: 3 },
      { kind: 'fights', name: 'Skirmish', ruleset: 'espacio-salvaje' },
    ]);
    await expect(table.emptyBin({ until: 'yesterday' })).rejects.toThrow();
    expect(await table.emptyBin({ until })).toEqual({ things: 2, pictures: 0 });
    await expect(table.restoreFight(fight)).rejects.toThrow('not-found');
    expect(await table.host.store.listDeleted()).toMatchObject([{ kind: 'library' }]);
    await table.restoreDocument(kept);
    await expect(table.purgeFromBin({ kind: 'library', id: kept.id })).rejects.toThrow('not-found');
    expect(await table.listDocuments(kept)).toHaveLength(1);
  });

  test('an encounter goes back to its place, even if its campaign was in the bin meanwhile', async () => {
    const table = await open();
    const campaign = await table.addCampaign({ body: CAMPAIGN });
    const { encounters } = await table.readCampaign(campaign);
    const second = { shelf: 'encounters', id: encounters[1] };
    await table.deleteDocument(second);
    await table.deleteCampaign(campaign);
    expect(await table.names()).toEqual(['Saga']);
    await table.restoreCampaign(campaign);
    expect(await table.listBin()).toMatchObject([{ name: 'Two', campaign: 'Saga' }]);
    await table.restoreCampaign(campaign);
    expect(await table.names()).toEqual(['Two']);
    await table.restoreDocument(second);
    expect((await table.readCampaign(campaign)).encounters).toEqual(encounters);
  });

  test("purging a fight that was sent back changes no sheet, and keeps its member's link", async () => {
    const table = await open();
    const { id } = await table.addCampaign({ body: CAMPAIGN });
    const link = await table.addLink({ id, member: 'ada' });
    const play = async (amount) => {
      const fight = await table.startCampaignFight({
        id,
        encounter: (await table.readCampaign({ id })).encounters[0],
      });
      for (const ruling of [
        { do: 'damage', targets: ['ada'], amount, ignoreProtection: true },
        { do: 'end' },
      ])
        await table.command({ ...fight, body: rule(ruling) });
      await table.returnToParty({ id, fight: fight.id });
      return fight;
    };
    const wounds = async () => (await table.readCampaign({ id })).file.party[0].wounds;
    await table.deleteFight(await play(7));
    await table.emptyBin();
    expect(await wounds()).toBe(7);
    expect((await table.listLinks({ id })).links).toMatchObject([{ token: link.token }]);
    const second = await play(2);
    expect(await wounds()).toBe(9);
    await table.undoReturn({ id, fight: second.id });
    expect(await wounds()).toBe(7);
  });

  test('seats go once they lead nowhere', async () => {
    const table = await open();
    const [first, second] = [
      await table.startFight({ body: skirmish() }),
      await table.startFight({ body: skirmish() }),
    ];
    const campaign = await table.addCampaign({ body: CAMPAIGN });
    await table.addSeat({ ...first, body: { combatants: ['ana'] } });
    const seat = await table.addSeat({ ...second, body: { combatants: ['ana'] } });
    const link = await table.addLink({ ...campaign, member: 'ada' });
    await Promise.all([table.deleteFight(first), table.deleteFight(second), table.deleteCampaign(campaign)]);
    await table.purgeFromBin({ kind: 'fights', ...first });
    expect(await table.host.store.listSeats()).toMatchObject([{ id: seat.id }, { id: link.id }]);
    await table.emptyBin();
    expect([await table.host.store.listSeats(), table.host.seats.all()]).toEqual([[], []]);
  });

  test("a picture goes at once with the last thing that showed it, and a fight's past counts", async () => {
    const table = await open();
    const [own, shared] = [await table.upload(1), await table.upload(2)];
    const fight = await table.startFight({ body: skirmish({ portrait: shared }) });
    await table.command({
      ...fight,
      body: rule({ do: 'edit', targets: ['ana'], changes: { portrait: 'f'.repeat(64) } }),
    });
    await table.command({ ...fight, body: hurt('orc') });
    for (const hash of [own, shared])
      await table.deleteDocument({
        shelf: 'library',
        ...(await table.addDocument({ shelf: 'library', body: sheet(hash) })),
      });
    expect(await table.emptyBin()).toEqual({ things: 2, pictures: 1 });
    expect([await table.has(own), await table.has(shared)]).toEqual([false, true]);
    await table.deleteFight(fight);
    expect(await table.emptyBin()).toEqual({ things: 1, pictures: 1 });
  });

  test('an upload, and a picture that Undo would put back, are kept for a day', async () => {
    const table = await open();
    const [again, inSheet, inCampaign] = [
      await table.upload(1),
      await table.upload(2),
      await table.upload(3),
    ];
    const add = async (hash) => ({
      shelf: 'library',
      ...(await table.addDocument({ shelf: 'library', body: sheet(hash) })),
    });
    const [binned, edited] = [await add(again), await add(inSheet)];
    const campaign = await table.addCampaign({
      body: { ...CAMPAIGN, party: [{ ...CAMPAIGN.party[0], portrait: inCampaign }] },
    });
    table.wait(2 * HOLD_MS);
    await Promise.all([table.upload(1), table.upload(4)]);
    await table.deleteDocument(binned);
    await table.replaceDocument({ ...edited, body: sheet() });
    await table.changeCampaign({ ...campaign, body: { changes: { party: CAMPAIGN.party } } });
    expect(await table.emptyBin()).toEqual({ things: 1, pictures: 0 });
    await table.deleteDocument(edited);
    expect([await table.emptyBin(), await table.has(inSheet)]).toEqual([{ things: 1, pictures: 1 }, false]);
    table.wait(HOLD_MS);
    expect(await table.emptyBin()).toEqual({ things: 0, pictures: 3 });
  });
});
