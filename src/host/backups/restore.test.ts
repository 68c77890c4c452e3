/** What a restore makes of things that are here already, between a page and a server. */
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { filesOf, killAfter } from '../../testing/backups.js';
import { servedTable, standaloneTable } from '../../testing/editions.js';
import { hurt, rule, serveHere, skirmish } from '../../testing/server.js';
import { newId } from '../ids.js';
import { CLOSE_CODES } from '../protocol.js';

const NONE = { fights: 0, encounters: 0, library: 0, campaigns: 0 };
const SHEET = { ruleset: '12plus', combatant: { name: 'Dragón' } };
const CAMPAIGN = {
  ruleset: 'espacio-salvaje',
  name: 'Rim',
  party: [{ id: 'ana', from: 'spacer', team: 'crew', control: 'person', hp: 30 }],
  encounters: [
    { name: 'Dock', combatants: [{ member: 'ana' }, { from: 'spacer', team: 'foes', tactic: 'passive' }] },
  ],
};

const wound = (table, id, amount) =>
  table.command({ id, body: rule({ do: 'damage', targets: ['ana'], amount, ignoreProtection: true }) });
const carry = async (from, to, lang?) => to.restoreBackup(await from.takeBackup(), lang);

async function start(table, id, wounds) {
  const [encounter] = (await table.readCampaign({ id })).encounters;
  const fight = (await table.startCampaignFight({ id, encounter })).id;
  await wound(table, fight, wounds);
  return fight;
}

async function send(table, id, fight) {
  await table.command({ id: fight, body: rule({ do: 'end' }) });
  await table.returnToParty({ id, fight });
}

/** By name: Ana's wounds, and her hit points in each fight. Nothing may be outside a campaign, or in two. */
async function campaignsAt(table) {
  const all = await table.listCampaigns();
  const ids = (list) => list.map((each) => each.id ?? each).sort();
  expect(ids(await table.listFights())).toEqual(ids(all.flatMap(({ fights }) => fights)));
  expect(ids(await table.listDocuments({ shelf: 'encounters' }))).toEqual(
    ids(all.flatMap((c) => c.encounters)),
  );
  const hpIn = async ({ id }) => (await table.look(id)).state.combatants[0].hp;
  const rows = all.map(async ({ file, fights }) => [
    file.name,
    [file.party[0].wounds ?? 0, await Promise.all(fights.map(hpIn))],
  ]);
  return Object.fromEntries(await Promise.all(rows));
}

/** Both have the campaign, with a running fight in which Ana has taken 3 of her 30. */
async function twoHosts() {
  const [name, master] = [newId(), await serveHere()];
  const [page, server] = [await standaloneTable(name), servedTable(master)];
  const { id } = await page.addCampaign({ body: CAMPAIGN });
  const fight = await start(page, id, 3);
  const first = await page.takeBackup();
  expect(await server.restoreBackup(first)).toMatchObject({ ...NONE, campaigns: 1, fights: 1 });
  return { name, master, page, server, id, fight, first };
}

test('a campaign comes back up to date, whatever the clocks say, and an older backup changes nothing', async () => {
  const { page, server, id, fight, first } = await twoHosts();
  vi.setSystemTime(Date.now() - 86_400_000);
  onTestFinished(() => void vi.useRealTimers());
  await wound(server, fight, 2);
  await send(server, id, fight);
  await start(server, id, 4);
  vi.useRealTimers();
  expect(await carry(server, page)).toMatchObject({
    ...NONE,
    fights: 1,
    updated: { ...NONE, campaigns: 1, fights: 1 },
    copies: [],
  });
  const expected = { Rim: [3 + 2, [25, 25 - 4]] };
  expect(await campaignsAt(page)).toEqual(expected);
  for (const table of [page, server]) {
    expect(await table.restoreBackup(first)).toMatchObject({
      ...NONE,
      updated: NONE,
      copied: NONE,
      skipped: 2,
    });
    expect(await campaignsAt(table)).toEqual(expected);
  }
});

test('the last rest travels, and can be undone on the other side', async () => {
  const { page, server, id, fight } = await twoHosts();
  await send(server, id, fight);
  await server.restParty({ id });
  await carry(server, page);
  expect(await campaignsAt(page)).toEqual({ Rim: [0, [27]] });
  await page.undoRest({ id });
  expect(await campaignsAt(page)).toEqual({ Rim: [3, [27]] });
});

