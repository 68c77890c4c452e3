import { button } from './support/forms.js';
import { decide, expect, test } from './support/index.js';

test('a replaced link shuts out another browser, and no tab of this one', async ({
  page,
  context,
  browser,
  server,
}) => {
  const combatants = ['a', 'b'].map((team) => ({ from: 'guard', team, control: 'person' }));
  const tab = await context.newPage();
  const id = await server.openFight(tab, { ruleset: '12plus', combatants });
  const intruder = await browser.newPage({ locale: 'en' });
  await intruder.goto(`${server.link}&fight=${id}`);
  await intruder.locator('section.now').waitFor();
  await page.goto(server.link);
  await button(page, 'Your link').click();
  await button(page, 'Replace my link').click();
  await expect(page.getByText('The link has been replaced')).toBeVisible();
  await expect(intruder.getByText('This link is not valid')).toBeVisible();
  await intruder.close();
  await expect(() => decide(tab, () => tab.locator('.suggestion .primary').click())).toPass({
    timeout: 30_000,
  });
  // Its address still has the old link.
  await page.reload();
  await expect(page.getByRole('link', { name: /^Continue/ })).toBeVisible();
});
