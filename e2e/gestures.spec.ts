import { betweenTaps, doubleClick, doubleTap } from './support/gestures.js';
import { expect, test } from './support/index.js';
import { brawl, SCREENS } from './support/screens.js';
import { tableOf } from './support/table.js';

test('a double click answers one question, and a token leaves the shortcuts alone', async ({
  page,
  server,
}) => {
  const id = await server.openFight(page, brawl());
  const { now, dialog } = tableOf(page);
  const look = () => server.api('GET', `fights/${id}`);
  const first = (await look()).decision.id;

  await doubleClick(now.locator('.suggestion .primary'));
  await expect(now).not.toHaveAttribute('data-decision', `${first}`);
  await page.keyboard.press('z');
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toBeDisabled();

  await page.locator('.token', { hasText: 'Ogre' }).click();
  await expect(now.locator('.option.lead')).toContainText('Ogre');
  await page.locator('.token.aimed').click();
  await expect(dialog).toContainText('Ogre');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowRight');
  await expect(now.getByRole('button', { name: 'Move', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  expect((await look()).state.combatants[2].x).toBe(-1);
});

test.describe('on a tablet', () => {
  test.use(SCREENS.sideways);

  test('a double tap is one roll, which shows at once, and a tap on a token only opens its sheet', async ({
    page,
    server,
  }) => {
    const id = await server.openFight(page, brawl({ dice: 'real' }, { dice: 'real' }));
    const { now, dialog, button } = tableOf(page);
    await now.locator('.option', { hasText: 'Orc' }).tap();
    await betweenTaps(page);
    await doubleTap(button('12'));
    await expect(now.locator('.held-rolls')).toHaveText('12Ana: attack (3d6)');
    await betweenTaps(page);
    expect((await server.api('GET', `fights/${id}`)).decision).toMatchObject({
      by: 'orc',
      purpose: 'defense',
    });

    await page.locator('.token', { hasText: 'Ana' }).tap();
    await betweenTaps(page);
    await expect(dialog.getByRole('heading', { level: 2 })).toHaveText('Ana');
    await expect(dialog.getByRole('alert')).toHaveCount(0);
  });
});
