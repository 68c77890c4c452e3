import { expect, test } from './support/index.js';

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
