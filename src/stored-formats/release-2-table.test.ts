/** The two campaigns of `fixtures/release-2/README.md`, from each place where the second release kept them. */
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { browserDataOf } from '../testing/browser-data.js';
import { servedTable, standaloneTable } from '../testing/editions.js';
import { contentsOf, datesOf, seenIn, sizesOf } from '../testing/release-2.js';
import { released } from '../testing/released.js';
import { serveHere } from '../testing/server.js';

const release = released(2);
const CONTENTS = release.json('contents.expected.json');
// Its backup did not keep the means to undo a rest.
const BACKED_UP = { ...CONTENTS, campaigns: CONTENTS.campaigns.map(({ rested: _, ...kept }) => kept) };
const [SERVER, BROWSER] = [release.json('data.expected.json'), release.json('browser.expected.json')];

const fromServer = async () =>
  servedTable((await serveHere({ folder: release.dataFolder() })).as(SERVER.token));
const fromBrowser = async () => standaloneTable(await browserDataOf(release.json('browser.json')));

async function fromBackup() {
  const table = servedTable(await serveHere());
  await table.restoreBackup(release.text('backup.json'));
  return table;
}

const fightNamed = async (table, name) => (await table.listFights()).find((each) => each.name === name).id;
const campaignNamed = async (table, name) =>
  (await table.listCampaigns()).find(({ file }) => file.name === name);
const hpIn = ({ state }, id) => state.combatants.find((each) => each.id === id).hp;

describe.each([
  ["server's database", fromServer, CONTENTS],
  ["browser's database", fromBrowser, CONTENTS],
  ['backup', fromBackup, BACKED_UP],
])("the second release's %s", (_, open, contents) => {
  test('has every fight, campaign, encounter and sheet, and so has a backup made of it now', async () => {
    const [table, other] = [await open(), servedTable(await serveHere())];
    expect(await contentsOf(table)).toMatchObject(contents);
    await other.restoreBackup(await table.takeBackup());
    expect(await contentsOf(other)).toMatchObject(contents);
  });

  test('sends back the fight that was unsent, and no other', async () => {
    const table = await open();
    const { id, fights, encounters } = await campaignNamed(table, 'La marca');
    const [sent, unsent, copy, running] = fights.map((fight) => ({ id, fight: fight.id }));
    await expect(table.returnToParty(sent)).rejects.toThrow('already-returned');
    await expect(table.returnToParty(copy)).rejects.toThrow('copy-does-not-count');
    await expect(table.returnToParty(running)).rejects.toThrow('fight-goes-on');
    await table.returnToParty(unsent);
    expect((await table.exportCampaign({ id })).party).toMatchObject([
      { wounds: 5, mount: { wounds: 7 + 3 }, counters: { Oro: 12 } },
      { wounds: 4, stunLost: 2, weapons: [{ spent: 1 + 1 }, { id: 'fuego' }], counters: { Suerte: 2 } },
    ]);
    const next = await table.look((await table.startCampaignFight({ id, encounter: encounters[0] })).id);
    expect([hpIn(next, 'ana'), hpIn(next, 'bruno')]).toEqual([24 - 5, 18 - 4]);
  });

  test('corrects again the blast of the fight that is running, which plays on', async () => {
    const table = await open();
    const id = await fightNamed(table, 'La torre');
    const { revision, rolls } = await table.listRolls({ id });
    const correction = { type: 'correct', roll: rolls.at(-1).id, total: 9, revision };
    const view = await table.command({ id, body: correction });
    expect([hpIn(view, 'orco'), hpIn(view, 'trasgo')]).toEqual([60 - (9 - 1), 60 - (9 - 1)]);
    const pass = { type: 'answer', decision: view.decision.id, order: { do: 'pass' } };
    expect(await table.command({ id, body: pass })).toMatchObject({
      state: { round: 3 },
      decision: { by: 'bruno' },
    });
  });
});

