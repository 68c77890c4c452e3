import { betweenTaps } from './support/gestures.js';
import { decide, expect, test } from './support/index.js';
import { openSeat, rule, SCREENS } from './support/screens.js';
import { tableOf } from './support/table.js';

const at = (...numbers) => numbers.flatMap((x, index) => (index % 2 ? [] : [[x, numbers[index + 1]]]));

/** A wall with a door in it parts Ana from an orc, who is behind crates. */
const CELLAR = {
  ruleset: '12plus',
  seed: 1,
  map: {
    size: [24, 12],
    walls: [at(12, 0, 12, 5), at(12, 7, 12, 12)],
    doors: [{ id: 'hatch', line: at(12, 5, 12, 7) }],
    cover: [at(19, 4, 19, 8)],
    fog: true,
  },
  combatants: [
    { id: 'ana', name: 'Ana', from: 'archer', team: 'Heroes', control: 'person', reflexes: 30, at: [11, 6] },
    { id: 'orc', name: 'Orc', from: 'orc', team: 'Horde', control: 'person', at: [20, 6] },
  ],
};

test('the game master works doors, sees cover, drafts a way and measures', async ({ page, server }) => {
  await server.openFight(page, CELLAR);
  const { now, button } = tableOf(page);
  const door = page.locator('.door-handle');
  await expect(page.locator('.token .screened')).toHaveCount(1);
  await door.click({ button: 'right' });
  await expect(door).toHaveText('Door "hatch": locked');
  await betweenTaps(page);
  await door.click();
  await expect(page.locator('.token .cover')).toHaveCount(1);
  await page.locator('.token', { hasText: 'Orc' }).click();
  await now
    .locator('.actions')
    .getByRole('button', { name: /^Attack \(.*bow\)/ })
    .click();
  await expect(now.locator('.option.lead')).toContainText('behind cover (+2)');

  await page.locator('.token', { hasText: 'Ana' }).focus();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(page.locator('.way .plate')).toHaveText('3 m');

  await button('Measure').click();
  for (const name of ['Ana', 'Orc']) await page.locator('.token', { hasText: name }).press('Enter');
  await expect(page.locator('.ruler .plate')).toHaveText('9 m');
});

test.describe('on a phone', () => {
  test.use(SCREENS.phone);

  test('a tap opens a door, and the fog shows who was behind it', async ({ page, server }) => {
    const { id } = await server.api('POST', 'fights', CELLAR);
    await openSeat(page, server, id, ['ana']);
    await expect(page.locator('.fog .veil')).toBeVisible();
    await expect(page.locator('.token')).toHaveCount(1);
    await page.getByRole('button', { name: 'Enlarge the map' }).tap();
    await betweenTaps(page);
    await decide(page, () => page.locator('.door-handle').tap());
    await expect(page.locator('.token', { hasText: 'Orc' })).toHaveCount(1);
  });

  test('the fog closes over a doorway when a door is drawn in it', async ({ page, server }) => {
    const { id } = await server.api('POST', 'fights', { ...CELLAR, map: { ...CELLAR.map, doors: [] } });
    await openSeat(page, server, id, ['ana']);
    const seesPastDoorway = () =>
      page.locator('.in-sight > path').evaluate((ground) => ground.isPointInFill(new DOMPoint(15, 6)));
    expect(await seesPastDoorway()).toBe(true);
    await rule(server, id, { do: 'map', map: CELLAR.map });
    await expect.poll(seesPastDoorway).toBe(false);
  });
});
