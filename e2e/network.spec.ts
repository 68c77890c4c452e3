import { button } from './support/forms.js';
import { expect, expectAccessible, test } from './support/index.js';

test('one switch lets a phone in by the copied link, and shuts it out again', async ({
  page,
  context,
  server,
}) => {
  test.skip(process.platform === 'darwin', 'macOS has no 127.0.0.2, which stands in for the network');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await server.openFight(page, await server.example('boarding'));
  await button(page, 'Invite the players').click();
  const network = page.getByRole('switch', { name: 'Let in phones on this network' });
  await expect(network).not.toBeChecked();
  await network.check();
  await expect(page.locator('.invite')).not.toContainText('only on this computer');
  await button(page, 'Add a shared screen').click();
  await page.getByRole('button', { name: /^Copy .* link/ }).click();
  await button(page, 'Link copied').waitFor();
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.locator('.invitation a')).toHaveText(link.href);
  await expectAccessible(page);

  const phone = await context.newPage();
  link.hostname = '127.0.0.2';
  await phone.goto(link.href);
  await expect(phone.locator('.signal')).toContainText('Round 1');
  await network.uncheck();
  await expect(phone.locator('.signal')).toContainText('Offline');
  await expect(page.getByText('No connection')).toBeHidden();
});
