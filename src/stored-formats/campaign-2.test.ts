/**
 * Version 2 of a stored campaign, which has a ledger. Iria began with 100 credits, 6 shots and 3 spare. A fight gave her
 * 5 wounds, 4 shots fired and 50 credits; she rested; her credits were typed as 200; a second fight gave her 2 wounds.
 */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { servedTable } from '../testing/editions.js';
import { temporaryFolder } from '../testing/folder.js';
import { serveHere } from '../testing/server.js';

test('a campaign of version 2 opens, and its past can be undone', async () => {
  const folder = temporaryFolder();
  cpSync('fixtures/campaign-2/asalto.db', join(folder, 'asalto.db'));
  const table = servedTable(await serveHere({ folder }));
  const [{ id, fights }] = await table.listCampaigns();
  const iria = async () => {
    const { wounds, weapons, counters } = (await table.readCampaign({ id })).file.party[0];
    return [wounds, weapons, counters.Credits];
  };
  expect(await iria()).toEqual([2, [{ id: 'gauss', spent: 1, spare: 0 }], 200]);
  await table.undoRest({ id });
  expect(await iria()).toEqual([5 + 2, [{ id: 'gauss', spent: 4 }], 200]);
  await table.undoReturn({ id, fight: fights[0].id });
  expect(await iria()).toEqual([2, [{ id: 'gauss' }], 200 - 50]);
});
