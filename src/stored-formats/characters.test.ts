/**
 * One campaign, in every form in which it is stored. Ana and Bruno have 30 hit points. Bruno fell, and Ana revived him with
 * 7 from one of her two potions. A viper bit her for 3, and its poison did 2 as the round ended. The save is from then.
 * She felled it with a blow of 5, and the fight was shared and went back to the party. Both were then asked to climb: she
 * rolled 8, and he has not. The game master rolled a 4 in secret. Ana wrote a note and proposed Trepar 6; Bruno is trusted.
 */
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { reportOf } from '../engine/core/report.js';
import { parseCampaign } from '../formats/encounters/encounter-text.js';
import { openSave } from '../formats/saves/save.js';
import { operationsOf } from '../host/operations.js';
import { openData } from '../server/storage/open-data.js';
import { browserDataOf } from '../testing/browser-data.js';
import { standaloneTable } from '../testing/editions.js';
import { temporaryFolder } from '../testing/folder.js';

const text = (name) => readFileSync(`fixtures/${name}`, 'utf8');
const report = ({ ruleset, state, seed, events }) => reportOf(ruleset, state, seed, [...events]);
function answer(fight, ...orders) {
  for (const order of orders) fight.answer(fight.decision.id, order);
}

const PASS = { do: 'pass' };
const FILE = {
  catalogue: {
    conditions: [{ id: 'poisoned', damage: '2', rounds: 3 }],
    abilities: [{ id: 'potion', heals: '2d6', uses: 2, known: true }],
  },
  party: [
    { wounds: 3 + 2, skills: { Trepar: 5 }, abilities: [{ id: 'potion', used: 1 }] },
    { wounds: 30 - 7 },
  ],
  players: [
    { member: 'ana', notes: 'Debe dinero a Bruno.', proposal: { after: { skills: { Trepar: 6 } } } },
    { member: 'bruno', trusted: true },
  ],
};

async function served() {
  const folder = temporaryFolder();
  copyFileSync('fixtures/database/schema-3-players.db', join(folder, 'asalto.db'));
  const { host, close } = await openData(folder, { onFault: expect.unreachable, addresses: () => [] });
  onTestFinished(close);
  return { ...operationsOf(host), host };
}

const inBrowser = async () =>
  standaloneTable(await browserDataOf(JSON.parse(text('database/browser-2-players.json')), 2));

async function restored() {
  const table = await standaloneTable('restored with players');
  await table.restoreBackup(readFileSync('fixtures/format-3/players-backup.zip'));
  return table;
}

test.each([
  ["the server's database", served],
  ["the browser's database", inBrowser],
  ['a backup', restored],
])("%s keeps the party's uses, the log, the diary, and a player's notes and proposal", async (_, open) => {
  const table = await open();
  const [{ id }] = await table.listCampaigns();
  const { file, fights } = await table.readCampaign({ id });
  expect(file).toMatchObject(FILE);
  const { log, state } = await table.readRolls({ id });
  expect(log.slice(2)).toMatchObject([
    { event: { by: 'ana', total: 8 + 5, success: true } },
    { event: { secret: true, roll: { total: 4 } } },
  ]);
  expect(state.checks.filter(({ result }) => !result)).toMatchObject([{ target: 'bruno', difficulty: 12 }]);
  expect(await table.readDiary({ id })).toMatchObject({
    entries: [{ fight: fights[0].id, rounds: 2, outcome: { winner: 'Grupo' } }],
    heroes: [{ dealt: 5, taken: 3 + 2, healed: 7 }, { falls: 1 }],
  });
  await table.acceptProposal({ proposal: table.host.sheets.proposals[0].id, body: {} });
  await table.undoReturn({ id, fight: fights[0].id });
  const [ana] = (await table.readCampaign({ id })).file.party;
  expect([ana.skills, ana.abilities, ana.wounds]).toEqual([{ Trepar: 6 }, [{ id: 'potion' }], undefined]);
});

test("a campaign's file keeps what is its players'", () => {
  expect(parseCampaign(text('format-1/campaign-with-players.json'))).toMatchObject(FILE);
});

test('a save of 12Plus keeps its uses and its checks, and its poison goes on', () => {
  const fight = openSave(text('format-3/12plus-abilities.save.json'));
  expect(report(fight).combatants).toMatchObject([{ hp: 30 - 3 - 2, uses: { potion: 1 } }, { hp: 7 }, {}]);
  expect(fight.events.filter(({ type }) => type === 'checked' || type === 'rolled')).toMatchObject([
    { total: 7 + 5, success: true },
    { secret: true },
  ]);
  expect(fight.state.checks).toMatchObject([{ target: 'bruno', skill: 'Trepar', difficulty: 9 }]);
  answer(fight, PASS, PASS, PASS);
  expect(report(fight).combatants[0].hp).toBe(30 - 3 - 2 - 2);
});

test('a save of Espacio Salvaje resumes at the dice of a potion', () => {
  // Iria has lost 12 of her 20 hit points.
  const fight = openSave(text('format-3/espacio-salvaje-healing.save.json'));
  expect(fight.decision).toMatchObject({ kind: 'roll', purpose: 'healing', dice: '2d6' });
  answer(fight, { do: 'roll', total: 9 });
  expect(report(fight).combatants[0]).toMatchObject({ hp: 20 - 12 + 9, uses: { potion: 1 } });
});