describe.each([
  ["server's database", fromServer, SERVER],
  ["browser's database", fromBrowser, BROWSER],
])("the second release's %s", (_, open, { dates, pictures, links, revoked, deleted }) => {
  test('has its dates, and every size of its pictures', async () => {
    const table = await open();
    expect(await datesOf(table)).toEqual(dates);
    for (const [hash, sizes] of Object.entries(pictures)) expect(await sizesOf(table, hash)).toEqual(sizes);
  });

  test('shows each link what it saw, and a revoked one nothing', async () => {
    const table = await open();
    for (const { token, sees } of Object.values(links))
      expect(
        await table.lookAs(token).then(
          (view) => seenIn(view, sees.explored),
          ({ message }) => message,
        ),
      ).toEqual(sees);
    await expect(table.lookAs(revoked)).rejects.toThrow('bad-token');
  });

  test("takes the members' links and the shared screen to their campaign's next fight", async () => {
    const table = await open();
    const followers = { 'La marca': [links.ana, links.bruno, links.screen], 'La frontera': [links.iria] };
    for (const [name, theirs] of Object.entries(followers)) {
      const { id, encounters } = await campaignNamed(table, name);
      const next = await table.startCampaignFight({ id, encounter: encounters[0] });
      for (const { token } of theirs) expect((await table.lookAs(token)).id).toBe(next.id);
    }
    expect((await table.lookAs(links.noa.token)).name).toBe('La bodega');
  });

  test('takes the real dice that a seat was asked for', async () => {
    const table = await open();
    const { token } = links.noa;
    for (const total of [18, 12]) {
      const { decision } = await table.lookAs(token);
      await table.commandAs(token, { type: 'answer', decision: decision.id, order: { do: 'roll', total } });
    }
    // The pirate's protection is 2.
    expect(hpIn(await table.look(await fightNamed(table, 'La bodega')), 'pirata')).toBe(58 - (12 - 2));
  });

  test('takes back a rest, and then the fight before it', async () => {
    const table = await open();
    const { id, fights } = await campaignNamed(table, 'La frontera');
    const iria = async () => (await table.exportCampaign({ id })).party[0];
    await table.undoRest({ id });
    expect(await iria()).toMatchObject({ wounds: 2 + 3, weapons: [{ spent: 2 }, {}] });
    await table.undoReturn({ id, fight: fights[0].id });
    const { wounds, weapons, counters } = await iria();
    expect([wounds, weapons[0].spent, counters?.Créditos]).toEqual([2, undefined, undefined]);
  });

  test('brings back what was deleted', async () => {
    const table = await open();
    await table.restoreFight({ id: deleted.fight });
    await table.restoreDocument({ shelf: 'encounters', id: deleted.encounter });
    await table.restoreCampaign({ id: deleted.campaign });
    const { fights, encounters, campaigns } = await contentsOf(table);
    expect(fights[0]).toMatchObject({ name: 'Combate borrado', decision: { by: 'a' } });
    expect(encounters).toContain('Encuentro borrado');
    expect(campaigns[0]).toMatchObject({ name: 'Campaña borrada', encounters: [{ name: 'Su encuentro' }] });
  });

  test("gains nothing from the release's backup of the same things", async () => {
    const table = await open();
    await table.restoreBackup(release.text('backup.json'));
    expect(await contentsOf(table)).toMatchObject(CONTENTS);
  });
});

test("the second release's backup has its dates and its pictures", async () => {
  // A date that lies in the future is not restored.
  vi.setSystemTime(Math.max(...Object.values(SERVER.dates)) + 1);
  onTestFinished(() => void vi.useRealTimers());
  const table = await fromBackup();
  expect(await datesOf(table)).toEqual(SERVER.dates);
  for (const hash of Object.keys(SERVER.pictures))
    expect(await sizesOf(table, hash)).toEqual({ original: hash });
});

test("the second release's page posts on from the mark that it kept in the browser", async () => {
  const table = await fromBrowser();
  const id = await fightNamed(table, 'La torre');
  const since = release.json('browser-local-storage.json')[`asalto.posted.players.${id}`];
  const post = async (body) => (await table.writePost({ id, lang: 'en', body })).messages.join();
  expect(await post({})).toMatch(/takes \d+ damage.*: Cegado/s);
  expect(await post({ since })).toContain(': Cegado');
  expect(await post({ since })).not.toMatch(/takes|retold/);
});
