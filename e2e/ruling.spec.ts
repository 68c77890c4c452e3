import { decide, expect, expectAccessible, test } from './support/index.js';
import { brawl, expectInSight, openSeat, rule } from './support/screens.js';
import { tableOf } from './support/table.js';

test('"Something else" stops for the game master, and no key goes on', async ({ page, context, server }) => {
  const id = await server.openFight(page, brawl());
  const phone = await context.newPage();
  await openSeat(phone, server, id, ['ana']);
  const { now, dialog, question, member, choose } = tableOf(page);
  await tableOf(page).pick('Something else');
  await now.getByRole('textbox').fill('a grenade');
  await choose('a grenade');
  await expect(question).toContainText('Ana tries: "a grenade"');
  await expect(phone.locator('.signal')).toContainText('The game master is deciding');
  await expectAccessible(page);
  for (const key of ['Enter', 'g', '1', '.']) await page.keyboard.press(key);

  await now.getByRole('button', { name: 'Damage' }).click();
  await dialog.getByLabel('Orc').check();
  await dialog.getByLabel('Ogre').check();
  await dialog.getByLabel('Amount').fill('7');
  await dialog.getByLabel('Reason').fill('shrapnel');
  await dialog.getByRole('button', { name: 'Apply' }).dblclick();
  await expect(member('Ogre')).toContainText('23/30');
  await expect(question).toContainText('Ana tries');
  await decide(page, () => now.getByRole('button', { name: 'Go on' }).click());
  await expect(member('Orc')).toContainText('23/30');
  await expect(phone).toHaveTitle(/Your move/);
});

test('a modifier moves the odds and is offered again, with the weapon last used', async ({
  page,
  server,
}) => {
  const weapons = [
    { id: 'sword', damage: '3d6' },
    { id: 'knife', damage: '1d4' },
  ];
  await server.openFight(page, brawl({ weapons }, { control: 'tactic', tactic: 'passive' }));
  const { now, button, choose, log } = tableOf(page);
  const orc = now.locator('.option', { hasText: 'Orc' });
  const knife = now.locator('.actions button', { hasText: 'knife' });
  await knife.click();
  // 3d6 beats 3d6 in 21162 of 46656 cases, and by 3 or more in 13035.
  await expect(orc).toContainText('45.4%');
  await button('−1 to this attack').dblclick();
  await expect(orc).toContainText('27.9%');
  await now.getByLabel('Why').fill('darkness');
  await choose('Orc');
  await expect(log).toContainText('darkness');
  await expect(knife).toHaveAttribute('aria-pressed', 'true');
  await expect(orc).toContainText('45.4%');
  await button('−2 darkness').click();
  await expect(orc).toContainText('27.9%');
});

test('forms change only what was typed @both', async ({ page, server }) => {
  const id = await server.openFight(page, brawl({}, { armor: { protection: 2, encumbrance: 0 } }));
  const { dialog, member, button, ruling } = tableOf(page);
  const state = async () => (await server.api('GET', `fights/${id}`)).state;
  await member('Orc').click();
  await dialog.getByLabel('Its protection (2)').uncheck();
  await dialog.getByLabel('Amount').fill('5');
  await button('Damage').click();
  await expect(member('Orc')).toContainText('25/30');
  await button('Sheet').click();
  await button('Change the sheet').click();
  await dialog.getByLabel('VAC').fill('9');
  await rule(server, id, { do: 'damage', targets: ['orc'], amount: 12 });
  await expect(member('Orc')).toContainText('15/30');
  await button('Apply').click();
  await expect(dialog).toHaveCount(0);
  expect((await state()).combatants[1]).toMatchObject({ hp: 15, sheet: { vac: 9 } });

  await ruling('Change a house rule');
  await expect(dialog.getByLabel(/reach/i)).toHaveValue('2');
  await dialog.getByLabel(/reach/i).fill('3');
  await button('Apply').click();
  await expect(dialog).toHaveCount(0);
  expect((await state()).rules).toMatchObject({ reach: 3, askMaster: true });
});

test('a row and a token have the likely rulings, and places are chosen on the map', async ({
  page,
  server,
}) => {
  const id = await server.openFight(page, brawl());
  const { dialog, member, button, ruling } = tableOf(page);
  const who = async (place) => (await server.api('GET', `fights/${id}`)).state.combatants[place];
  await member('Orc').click();
  await expectInSight(page.locator('.map, .menu button'));
  await button('Hide').click();
  await expect(member('Orc')).toContainText('Hidden');
  await member('Orc').click();
  await button('Reveal').click();
  await expect(member('Orc')).not.toContainText('Hidden');

  // With the keys: from Ana's place, 5 m north and 1 m east.
  await page.locator('.token', { hasText: 'Ana' }).press('Enter');
  await dialog.getByRole('button', { name: 'Move' }).click();
  await expectInSight(page.locator('.map'));
  for (const key of ['Shift+ArrowUp', 'ArrowRight']) await button('1 m north').press(key);
  await expectAccessible(page);
  await button('Apply').click();
  await expect.poll(() => who(0)).toMatchObject({ x: 1, y: 5 });

  await ruling('Add a combatant');
  await dialog
    .getByRole('button', { name: /Soldier/ })
    .first()
    .click();
  await page.locator('.map').click({ position: { x: 30, y: 30 } });
  await expect(dialog.getByPlaceholder('x', { exact: true })).toHaveCount(0);
  await button('Apply').click();
  await expect.poll(async () => (await who(3))?.x).toBeLessThan(-1);
});

test('with the server stopped the table says so, and recovers', async ({ page, server }) => {
  await server.openFight(page, brawl());
  const fetched = page.waitForResponse(/RulingDialog.*\.js$/);
  await page.locator('section.now').hover();
  // The table fetches this dialog ahead; importing it too waits for all that it needs.
  await page.evaluate(`import('${(await fetched).url()}').then(() => {})`);
  const { now, dialog, button, more } = tableOf(page);
  await server.kill();
  await expect(page.locator('.offline')).toBeVisible();
  await now.locator('.suggestion .primary').click();
  await expect(now.getByRole('alert')).toContainText('cannot be reached');
  await button('Overrule').click();
  await button('Damage').click();
  await expect(button('Apply')).toBeVisible();
  await page.keyboard.press('Escape');
  await server.start();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await server.kill();
  await more('Rules');
  await expect(dialog).toContainText('cannot be reached');
  await server.start();
  await expect(dialog).toHaveCount(0);
  await more('Rules');
  await expect(dialog).toContainText('E6');
});

test('a dialog that cannot be fetched leaves the table in sight', async ({ page, server }) => {
  await page.route(/RulingDialog/, (route) => route.abort());
  await server.openFight(page, brawl());
  const { now, button } = tableOf(page);
  await server.kill();
  await button('Overrule').click();
  await expect(page.getByText('cannot be reached')).toBeInViewport();
  await expect(now).toBeInViewport();
});
