import { betweenTaps } from './support/gestures.js';
import { expect, test } from './support/index.js';
import { brawl, crowd, expectInSight, openSeat, rule, SCREENS } from './support/screens.js';

for (const size of ['upright', 'sideways', 'laptop']) {
  test.describe(size, () => {
    test.use(SCREENS[size]);

    test('the bar, a ribbon of nine and the choices are in sight', async ({ page, server }) => {
      await server.openFight(page, crowd('12plus', 9));
      await expectInSight(page.locator('.table-bar button:visible, .ribbon button, .actions button'));
      await expectInSight(page.locator('.option').first());

      await server.openFight(page, brawl({ dice: 'real' }));
      await page.locator('.option', { hasText: 'Orc' }).click();
      await expectInSight(page.locator('.totals button'));
      await expectInSight(page.locator('.map'));
    });
  });
}

test.describe('television', () => {
  test.use(SCREENS.television);

  for (const ruleset of ['espacio-salvaje', '12plus']) {
    test(`24 of ${ruleset} are in sight, with their conditions`, async ({ page, server }) => {
      const encounter = crowd(ruleset, 24);
      const { id } = await server.api('POST', 'fights', encounter);
      await rule(server, id, {
        do: 'condition',
        targets: encounter.combatants.map((one) => one.id),
        name: 'Cegado',
      });
      await openSeat(page, server, id, []);
      await expect(page.locator('.member', { hasText: 'Cegado' })).toHaveCount(24);
      await expectInSight(page.locator('.member'));
    });
  }
});

test.describe('phone', () => {
  test.use(SCREENS.phone);

  test('a player reaches every action, picks on the map and takes off, in an old browser', async ({
    page,
    server,
  }) => {
    await page.addInitScript(() => {
      for (const name of ['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with'])
        delete Array.prototype[name];
      for (const [owner, name] of [
        [Object, 'hasOwn'],
        [String.prototype, 'at'],
        [window, 'structuredClone'],
      ])
        delete owner[name];
    });
    const encounter = crowd('12plus', 4);
    Object.assign(encounter.combatants[0], { reflexes: 30, flySpeed: 20, counters: { Flechas: 12 } });
    Object.assign(encounter.combatants[3], {
      at: [-1.5, 0],
      mount: { groundSpeed: 10, power: 9, hp: 22, defense: 12 },
    });
    const { id } = await server.api('POST', 'fights', encounter);
    await rule(server, id, { do: 'damage', targets: ['c3'], aim: 'mount', amount: 19 });
    await openSeat(page, server, id, ['c0']);
    await expectInSight(page.locator('.actions button'));

    await page.locator('.token', { hasText: 'Saqueador 2' }).tap();
    await expect(page.locator('.option.lead')).toContainText('Saqueador 2');
    await expect(page.locator('.phone-map .member')).toContainText(/mount about to fall/i);
    await page.getByRole('button', { name: 'Sheet' }).tap();
    await expect(page.locator('.sheet')).toContainText('Flechas12');
    await page.getByRole('button', { name: 'Now' }).tap();
    await page.getByRole('button', { name: 'Move', exact: true }).tap();
    await betweenTaps(page);
    await page.getByRole('button', { name: 'To 20 m up' }).tap();
    await betweenTaps(page);
    await page.getByRole('button', { name: 'Move', exact: true }).tap();
    await betweenTaps(page);
    await page.locator('.option.lead').tap();
    await expect(page.locator('.token .height')).toHaveText('▲20 m');
  });

  test('a slow table is said to be waited for', async ({ page, server }) => {
    const held = [];
    await page.routeWebSocket(/socket/, (socket) => {
      const table = socket.connectToServer();
      socket.onMessage((message) => held.push(() => table.send(message)));
    });
    const { id } = await server.api('POST', 'fights', brawl());
    await openSeat(page, server, id, ['ana']);
    await page.locator('.option').first().tap();
    await expect(page.locator('.signal')).toContainText('Waiting for the table');
    for (const release of held) release();
    await expect(page.locator('.signal')).not.toContainText('Waiting');
  });
});
