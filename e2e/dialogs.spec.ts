import { button, edit, field, SKIRMISH } from './support/forms.js';
import { expect, test } from './support/index.js';
import { brawl } from './support/screens.js';

test('a shortcut pressed just after Escape opens its dialog', async ({ page, server }) => {
  await server.openFight(page, await server.example('joust'));
  const dialog = page.getByRole('dialog');
  // Once before, so that its code has loaded and it opens without a pause.
  for (const key of ['r', 'Escape']) {
    await page.keyboard.press(key);
    await expect(dialog.getByRole('searchbox')).toHaveCount(key === 'r' ? 1 : 0);
  }
  await expect(page.locator('dialog')).toHaveCount(0);
  await page.keyboard.press('?');
  await expect(dialog.locator('table').first()).toBeVisible();

  // The quickest of hands: the key lands once the dialog has gone, and before the browser's `close` event.
  await page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      if (document.querySelector('dialog[open]')) return;
      watcher.disconnect();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'r', bubbles: true }));
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  });
  await page.keyboard.press('Escape');
  await expect(dialog.getByRole('searchbox')).toBeVisible();
});

/** The server hears of no write until what this returns is called. */
async function holdWrites(page) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/api/**', async (route) => {
    if (route.request().method() !== 'GET') await released;
    await route.continue();
  });
  return release;
}

test('what is typed just after Done is kept, while the sheet is still being saved', async ({
  page,
  server,
}) => {
  await page.goto(server.link);
  await page.getByRole('link', { name: 'Library' }).click();
  await button(page, 'Sistema 12Plus sheet').click();
  await field(page, 'Name').waitFor();
  const release = await holdWrites(page);
  await field(page, 'Name').fill('Dragón');
  await button(page, 'Done').click();
  await page.getByRole('searchbox').fill('dragon');
  release();
  await expect(page.getByRole('searchbox')).toHaveValue('dragon');
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Dragón']);
});

test('so is what is typed just after answering a question', async ({ page, server }) => {
  await server.api('POST', 'library', { ruleset: '12plus', combatant: { name: 'Ana', from: 'orc' } });
  await edit(page, server, SKIRMISH);
  await page.getByRole('button', { name: /^Ana/ }).first().click();
  await button(page, 'Keep in the library').click();
  const release = await holdWrites(page);
  await button(page, 'Keep another').click();
  await page.getByLabel('Name of the encounter').fill('Ambush');
  release();
  await expect(page.getByLabel('Name of the encounter')).toHaveValue('Ambush');
  await expect.poll(() => server.api('GET', 'library')).toHaveLength(2);
});

test('a closed dialog gives the focus back, unless it has gone elsewhere since', async ({ page, server }) => {
  await server.openFight(page, brawl());
  const dialog = page.getByRole('dialog');
  const opener = button(page, 'Overrule');
  const hurtOrc = async () => {
    await opener.press('Enter');
    await dialog.getByRole('button', { name: 'Damage' }).first().click();
    await dialog.getByLabel('Orc').check();
    await dialog.getByLabel('Amount').fill('1');
    await button(dialog, 'Apply').click();
  };
  await hurtOrc();
  await expect(opener).toBeFocused();

  // The quickest of hands again: in another box as soon as the server's answer has closed the dialog.
  await page.evaluate(() => {
    const box = document.body.appendChild(Object.assign(document.createElement('input'), { id: 'box' }));
    new MutationObserver((changes) => {
      if (changes.some(({ removedNodes }) => removedNodes[0]?.nodeName === 'DIALOG')) box.focus();
    }).observe(document.body, { subtree: true, childList: true });
  });
  await hurtOrc();
  await dialog.waitFor({ state: 'detached' });
  await page.keyboard.type('abc');
  await expect(page.locator('#box')).toHaveValue('abc');
});
