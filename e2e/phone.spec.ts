import { boarding, melee } from './support/crowded.js';
import { expect, expectAccessible, test } from './support/index.js';
import { atEachPhoneSize, brawl, expectInSight, openSeat, rule, SCREENS } from './support/screens.js';

// Spanish takes more room.
test.use({ ...SCREENS.phone, locale: 'es', viewport: { width: 390, height: 720 } });

const heroesOf = ({ combatants }) => combatants.flatMap(({ id }) => id ?? []);

/** The first three options are wholly in sight, each with its distance. */
async function expectTargets(page) {
  const first = page.locator('.options > li:nth-child(-n + 3) > .option');
  await expectInSight(first);
  await expect(first.locator('.distance')).toHaveCount(await first.count());
}

for (const encounter of [boarding, melee]) {
  test(`${encounter.name}: the map keeps 40% and three targets are in sight, turn after turn`, async ({
    page,
    server,
  }) => {
    const { id } = await server.api('POST', 'fights', encounter);
    await openSeat(page, server, id, heroesOf(encounter));
    const panel = page.locator('[data-decision]');
    let threatened = 0;
    for (let turn = 0; turn < (encounter === boarding ? 14 : 5); turn++) {
      const { decision } = await server.api('GET', `fights/${id}`);
      const shown = await panel.getAttribute('data-decision');
      expect((await page.locator('.map').boundingBox()).height).toBeGreaterThanOrEqual(0.4 * 720);
      await expectInSight(page.locator('.reasons, .intents summary, .actions .more'));
      if (decision.kind === 'order') await expectTargets(page);
      const labels = await page.locator('button:visible').allInnerTexts();
      expect(labels.filter((label, index) => label && labels.indexOf(label) !== index)).toEqual([]);
      if ((await page.locator('summary.threat').isVisible()) && threatened++ === 0) {
        await expectAccessible(page);
        await atEachPhoneSize(page, () => expectTargets(page));
      }
      await server.api('POST', `fights/${id}/commands`, { type: 'accept', decision: decision.id });
      await expect(page.locator(`[data-decision="${shown}"]`)).toHaveCount(0);
    }
    expect(threatened > 0 || encounter === melee).toBe(true);
  });
}

test('three targets are in sight under a row of abilities', async ({ page, server }) => {
  const fight = brawl({ abilities: ['field-medkit'] }, { control: 'tactic', tactic: 'passive' });
  fight.combatants.push({ ...fight.combatants[1], name: 'Troll', at: [0, 1] });
  const { id } = await server.api('POST', 'fights', fight);
  await openSeat(page, server, id, ['ana']);
  await expect(page.locator('.abilities')).toHaveText('Botiquín de campaña ×3');
  await expectTargets(page);
});

test('the map keeps its size while waiting, and being felled is unmistakable', async ({ page, server }) => {
  const { id } = await server.api('POST', 'fights', brawl({ actions: 1 }));
  await openSeat(page, server, id, ['ana']);
  const choosing = await page.locator('.map').boundingBox();
  await page.locator('.option', { hasText: 'Orc' }).tap();
  await expect(page.locator('.own-standing')).toContainText(/Has declarado: Atacar.*Orc/);
  expect(await page.locator('.map').boundingBox()).toEqual(choosing);

  await rule(server, id, { do: 'damage', targets: ['ana'], amount: 99 });
  await expect(page.locator('.sidelined.down')).toContainText('Fuera de combate');
  await expectInSight(page.locator('header.down, .sidelined'));
  await expectAccessible(page);
});

test('a question that has just come takes no tap, however long ago the last one was', async ({
  page,
  server,
}) => {
  const { id } = await server.api('POST', 'fights', brawl({}, { control: 'tactic', tactic: 'passive' }));
  await openSeat(page, server, id, ['ana']);
  await expectInSight(page.locator('.option'));
  // Judged in the page, at the moment when the next question is drawn.
  const isExposed = page.locator('.phone').evaluate(
    (phone) =>
      new Promise((resolve) => {
        const before = phone.querySelector('.option');
        new MutationObserver(() => {
          const option = phone.querySelector('.option');
          if (option && option !== before) resolve(getComputedStyle(option).pointerEvents !== 'none');
        }).observe(phone, { childList: true, subtree: true });
      }),
  );
  await page.locator('.option').first().tap();
  expect(await isExposed).toBe(false);
});