test('what both sides changed is copied whole, once, and the copy follows its side', async () => {
  const { page, server, id, fight } = await twoHosts();
  await wound(page, fight, 1);
  await wound(server, fight, 5);
  await send(server, id, fight);
  expect(await carry(server, page, 'es')).toMatchObject({
    ...NONE,
    copied: { ...NONE, campaigns: 1, fights: 1 },
    copies: ['Rim (copia)'],
  });
  expect(await carry(server, page, 'en')).toMatchObject({ copies: [], skipped: 2 });
  await start(server, id, 2);
  await carry(server, page, 'es');
  expect(await campaignsAt(page)).toEqual({ Rim: [0, [26]], 'Rim (copia)': [8, [22, 20]] });
  expect((await page.listFights()).map(({ name }) => name).sort()).toEqual([
    'Dock',
    'Dock (copia)',
    'Dock (copia)',
  ]);
  // The server gets the page's version, and no copy of its own.
  await carry(page, server);
  expect(await campaignsAt(server)).toEqual({ Rim: [8, [22, 20]], 'Rim (copy)': [0, [26]] });
  // The copy's sending is its own.
  const copy = (await page.listCampaigns()).find((each) => each.id !== id);
  await page.undoReturn({ id: copy.id, fight: copy.fights[0].id });
  expect((await campaignsAt(page))['Rim (copia)'][0]).toBe(0);
});

test('changes to different parts of a campaign need no copy, and the party follows its fight', async () => {
  const { page, server, id, fight } = await twoHosts();
  await page.command({ id: fight, body: rule({ do: 'end' }) });
  await carry(page, server);
  await server.returnToParty({ id, fight });
  await wound(page, fight, 4);
  const [fromPage, fromServer] = [await page.takeBackup(), await server.takeBackup()];
  await page.restoreBackup(fromServer);
  await server.restoreBackup(fromPage);
  for (const table of [page, server]) expect(await campaignsAt(table)).toEqual({ Rim: [3 + 4, [23]] });
  expect(await carry(page, server)).toMatchObject({ updated: NONE, copies: [] });
});

test('a loose fight, encounter and sheet that both sides changed each get a named copy', async () => {
  const [here, there] = [await standaloneTable(newId()), await standaloneTable(newId())];
  const fight = await here.startFight({ body: skirmish() });
  const encounter = await here.addDocument({ shelf: 'encounters', body: skirmish() });
  const sheet = await here.addDocument({ shelf: 'library', body: SHEET });
  await carry(here, there);
  for (const [hp, table] of [here, there].entries()) {
    await table.command({ ...fight, body: hurt('orc', hp + 1) });
    await table.replaceDocument({ shelf: 'encounters', ...encounter, body: skirmish({ hp }) });
    await table.replaceDocument({
      shelf: 'library',
      ...sheet,
      body: { ...SHEET, combatant: { name: 'Orc', hp } },
    });
  }
  expect((await carry(there, here)).copies.sort()).toEqual([
    'Orc (copy)',
    'Skirmish (copy)',
    'Skirmish (copy)',
  ]);
  const sheets = await here.listDocuments({ shelf: 'library' });
  expect(sheets.map(({ data }) => data.combatant).sort((a, b) => a.hp - b.hp)).toEqual([
    { name: 'Orc', hp: 0 },
    { name: 'Orc (copy)', hp: 1 },
  ]);
});

test('what was deleted comes back to its campaign, with the play that the backup lacks', async () => {
  const { page, id, fight, first } = await twoHosts();
  await wound(page, fight, 2);
  await page.deleteFight({ id: fight });
  expect(await page.restoreBackup(first)).toMatchObject({ fights: 1, copies: [] });
  expect(await campaignsAt(page)).toEqual({ Rim: [0, [25]] });
  await page.deleteCampaign({ id });
  expect(await page.restoreBackup(first)).toMatchObject({ campaigns: 1, copies: [] });
  expect(await campaignsAt(page)).toEqual({ Rim: [0, [25]] });
  await page.deleteFight({ id: fight });
  await page.host.store.purge('fights', fight);
  await page.restoreBackup(first);
  expect(await campaignsAt(page)).toEqual({ Rim: [0, [27]] });
});

