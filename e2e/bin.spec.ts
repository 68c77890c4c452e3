import { button } from './support/forms.js';
import { expect, expectAccessible, test } from './support/index.js';

const SCENE = {
  ruleset: '12plus',
  name: 'Ford',
  combatants: [
    { from: 'guard', team: 'a', control: 'person' },
    { from: 'orc', team: 'b' },
  ],
};

test('what is deleted waits in the bin, across a reload, until that is emptied', { tag: '@both' }, async ({
  page,
  server,
}) => {
  await server.api('POST', 'encounters', SCENE);
  await server.api('POST', 'fights', { ...SCENE, name: 'Bridge' });
  await page.goto(server.link);
  for (const name of ['Ford', 'Bridge']) {
    await button(page, `Delete: ${name}`).click();
    await expect(button(page, `Delete: ${name}`)).toHaveCount(0);
  }
  await page.reload();
  await page.getByRole('link', { name: 'Bin' }).click();
  const names = page.getByRole('listitem').getByRole('heading');
  await expect(names).toHaveText(['Bridge', 'Ford']);
  await expectAccessible(page);
  await button(page, 'Restore: Ford').click();
  await expect(names).toHaveText(['Bridge']);
  await button(page, 'Empty the bin').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete for good' }).click();
  await expect(page.getByText('You deleted 1 item and 0 pictures for good.')).toBeVisible();
  await expect(names).toHaveCount(0);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(button(page, 'Delete: Ford')).toBeVisible();
});
