import { button } from './support/forms.js';
import { expect, expectAccessible } from './support/index.js';
import { test } from './support/relay.js';
import { join, openPhone, openRoom } from './support/room.js';
import { brawl, rule } from './support/screens.js';

test('a shared story reaches a phone through a relay, and the diary with its picture @both', async ({
  page,
  browser,
  server,
  relay,
  faults,
}) => {
  const { ruleset, combatants } = brawl();
  const [{ at, ...ana }, ...horde] = combatants;
  const { id } = await server.api('POST', 'campaigns', {
    ruleset,
    party: [{ ...ana, id: 'ana' }],
    encounters: [{ name: 'The ford', combatants: [{ member: 'ana', at }, ...horde] }],
  });
  const { encounters } = await server.api('GET', `campaigns/${id}`);
  const { id: fight } = await server.api('POST', `campaigns/${id}/encounters/${encounters[0]}/fights`);
  await page.goto(`${server.link}&fight=${fight}`);
  const phone = await openPhone(browser, await openRoom(page, server, [relay], relay.site), faults);
  await join(page, phone, 'Ana');
  await rule(server, fight, { do: 'damage', targets: ['orc', 'ogre'], amount: 30 });
  await button(page, 'Share with the table').click();
  await expect(phone.locator('.recap')).toContainText('Orc and Ogre.');
  await button(phone, 'Sheet').tap();
  await expect(phone.locator('.diary')).toContainText('The ford');

  await server.api('POST', `campaigns/${id}/fights/${fight}/return`);
  await phone.reload();
  await phone.locator('.diary').getByRole('slider').press('ArrowRight');
  await expect(phone.locator('.replay-words')).toContainText('Orc takes 30 damage');
  await button(phone, 'Play').tap();
  await expect(phone.locator('.replay-words')).toContainText('Victory for Heroes');
  await expectAccessible(phone);

  await page.goto(`${server.origin}/#/campaign/${id}/diary`);
  const download = page.waitForEvent('download');
  await button(page, 'Download the picture').click();
  expect((await download).suggestedFilename()).toBe('the-ford.png');
  await expectAccessible(page);
  await button(page, 'Stop sharing').click();
  await expect(phone.locator('.diary')).toHaveCount(0);
  await phone.context().close();
});
