import { expect, expectAccessible, test } from './support/index.js';

const fighter = (name, team, initiative, attack) => ({
  name,
  team,
  control: 'person',
  tactic: 'aggressive',
  reflexes: 7,
  constitution: 1,
  power: 6,
  weapons: [{ id: 'club', damage: '10' }],
  script: { rolls: { initiative: [initiative], attack: [attack] } },
});

test('the story names a wasted turn, and a copy is played from there @both', async ({ page, server }) => {
  const combatants = [fighter('Ana', 'Heroes', 12, 12), fighter('Orc', 'Horde', 1, 12)];
  combatants[0].script.orders = [{ do: 'pass' }];
  combatants[1].script.orders = [{ do: 'attack', target: 'ana' }];
  await server.openFight(page, { ruleset: '12plus', name: 'The ford', combatants });
  await page.getByRole('link', { name: 'The story' }).click();

  const figures = page.locator('.story-curve figcaption');
  await page.getByRole('button', { name: /Orc attacks Ana.*is out of the fight/ }).press('Enter');
  await expect(figures).toContainText(/Heroes\s*0%/);
  await page.locator('.story-pointer').click({ position: { x: 0, y: 5 } });
  await expect(page.getByRole('slider')).toHaveValue('0');
  await expect(figures).toContainText(/Heroes\s*(4[6-9]|5[0-4])%/);

  await expect(page.locator('.story-mistake')).toContainText(/Ana.*Pass.*Better.*Orc/, { timeout: 30_000 });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Play from here' }).dblclick();
  await expect(page.getByRole('heading', { name: 'Ana, what do you do?' })).toBeVisible();
  await page.getByRole('link', { name: 'Asalto' }).click();
  await expect(page.getByRole('heading', { name: 'The ford (copy, from round 1)' })).toHaveCount(1);
  await expect(page.getByText('Won by Horde')).toBeVisible();
});
