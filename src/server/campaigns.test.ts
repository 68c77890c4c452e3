import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../testing/folder.js';
import { serveHere } from '../testing/server.js';

const FILE = {
  ruleset: 'espacio-salvaje',
  name: 'Frontier',
  catalogue: { weapons: [{ id: 'gauss', damage: '2d6', range: 40, ammo: 6, spare: 1 }] },
  party: [
    {
      id: 'iria',
      name: 'Iria',
      from: 'corsair',
      team: 'crew',
      wounds: 2,
      weapons: ['gauss'],
      notes: 'a spy',
    },
    { id: 'noa', name: 'Noa', from: 'spacer', team: 'crew', control: 'person' },
  ],
  encounters: [
    {
      name: 'Dock',
      combatants: [
        { member: 'iria', control: 'person' },
        { id: 'foe', from: 'colonist', hp: 99, team: 'b', tactic: 'passive' },
      ],
    },
    {
      name: 'Twin',
      combatants: [
        { member: 'noa' },
        { id: 'iria', name: 'Iria', from: 'colonist', team: 'crew', control: 'person' },
        { from: 'raider', team: 'b' },
      ],
    },
  ],
};

async function open(options) {
  const gm = await serveHere(options);
  const at = `/api/campaigns/${(await gm.ok('POST /api/campaigns', FILE)).id}`;
  const read = () => gm.ok(`GET ${at}`);
  const { encounters } = await read();
  const start = async (index) => (await gm.ok(`POST ${at}/encounters/${encounters[index]}/fights`)).id;
  const rule = (fight, ruling) => gm.command(fight, { type: 'rule', ruling });
  /** Iria fires twice, takes 3 and gains a counter. */
  async function fought() {
    const fight = await start(0);
    for (const _shot of [1, 2]) await gm.answer(fight, { do: 'attack', target: 'foe' });
    await rule(fight, { do: 'damage', targets: ['iria'], amount: 3, ignoreProtection: true });
    await rule(fight, { do: 'counter', target: 'iria', name: 'Luck', value: 1 });
    await rule(fight, { do: 'end' });
    return fight;
  }
  return { gm, at, read, encounters, start, rule, fought, iria: async () => (await read()).file.party[0] };
}

test('a change reaches the encounters, and never a fight already begun', async () => {
  const { gm, at, read, start } = await open();
  const before = await start(0);
  const was = { catalogue: (await read()).file.catalogue };
  const change = (damage) => ({
    changes: { catalogue: { weapons: [{ id: 'gauss', damage, range: 9 }] } },
    was,
  });
  await gm.ok(`PUT ${at}`, change('1d4'));
  expect((await gm.call(`PUT ${at}`, change('1d8'))).codes).toEqual(['campaign-changed']);
  const damageIn = async (fight) => (await gm.look(fight)).state.combatants[0].sheet.weapons[0].damage;
  const after = await start(0);
  expect([await damageIn(before), await damageIn(after)]).toEqual(['2d6', '1d4']);
  expect((await read()).fights.map(({ id }) => id)).toEqual([before, after]);
});

test('what a fight did goes back once, as previewed, and can be undone', async () => {
  const { gm, at, start, fought, iria } = await open();
  expect((await gm.call(`POST ${at}/fights/${await start(0)}/return`)).codes).toEqual(['fight-goes-on']);
  const route = `${at}/fights/${await fought()}/return`;
  const before = await iria();
  const preview = await gm.ok(`GET ${route}`);
  expect(preview.map(({ keys, from, to }) => [keys.join(), from, to])).toEqual([
    ['wounds', 2, 5],
    ['weapons,gauss,spent', undefined, 2],
    ['counters,Luck', undefined, 1],
  ]);
  const clicks = await Promise.all([gm.call(`POST ${route}`), gm.call(`POST ${route}`)]);
  expect(clicks.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await iria()).toEqual({
    ...before,
    wounds: 5,
    weapons: [{ id: 'gauss', spent: 2 }],
    counters: { Luck: 1 },
  });
  expect((await gm.look(await start(0))).state.combatants[0].hp).toBe(13 - 5);
  await gm.ok(`DELETE ${route}`);
  expect(await iria()).toEqual(before);
});

