import { png } from '../src/testing/pictures.js';
import { button, field } from './support/forms.js';
import { betweenTaps } from './support/gestures.js';
import { expect, expectAccessible } from './support/index.js';
import { test } from './support/relay.js';
import { openPhone, openRoom } from './support/room.js';

const body = { actions: 1, vac: 5, vdc: 5, hp: 30 };
const SAGA = {
  ruleset: 'espacio-salvaje',
  catalogue: {
    combatants: [
      { id: 'ranger', name: 'Ranger', ...body, weapons: ['bow'], known: true },
      { id: 'queen', name: 'Hive queen', ...body },
    ],
  },
  party: [{ id: 'iria', name: 'Iria', team: 'Heroes', ...body }],
  encounters: [{ combatants: [{ member: 'iria' }, { name: 'Orc', team: 'Horde', ...body }] }],
};

test('a player makes a hero on a phone and changes it, and the game master only approves @relay @both', async ({
  page,
  server,
  relay,
  browser,
  faults,
}) => {
  const { id } = await server.api('POST', 'campaigns', SAGA);
  await page.goto(server.link);
  await page.goto(`${page.url().split('#')[0]}#/campaign/${id}`);
  const phone = await openPhone(browser, await openRoom(page, server, [relay], relay.site), faults);
  const tap = (name) => betweenTaps(phone).then(() => phone.getByRole('button', { name }).tap());

  await tap('Make a character');
  await expect(phone.locator('.picks li')).toHaveCount(1);
  await tap('Ranger');
  await field(phone, 'Name').fill('Brais');
  await phone
    .locator('.own-face input[type=file]')
    .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: png(900, 700) });
  await phone.locator('.own-face img').waitFor();
  await phone.reload();
  await expect(field(phone, 'Name')).toHaveValue('Brais');
  await expectAccessible(phone);
  await tap('Ask to join');
  await button(page, 'Let in: Brais').click();
  await expect(page.locator('.party-member').last()).toContainText(/Brais.*30\/30/);
  await expect(phone.locator('.own-face img')).toBeVisible();

  await tap('Change the sheet');
  await field(phone.getByRole('dialog'), 'Hit points').fill('35');
  await tap('Propose it');
  await button(page, 'See').click();
  await expect(page.locator('.sheet-changes tbody')).toHaveText('Hit points3035');
  await button(page.getByRole('dialog'), 'Accept the changes: Brais').last().click();
  await expect(phone.locator('.between-fights')).toContainText(/35\/35.*accepted your changes/);
  await expectAccessible(phone);
  await phone.context().close();
});
