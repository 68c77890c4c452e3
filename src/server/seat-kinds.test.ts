import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { browserDataOf } from '../testing/browser-data.js';
import { servedTable, standaloneTable } from '../testing/editions.js';
import { temporaryFolder } from '../testing/folder.js';
import { released } from '../testing/released.js';
import { rule, serveHere, skirmish } from '../testing/server.js';

const { ruleset, combatants } = skirmish({}, {}, { id: 'bea', team: 'crew', control: 'person' });
const [ANA, ORC, BEA] = combatants;
const SCENE = { combatants: [{ member: 'ana' }, { member: 'bea' }, ORC] };

async function inCampaign() {
  const table = servedTable(await serveHere());
  const { id } = await table.addCampaign({ body: { ruleset, party: [ANA, BEA], encounters: [SCENE] } });
  const [encounter] = (await table.readCampaign({ id })).encounters;
  const start = async () => (await table.startCampaignFight({ id, encounter })).id;
  return {
    table,
    id,
    start,
    invite: (fight, ...combatants) => table.addSeat({ id: fight, body: { combatants } }),
    give: (fight, seat, ...combatants) => table.moveSeat({ id: fight, seat: seat.id, body: { combatants } }),
    links: async () => (await table.listLinks({ id })).links.map(({ members }) => members.join('+')).sort(),
  };
}

test("a member's link that has been in no fight is no screen, and comes when it is brought", async () => {
  const { table, id } = await inCampaign();
  const link = await table.addLink({ id, member: 'ana' });
  const loose = await table.startFight({ body: skirmish() });
  expect((await table.listSeats(loose)).elsewhere).toMatchObject([
    { kind: 'member', isBetweenFights: true, names: ['ana'] },
  ]);
  await table.moveSeat({ ...loose, seat: link.id, body: { combatants: ['ana'] } });
  expect(await table.lookAs(link.token)).toMatchObject({ id: loose.id, role: 'seat', seat: ['ana'] });
});

test('a link is between fights once its own has gone back to the party', async () => {
  const { table, id, start, invite } = await inCampaign();
  const [fight, loose] = [await start(), await table.startFight({ body: skirmish() })];
  await invite(fight, 'ana');
  const isBetweenFights = async () => (await table.listSeats(loose)).elsewhere[0].isBetweenFights;
  await table.command({ id: fight, body: rule({ do: 'end' }) });
  expect(await isBetweenFights()).toBe(false);
  await table.returnToParty({ id, fight });
  expect(await isBetweenFights()).toBe(true);
});

test('a screen never plays anyone, and a seat never becomes a screen', async () => {
  const { table, start, invite, give } = await inCampaign();
  const fight = await start();
  const [screen, seat] = [await invite(fight), await invite(fight, 'orc')];
  expect([screen.kind, seat.kind]).toEqual(['screen', 'player']);
  await expect(give(fight, screen, 'ana')).rejects.toThrow('screen-plays-nobody');
  await expect(give(fight, seat)).rejects.toThrow('seat-does-not-fit');
  const next = await start();
  expect([(await table.lookAs(screen.token)).id, (await table.lookAs(seat.token)).id]).toEqual([next, fight]);
});

describe('each member has one link', () => {
  test('however it is invited, and once that is revoked nothing works', async () => {
    const { table, id, start, invite, links } = await inCampaign();
    const fight = await start();
    const given = await Promise.all([
      invite(fight, 'ana'),
      table.addLink({ id, member: 'ana' }),
      invite(fight, 'ana'),
    ]);
    expect(new Set(given.map(({ token }) => token)).size).toBe(1);
    expect(await links()).toEqual(['ana']);
    await table.revokeLink({ id, link: given[0].id });
    await expect(table.lookAs(given[0].token)).rejects.toThrow('bad-token');
    expect((await table.listSeats({ id: fight })).seats).toEqual([]);
  });

  test('which no other seat can double', async () => {
    const { start, invite, give, links } = await inCampaign();
    const fight = await start();
    const [both, orc] = [await invite(fight, 'ana', 'bea'), await invite(fight, 'orc')];
    await expect(invite(fight, 'bea')).rejects.toThrow('member-has-link');
    await expect(give(fight, orc, 'bea')).rejects.toThrow('member-has-link');
    await give(fight, both, 'ana');
    await invite(fight, 'bea');
    expect(await links()).toEqual(['ana', 'bea']);
  });

  test("though another member's may borrow it for one fight", async () => {
    const { table, start, invite, give, links } = await inCampaign();
    const fight = await start();
    const [ana] = [await invite(fight, 'ana'), await invite(fight, 'bea')];
    await give(fight, ana, 'ana', 'bea');
    expect((await table.lookAs(ana.token)).seat).toEqual(['ana', 'bea']);
    expect(await links()).toEqual(['ana', 'bea']);
    await start();
    expect((await table.lookAs(ana.token)).seat).toEqual(['ana']);
  });
});

