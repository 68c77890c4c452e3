import { networkInterfaces } from 'node:os';
import { hashOf, png } from '../src/testing/pictures.js';
import { button } from './support/forms.js';
import { expect, expectAccessible, test } from './support/index.js';
import { join } from './support/room.js';
import { brawl, SCREENS } from './support/screens.js';

test('the same invitation serves on the local network, with no relay, until its switch is off', async ({
  page,
  context,
  browser,
  server,
}) => {
  test.skip(process.platform === 'darwin', 'macOS has no 127.0.0.2, which stands in for the network');
  const isOnNetwork = Object.values(networkInterfaces())
    .flat()
    .some(({ internal, family }) => !internal && family === 'IPv4');
  test.skip(!isOnNetwork, 'With no network there is no address to put in the link');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const [portrait, ground] = [png(40, 40), png(480, 240)];
  const fight = brawl({ portrait: hashOf(portrait) });
  await server.openFight(page, {
    ...fight,
    combatants: fight.combatants.map((each, index) => ({ ...each, at: [11 + index, 6] })),
    map: { size: [24, 12], image: hashOf(ground), fog: true },
    pictures: Object.fromEntries([portrait, ground].map((each) => [hashOf(each), each.toString('base64')])),
  });
  await server.api('PUT', 'room', { relays: [] });
  await button(page, 'Invite the players').click();
  await button(page, 'Open it on this network only').click();
  const network = page.getByRole('switch', { name: 'Let in phones on this network' });
  await expect(network).toBeChecked();
  await button(page, "Copy the table's link").click();
  await button(page, 'Link copied').waitFor();
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.locator('.invitation a')).toHaveText(link.href);
  await expectAccessible(page);

  const phone = await browser.newPage(SCREENS.phone);
  link.hostname = '127.0.0.2';
  await phone.goto(link.href);
  await join(page, phone, 'Ana');
  await expect(phone.locator('.terrain image')).toHaveCount(2);
  await expect(phone.locator('.token image')).toHaveCount(1);

  // After a reload it asks for one tile, to see that the map's picture is still the one that it has cached.
  const fetched = [];
  phone.on('request', (request) => request.url().includes('/api/pictures') && fetched.push(request.url()));
  await phone.reload();
  await expect(phone.locator('.terrain image')).toHaveCount(2);
  await expect(phone.locator('.token image')).toHaveCount(1);
  expect(fetched).toEqual([expect.stringMatching(/size=tiles:\d+$/)]);

  await network.uncheck();
  await expect(phone.locator('.signal')).toContainText('Offline');
  await expect(page.getByText('No connection')).toBeHidden();
  await phone.close();
});
