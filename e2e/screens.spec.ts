import { boarding, melee } from './support/crowded.js';
import { betweenTaps } from './support/gestures.js';
import { expect, expectAccessible, test } from './support/index.js';
import { brawl, crowd, expectInSight, openSeat, rule, SCREENS } from './support/screens.js';

for (const size of ['upright', 'sideways', 'laptop']) {
  test.describe(size, () => {
    test.use(SCREENS[size]);

    test('the bar, the one who decides and the choices are in sight', async ({ page, server }) => {
      await server.openFight(page, crowd('12plus', 9));
      await expectInSight(page.locator('.table-bar button:visible, .member[aria-current], .actions button'));
      await expectInSight(page.locator('.option').first());

      await server.openFight(page, brawl({ dice: 'real' }));
      await page.locator('.option', { hasText: 'Orc' }).click();
      await expectInSight(page.locator('.totals button'));
      await expectInSight(page.locator('.map'));
    });
  });
}

/** Opens the fight with a person deciding for everyone, once their suggestions have taken it to that round. */
async function openAtRound(page, server, encounter, round) {
  const combatants = encounter.combatants.map((one) => ({ ...one, control: 'person' }));
  const { id } = await server.api('POST', 'fights', { ...encounter, combatants });
  for (;;) {
    const { state, decision } = await server.api('GET', `fights/${id}`);
    if (state.round >= round) break;
    await server.api('POST', `fights/${id}/commands`, { type: 'accept', decision: decision.id, group: true });
  }
  await page.goto(`${server.link}&fight=${id}`);
  await page.locator('.token').first().waitFor();
}

for (const encounter of [boarding, melee]) {
  test.describe(encounter.name, () => {
    // Spanish takes more room.
    test.use({ locale: 'es', viewport: { width: 1280, height: 800 } });

    test('a laptop shows everyone, with whole names, and gives the map 45%', async ({ page, server }) => {
      const rows = page.locator('.member:visible');
      await openAtRound(page, server, encounter, 1);
      await expect(rows).toHaveCount(13);
      await expectInSight(page.locator('.member, .member b, .map'));
      expect(new Set(await rows.locator('b').allInnerTexts()).size).toBe(13);
      const { width, height } = await page.locator('.map').boundingBox();
      expect((width * height) / (1280 * 800)).toBeGreaterThanOrEqual(0.45);

      await openAtRound(page, server, encounter, 2);
      await expect(page.locator('.fallen .member').first()).toBeHidden();
      await expectInSight(page.locator('.member:visible, .fallen > summary'));
      await expect(page.locator('.member[aria-current]')).toHaveCount(1);
      await expectAccessible(page);
    });

    test.describe(() => {
      test.use({ hasTouch: true });

      test("a tablet's log shows the last whole second or turn, with its sums", async ({ page, server }) => {
        await openAtRound(page, server, encounter, 2);
        // Everyone acts in second 12, so it is the longest.
        const heading = '[role="log"] > .heading:has(~ div .math)';
        const last = page.locator(heading).last();
        const lines = last.or(last.locator('xpath=following-sibling::div'));
        await expect(lines.locator('.math').first()).toContainText('=');
        for (const size of ['upright', 'sideways']) {
          await page.setViewportSize(SCREENS[size].viewport);
          await expectInSight(lines);
          await expectInSight(page.locator('.map, .member[aria-current]'));
        }
      });
    });
  });
}

test.describe('television', () => {
  test.use(SCREENS.television);

  for (const encounter of [boarding, melee]) {
    test(`${encounter.name}: the map has two thirds, and the rest can be read`, async ({ page, server }) => {
      const { id } = await server.api('POST', 'fights', encounter);
      const { decision } = await server.api('GET', `fights/${id}`);
      await server.api('POST', `fights/${id}/commands`, { type: 'accept', decision: decision.id });
      await openSeat(page, server, id, []);
      await page.getByRole('button', { name: 'Español' }).click();
      for (const [width, height] of [
        [1280, 720],
        [1920, 1080],
      ]) {
        await page.setViewportSize({ width, height });
        await expectInSight(page.locator('.member:visible, .signal, .latest p'));
        const map = await page.locator('.map').boundingBox();
        expect((map.width * map.height) / (width * height)).toBeGreaterThanOrEqual(2 / 3);
        const nameSize = () =>
          page
            .locator('.member b')
            .first()
            .evaluate((name) => Number.parseFloat(getComputedStyle(name).fontSize));
        await expect.poll(nameSize).toBeGreaterThanOrEqual(height / 50);
      }
      await expectAccessible(page);
    });
  }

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
    await page.locator('.actions .more').tap();
    await expectInSight(page.locator('.actions button'));
    await betweenTaps(page);

    await page.locator('.token', { hasText: 'Saqueador 2' }).locator('.halo').tap();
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
