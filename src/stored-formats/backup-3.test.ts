/**
 * Two backups of format 3, from one server. Iria has 30 hit points. A fight gave her 5 wounds and went back to the party,
 * which rested. In a second fight, still running, she had taken 2 at the first backup, and 4 more at the later one.
 */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { servedTable } from '../testing/editions.js';
import { hashOf } from '../testing/pictures.js';
import { serveHere } from '../testing/server.js';

const [FIRST, LATER] = ['backup', 'later-backup'].map((name) =>
  readFileSync(`fixtures/format-3/${name}.zip`),
);

test('a backup of format 3 opens whole, and is known for the ancestor of a later one', async () => {
  const table = servedTable(await serveHere());
  expect(await table.restoreBackup(FIRST)).toMatchObject({
    campaigns: 1,
    fights: 2,
    encounters: 1,
    library: 1,
  });
  const [{ id, file, fights }] = await table.listCampaigns();
  const hp = async () => (await table.look(fights[1].id)).state.combatants[0].hp;
  const [{ portrait, wounds }] = file.party;
  expect([wounds, await hp(), hashOf(await table.readPicture(portrait, 'original'))]).toEqual([
    undefined,
    30 - 2,
    portrait,
  ]);

  expect(await table.restoreBackup(LATER)).toMatchObject({ updated: { fights: 1 }, copies: [] });
  expect(await table.restoreBackup(FIRST)).toMatchObject({ skipped: 5 });
  expect(await hp()).toBe(30 - 2 - 4);
  await table.undoRest({ id });
  expect((await table.readCampaign({ id })).file.party[0].wounds).toBe(5);
});
