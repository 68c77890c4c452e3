import { expect, expectAccessible, test } from './support/index.js';
import { brawl, expectInSight, openSeat, rule, SCREENS } from './support/screens.js';

test.use(SCREENS.phone);

const potion = { name: 'Potion', heals: '2d6', uses: 2 };

test('a potion takes two taps, for oneself or for a fallen friend', async ({ page, server }) => {
  const fight = brawl({ wounds: 20, abilities: [potion] }, { control: 'tactic', tactic: 'passive' });
  fight.combatants.push({ ...fight.combatants[1], name: 'Bruno', team: 'Heroes', at: [0, 1] });
  const { id } = await server.api('POST', 'fights', fight);
  await openSeat(page, server, id, ['ana']);
  const chip = page.getByRole('button', { name: 'Use Potion', exact: true });

  await expectInSight(chip);
  await expect(chip).toHaveAttribute('aria-pressed', 'false');
  await chip.tap();
  const self = page.locator('.option', { hasText: 'Ana (self)' });
  await expect(self).toContainText('heals 7 on average');
  await expectAccessible(page);
  await self.tap();

  await expect(chip).toHaveText('Potion ×1');
  await rule(server, id, { do: 'damage', targets: ['bruno'], amount: 99 });
  await chip.tap();
  await page.locator('.option', { hasText: 'Bruno' }).tap();
  await expect(chip).toHaveCount(0);
  const { combatants } = await server.api('GET', `fights/${id}`).then(({ state }) => state);
  expect(combatants.find((one) => one.id === 'bruno').out).toBeNull();
});
