import { button, edit, field, unfold } from './support/forms.js';
import { expect, expectAccessible, test } from './support/index.js';

const AMBUSH = {
  ruleset: 'espacio-salvaje',
  name: 'Ambush',
  combatants: [
    { name: 'Iria', from: 'corsair', team: 'Crew', control: 'person', at: [0, 0] },
    { name: 'Guard', from: 'raider', team: 'Gang', tactic: 'passive', at: [8, 6] },
    { name: 'Latecomer', from: 'raider', team: 'Gang', tactic: 'passive', at: [20, -4] },
  ],
};

test('a scene set in the editor shows at the table, and a phone sees only its own part', async ({
  page,
  context,
  server,
}) => {
  await edit(page, server, AMBUSH);
  await page
    .getByRole('button', { name: /^Latecomer/ })
    .first()
    .click();
  await unfold(page, 'Arrives');
  await field(page, 'Arrives in round').fill('2');
  await page.getByText('Objectives', { exact: true }).click();
  await button(page, 'Reach a place').click();
  await button(page, 'Survive').click();
  await page.locator('.objective-form').last().getByLabel('Team').selectOption('Gang');
  await expect(page.locator('.editor-map .goal')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Play').click();

  await expect(page.locator('.roster .objective')).toHaveText([/Get everyone within 2 m/, /end of round 3/]);
  await expect(page.locator('.member', { hasText: 'Latecomer' })).toContainText('Arrives in round 2');
  const { token } = await server.api('POST', `fights/${page.url().split('/').at(-1)}/seats`, {
    combatants: ['iria'],
  });
  const phone = await context.newPage();
  await phone.setViewportSize({ width: 390, height: 780 });
  await phone.goto(`${server.origin}/#seat=${token}`);
  await expect(phone.locator('.objective')).toHaveText(/Get everyone within 2 m/);
  await expect(phone.locator('.goal')).toBeVisible();
  await expect(phone.locator('body')).not.toContainText('Latecomer');
});
