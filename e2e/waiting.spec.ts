import { expect, expectAccessible, test } from './support/index.js';
import { brawl, openSeat, SCREENS } from './support/screens.js';

test('a limit set at the table counts down on a phone whose clock is wrong', async ({
  page,
  server,
  browser,
}) => {
  const id = await server.openFight(page, brawl());
  const phone = await (await browser.newContext({ ...SCREENS.phone, locale: 'en' })).newPage();
  await phone.clock.setSystemTime(new Date('2001-01-01'));
  await openSeat(phone, server, id, ['ana']);
  await page.getByRole('button', { name: 'Time limit' }).click();
  await page.getByRole('button', { name: '5 min' }).click();
  for (const screen of [page, phone]) await expect(screen.getByRole('timer')).toHaveText(/^4:[345]\d$/);
  await expectAccessible(phone);
  await phone.context().close();
});