test.each(['go-back', 'copy'])(
  'the copy from %s stays in the campaign, and never goes back to the party',
  async (route) => {
    const { gm, at, fought } = await open();
    const fight = await fought();
    const { revision, rolls } = await gm.ok(`GET /api/fights/${fight}/rolls`);
    const copy = await gm.ok(`POST /api/fights/${fight}/${route}`, { event: rolls[0].event, revision });
    expect((await gm.ok(`GET ${at}`)).fights).toMatchObject([{ id: copy.id, isCopy: true }, { id: fight }]);
    expect((await gm.call(`POST ${at}/fights/${copy.id}/return`)).codes).toEqual(['copy-does-not-count']);
  },
);

test('a rest heals, and reloads as far as the spare shots go', async () => {
  const { gm, at, fought, iria } = await open();
  await gm.ok(`POST ${at}/fights/${await fought()}/return`);
  const tired = await iria();
  for (const _click of [1, 2]) await gm.ok(`POST ${at}/rest`);
  const { wounds: _wounds, ...healed } = tired;
  expect(await iria()).toEqual({ ...healed, weapons: [{ id: 'gauss', spent: 1, spare: 0 }] });
  await gm.ok(`DELETE ${at}/rest`);
  expect(await iria()).toEqual(tired);
});

test('stun goes back to the party, starts the next fight, and goes with a rest', async () => {
  const gm = await serveHere();
  const party = [{ id: 'ana', from: 'knight', team: 'a', control: 'person', stun: 10, stunLost: 1 }];
  const combatants = [{ member: 'ana' }, { from: 'orc', team: 'b', tactic: 'passive' }];
  const at = `/api/campaigns/${(await gm.ok('POST /api/campaigns', { ruleset: '12plus', party, encounters: [{ combatants }] })).id}`;
  const [encounter] = (await gm.ok(`GET ${at}`)).encounters;
  const start = async () => (await gm.ok(`POST ${at}/encounters/${encounter}/fights`)).id;
  const fight = await start();
  const blow = { do: 'damage', targets: ['ana'], amount: 4, stuns: true, ignoreProtection: true };
  for (const ruling of [blow, { do: 'end' }]) await gm.command(fight, { type: 'rule', ruling });
  expect(await gm.ok(`POST ${at}/fights/${fight}/return`)).toMatchObject([
    { keys: ['stunLost'], from: 1, to: 1 + 4 },
  ]);
  expect((await gm.look(await start())).state.combatants[0].stunLost).toBe(1 + 4);
  await gm.ok(`POST ${at}/rest`);
  const { stunLost: _lost, ...rested } = party[0];
  expect((await gm.ok(`GET ${at}`)).file.party).toEqual([rested]);
});

test('a mount keeps its wounds, and gear lent for one fight is left there', async () => {
  const gm = await serveHere();
  const combatants = [
    { member: 'ana', weapons: [{ id: 'bow', ammo: 3, spent: 1 }] },
    { from: 'orc', team: 'b', tactic: 'passive' },
  ];
  const party = [{ id: 'ana', from: 'knight', team: 'a', control: 'person' }];
  const at = `/api/campaigns/${(await gm.ok('POST /api/campaigns', { ruleset: '12plus', party, encounters: [{ combatants }] })).id}`;
  const { id } = await gm.ok(`POST ${at}/encounters/${(await gm.ok(`GET ${at}`)).encounters[0]}/fights`);
  for (const ruling of [{ do: 'damage', targets: ['ana'], aim: 'mount', amount: 5 }, { do: 'end' }])
    await gm.command(id, { type: 'rule', ruling });
  await gm.ok(`POST ${at}/fights/${id}/return`);
  expect((await gm.ok(`GET ${at}`)).file.party).toEqual([
    { ...party[0], mount: { id: 'warhorse', wounds: 5 - 1 } },
  ]);
});

test('a link follows its member, never a namesake, and shows the sheet between fights', async () => {
  const { gm, at, start, fought } = await open();
  const links = await Promise.all([1, 2].map(() => gm.ok(`POST ${at}/party/iria/link`)));
  expect(links[1].token).toBe(links[0].token);
  const phone = gm.as(links[0].token);
  const isBetweenFights = async () =>
    expect((await phone.call('GET /api/fights/current')).codes).toEqual(['between-fights']);
  await isBetweenFights();
  const fight = await fought();
  expect(await phone.look('current')).toMatchObject({ id: fight, seat: ['iria'] });
  await gm.ok(`POST ${at}/fights/${fight}/return`);
  const twin = await start(1);
  await isBetweenFights();
  expect((await gm.ok(`GET /api/fights/${twin}/seats`)).elsewhere).toMatchObject([{ recognised: [] }]);
  const sheets = await phone.ok('GET /api/sheets');
  expect(sheets.state.combatants).toMatchObject([{ id: 'iria', hp: 13 - 5 }]);
  expect(JSON.stringify(sheets)).not.toMatch(/a spy|Noa/);
  expect((await phone.call(`GET ${at}`)).status).toBe(403);
  await gm.ok(`DELETE ${at}/links/${links[0].id}`);
  expect((await phone.call('GET /api/sheets')).status).toBe(401);
});

