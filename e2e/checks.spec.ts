import { expect, expectAccessible, test } from './support/index.js';
import { brawl, expectInSight, openSeat, SCREENS } from './support/screens.js';
import { tableOf } from './support/table.js';

test('a player rolls real dice for a check that is asked for', async ({ browser, page, server }) => {
  const { id } = await server.api('POST', 'fights', brawl({ skills: { Trepar: 5 }, dice: 'real' }));
  const phone = await (await browser.newContext({ ...SCREENS.phone, locale: 'en' })).newPage();
  await openSeat(phone, server, id, ['ana']);
  await page.goto(`${server.origin}/#token=${server.token}&fight=${id}`);

  const { button, dialog } = tableOf(page);
  await button('Checks and dice').click();
  await dialog.getByRole('button', { name: 'Trepar' }).click();
  await dialog.getByLabel('Difficulty', { exact: true }).fill('16');
  await expectAccessible(page);
  await button('Ask for the check').click();

  // 11 or more on 3d6.
  const prompt = phone.locator('.check-prompt');
  await expect(prompt).toContainText('Trepar, difficulty 163d6+5 · 50%');
  await expectInSight(prompt);
  await expectAccessible(phone);
  await prompt.getByRole('button', { name: 'Roll' }).click();
  await phone.getByRole('dialog').getByRole('button', { name: '11', exact: true }).click();
  await expect(prompt).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Check asked for' })).toContainText('16 Success');
});
