import { expect, expectAccessible, test } from './support/index.js';
import { brawl, openSeat, SCREENS } from './support/screens.js';

test('pointing and narration reach everyone, and leave a drafted move alone', async ({
  page,
  server,
  browser,
}) => {
  const held = [];
  await page.route(/Aim-.*js/, (route) => held.push(route));
  const fight = await server.openFight(page, brawl());
  const phone = await (await browser.newContext({ ...SCREENS.phone, locale: 'en' })).newPage();
  await openSeat(phone, server, fight, ['ana']);
  await phone.locator('.token[data-id="ana"]').focus();
  await phone.keyboard.press('ArrowUp');
  const drafted = phone.locator('.way .plate');
  await expect(drafted).toHaveText('1 m');

  const { x, y } = await phone.locator('.map').boundingBox();
  await phone.mouse.move(x + 40, y + 60);
  await phone.mouse.down();
  await expect(page.locator('.ping')).toContainText('Ana points at');
  await phone.mouse.up();

  // An Enter that comes before the sights have loaded does not play Ana's turn, which would drop her draft.
  await page.keyboard.press('x');
  await expect.poll(() => held.length).toBe(1);
  await page.keyboard.press('Enter');
  await held[0].continue();
  await expect(page.locator('.ping-aim')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(phone.locator('.ping', { hasText: 'The game master points at' })).toHaveCount(1);
  await expectAccessible(page);

  await page.getByRole('textbox', { name: /^Narrate/ }).fill('The <b>lights</b> go out');
  await page.keyboard.press('Enter');
  await expect(phone.getByText('The <b>lights</b> go out').first()).toBeVisible();
  await expect(drafted).toHaveText('1 m');
  await phone.context().close();
});