test('a seat given at a campaign’s table is that member’s link', async () => {
  const { gm, start } = await open();
  const phone = await gm.seat(await start(0), 'iria');
  const next = await start(0);
  expect((await phone.look('current')).id).toBe(next);
});

test('loose encounters and sheets move in, and the whole is one file', async () => {
  const { gm, at, encounters } = await open();
  const knife = { id: 'knife', kind: 'melee', damage: '1d6' };
  const combatant = { name: 'Iria', from: 'raider', team: 'b', weapons: [knife] };
  const { id: encounter } = await gm.ok('POST /api/encounters', {
    ruleset: FILE.ruleset,
    name: 'Loose',
    combatants: [combatant],
  });
  const { id: sheet } = await gm.ok('POST /api/library', { ruleset: FILE.ruleset, combatant });
  await gm.ok(`POST ${at}/contents`, { encounter });
  expect(await gm.ok(`POST ${at}/contents`, { sheet })).toEqual({ id: 'iria-2' });
  expect((await gm.call(`POST ${at}/contents`, { encounter: { ruleset: '12plus' } })).codes).toEqual([
    'campaign-other-game',
  ]);
  await gm.ok(`PUT ${at}/order`, { encounters: [encounter] });
  const uses = async (query) => (await gm.ok(`GET ${at}/uses?${query}`)).map(({ place, id }) => [place, id]);
  expect(await uses('kind=weapons&item=knife')).toEqual([
    ['party', 'iria-2'],
    ['encounter', encounter],
  ]);
  expect(await uses('kind=party&item=iria')).toEqual([['encounter', encounters[0]]]);

  const { id } = await gm.ok('POST /api/campaigns', await gm.ok(`GET ${at}/file`));
  const copy = await gm.ok(`GET /api/campaigns/${id}/file`);
  expect(copy.encounters.map(({ name }) => name)).toEqual(['Loose', 'Dock', 'Twin']);
  expect(copy.encounters[0].combatants[0].weapons).toEqual([{ id: 'knife' }]);
  await gm.ok(`DELETE ${at}`);
  expect(await gm.ok('GET /api/encounters')).toHaveLength(3);
  await gm.ok(`POST ${at}/restore`);
  expect((await gm.ok(`GET ${at}`)).encounters).toEqual([encounter, ...encounters]);
});

async function expectWhole(gm) {
  const [campaign, ...others] = await gm.ok('GET /api/campaigns');
  expect(others).toEqual([]);
  expect(campaign.file.party[0]).toMatchObject({ wounds: 5, weapons: [{ id: 'gauss', spent: 2 }] });
  expect(campaign.encounters).toHaveLength(2);
  expect(campaign.fights).toMatchObject([{ encounter: campaign.encounters[0] }]);
  await gm.ok(`DELETE /api/campaigns/${campaign.id}/fights/${campaign.fights[0].id}/return`);
  expect((await gm.ok(`GET /api/campaigns/${campaign.id}`)).file.party[0].wounds).toBe(2);
  return campaign;
}

test('a backup, made now or in format 2, brings a campaign back whole, and only once', async () => {
  const { gm, at, fought } = await open();
  await gm.ok(`POST ${at}/fights/${await fought()}/return`);
  for (const backup of [await gm.backup(), readFileSync('fixtures/format-2/backup.json', 'utf8')]) {
    const other = await serveHere();
    expect(await other.ok('POST /api/backup', backup)).toMatchObject({
      campaigns: 1,
      fights: 1,
      encounters: 0,
      library: 0,
      skipped: 0,
    });
    expect((await other.ok('POST /api/backup', backup)).skipped).toBe(2);
    await expectWhole(other);
  }
});

test('a database of schema 2 opens with its campaign and its link', async () => {
  const folder = temporaryFolder();
  cpSync('fixtures/database/schema-2.db', join(folder, 'asalto.db'));
  const gm = await serveHere({ folder });
  const { id } = await expectWhole(gm);
  const [{ token }] = (await gm.ok(`GET /api/campaigns/${id}/links`)).links;
  expect((await gm.as(token).look('current')).seat).toEqual(['iria']);
});