describe("a deleted member's link", () => {
  async function withoutAna() {
    const { table, id } = await inCampaign();
    const setParty = (...party) => table.changeCampaign({ id, body: { changes: { party } } });
    const { token } = await table.addLink({ id, member: 'ana' });
    await setParty(BEA);
    return { table, id, token, setParty };
  }

  async function enlistAnother(table, id) {
    const body = { ruleset, combatant: { name: 'Ana', from: 'spacer' } };
    const sheet = (await table.addDocument({ shelf: 'library', body })).id;
    return (await table.addToCampaign({ id, body: { sheet } })).id;
  }

  test('goes to no namesake, and is its own again when it comes back', async () => {
    const { table, id, token, setParty } = await withoutAna();
    expect(await enlistAnother(table, id)).toBe('ana-2');
    await setParty(ANA, BEA);
    expect((await table.addLink({ id, member: 'ana' })).token).toBe(token);
    expect((await table.readCampaign({ id })).formerMembers).toEqual([{ id: 'ana-2', name: 'Ana' }]);
  });

  test('nor to one that is added where a backup was restored, which has no links', async () => {
    const { table, id } = await withoutAna();
    const elsewhere = servedTable(await serveHere());
    await elsewhere.restoreBackup(await table.takeBackup());
    expect(await enlistAnother(elsewhere, id)).toBe('ana-2');
  });

  test('is revoked if a program gives its id to someone else', async () => {
    const { table, token, setParty } = await withoutAna();
    await setParty({ ...ANA, name: 'Anacleta' }, BEA);
    await expect(table.lookAs(token)).rejects.toThrow('bad-token');
  });
});

async function servedFrom(file) {
  const folder = temporaryFolder();
  cpSync(`fixtures/${file}`, join(folder, 'asalto.db'));
  return servedTable(await serveHere({ folder }));
}

async function kindsIn(table) {
  const { seats, elsewhere } = await table.listSeats((await table.listFights())[0]);
  return Object.fromEntries([...seats, ...elsewhere].map(({ token, kind }) => [token, kind]));
}

describe('stored seats open as the right kind', () => {
  const second = released(2);

  test.each([
    ["server's", () => servedFrom('release-2/data/asalto.db'), 'data'],
    ["browser's", async () => standaloneTable(await browserDataOf(second.json('browser.json'))), 'browser'],
  ])("from the second release's %s database", async (_, open, name) => {
    const { iria, ana, bruno, screen, noa } = second.json(`${name}.expected.json`).links;
    const kinds = await kindsIn(await open());
    expect([iria, ana, bruno, screen, noa].map(({ token }) => kinds[token]).join()).toBe(
      'member,member,member,screen,player',
    );
  });

  test.each([
    ["server's database of schema 3", () => servedFrom('database/schema-3-seats.db')],
    [
      "browser's database of version 2",
      async () =>
        standaloneTable(
          await browserDataOf(JSON.parse(readFileSync('fixtures/database/browser-2.json', 'utf8')), 2),
        ),
    ],
  ])('from the %s', async (_, open) => {
    const table = await open();
    const seen = [];
    for (const [token, kind] of Object.entries(await kindsIn(table)))
      seen.push(
        `${kind} ${await table.lookAs(token).then(
          ({ seat }) => seat,
          ({ message }) => message,
        )}`,
      );
    expect(seen).toEqual(['member ana', 'player orc', 'screen ', 'member between-fights']);
  });

  test("from the first release's", async () => {
    const table = await servedFrom('release-1/data/asalto.db');
    const kinds = Object.entries(await kindsIn(table));
    expect(kinds.length).toBeGreaterThan(0);
    for (const [token, kind] of kinds) {
      const { seat } = await table.lookAs(token);
      expect(kind).toBe(seat.length > 0 ? 'player' : 'screen');
    }
  });

  test('and both links that the second release gave one member work, until either is revoked', async () => {
    const table = await servedFrom('database/schema-2-two-links.db');
    const [{ id }] = await table.listCampaigns();
    const { links } = await table.listLinks({ id });
    for (const { token } of links) expect((await table.lookAs(token)).seat).toEqual(['ana']);
    expect(links).toHaveLength(2);
    await table.revokeLink({ id, link: links[0].id });
    await expect(table.lookAs(links[1].token)).rejects.toThrow('bad-token');
  });
});