test.each([
  ['brings up to date', 0, { Rim: [5, [25, 21]] }],
  ['copies', 1, { Rim: [0, [26]], 'Rim (copy)': [5, [25, 21]] }],
])(
  'a restore that %s is as if done once, whichever write it is killed at',
  async (_, ownWounds, expected) => {
    const { server, id, fight, first } = await twoHosts();
    await wound(server, fight, 2);
    await send(server, id, fight);
    await start(server, id, 4);
    const backup = await server.takeBackup();
    for (let writes = 0, isKilled = true; isKilled; writes++) {
      const name = newId();
      const killed = await standaloneTable(name);
      await killed.restoreBackup(first);
      if (ownWounds) await wound(killed, fight, ownWounds);
      killAfter(killed.host.store, writes);
      isKilled = (await killed.restoreBackup(backup).catch(({ message }) => message)) === 'killed';
      const page = await standaloneTable(name);
      // The page's own backup is written as soon as it opens. Nothing is astray even now.
      await page.takeBackup();
      await campaignsAt(page);
      await page.restoreBackup(backup);
      expect(await campaignsAt(page), `after ${writes}`).toEqual(expected);
      const ancestryOf = (zip) => filesOf(zip)[`fights/${fight}${ownWounds ? '-2' : ''}.json`].ancestry;
      expect(ancestryOf(await page.takeBackup())).toEqual(filesOf(backup)[`fights/${fight}.json`].ancestry);
    }
  },
);

test('an open table follows its fight, and takes no answer to the old one', async () => {
  const { master, page, server, fight } = await twoHosts();
  const device = await master.connect(fight);
  const { decision } = device.view;
  await wound(page, fight, 2);
  await carry(page, server);
  expect(await device.closed).toBe(CLOSE_CODES.moved);
  const again = await master.connect(fight);
  expect(again.view.state.combatants[0].hp).toBe(25);
  expect(await again.send({ type: 'accept', decision: decision.id })).toEqual(['stale-decision']);
});

test("a member's phone goes back to its sheet when a restore brings the sending of its fight", async () => {
  const { master, page, server, id, fight } = await twoHosts();
  const { token } = await server.addLink({ id, member: 'ana' });
  await server.command({ id: fight, body: rule({ do: 'end' }) });
  await carry(server, page);
  await page.returnToParty({ id, fight });
  const phone = await master.as(token).connect('current');
  await carry(page, server);
  expect(await phone.closed).toBe(CLOSE_CODES.moved);
  await expect(server.lookAs(token)).rejects.toThrow('between-fights');
});

test('a change made while the restore is under way is not overwritten', async () => {
  const { page, server, fight } = await twoHosts();
  await wound(server, fight, 5);
  const { tables } = page.host;
  const replace = tables.replace.bind(tables);
  vi.spyOn(tables, 'replace').mockImplementationOnce(async (...values) => {
    await wound(page, fight, 1);
    return replace(...values);
  });
  await carry(server, page);
  expect(await campaignsAt(page)).toEqual({ Rim: [0, [26]], 'Rim (copy)': [0, [22]] });
});

test('a backup of format 2 gives the same things the same ids everywhere, and its namesake is a copy', async () => {
  const old = readFileSync('fixtures/format-2/backup.json', 'utf8');
  const [here, there] = [await standaloneTable(newId()), await standaloneTable(newId())];
  for (const table of [here, there]) await table.restoreBackup(old);
  const [{ id, file }] = await there.listCampaigns();
  await there.restParty({ id });
  expect(await carry(there, here)).toMatchObject({ ...NONE, updated: { campaigns: 1 } });
  expect(await here.restoreBackup(old)).toMatchObject({ ...NONE, skipped: 2 });
  const other = JSON.parse(old);
  other.campaigns[0].file.notes = 'Another day';
  expect((await here.restoreBackup(JSON.stringify(other))).copies).toEqual([`${file.name} (copy)`]);
  expect(await here.restoreBackup(JSON.stringify(other))).toMatchObject({ ...NONE, copies: [], skipped: 2 });
});
