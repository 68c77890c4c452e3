import { hashOf, png } from '../src/testing/pictures.js';
import { melee } from './support/crowded.js';
import { betweenTaps } from './support/gestures.js';
import { decide, expect, expectAccessible, test } from './support/index.js';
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
  const { now, button, ruling, dialog, log } = tableOf(page);
  const door = page.locator('.door-handle');
  await expect(page.locator('.token .screened')).toHaveCount(1);
  await door.click({ button: 'right' });
  await expect(door).toHaveText('Open the door "hatch" (locked)');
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

  await ruling('Open, shut or lock a door');
  await page.locator('.door-handle').click();
  await dialog.getByRole('button', { name: 'Locked', exact: true }).click();
  await dialog.getByRole('button', { name: 'Apply' }).click();
  await expect(log).toContainText(/The door "hatch" is open[\s\S]*The door "hatch" is locked/);
});

test("the players' screen gets the picture in tiles, as far as has been seen @both", async ({
  page,
  server,
  context,
  edition,
}) => {
  const picture = png(480, 240);
  const image = hashOf(picture);
  const pictures = { [image]: picture.toString('base64') };
  const id = await server.openFight(page, {
    ...CELLAR,
    map: { ...CELLAR.map, size: [48, 12], image },
    players: ['Heroes'],
    pictures,
  });
  const opened = context.waitForEvent('page');
  if (edition === 'file') {
    await page.getByRole('button', { name: 'Invite the players' }).click();
    await page.getByRole('button', { name: "Open the players' screen" }).click();
  } else await openSeat(await context.newPage(), server, id, []);
  const screen = await opened;
  // A patch is 8 tiles of 1.5 m a side, and a tile goes with ground within half a metre of it.
  await expect(screen.locator('.terrain image')).toHaveCount(2);
  await rule(server, id, { do: 'door', door: 'hatch', open: true });
  await expect(screen.locator('.terrain image')).toHaveCount(4);
});

test.describe('on a phone', () => {
  test.use(SCREENS.phone);

  test('a tap opens a door, and the fog shows who was behind it', async ({ page, server }) => {
    // She stands in the way of its handle.
    const { id } = await server.api('POST', 'fights', CELLAR);
    await rule(server, id, { do: 'move', target: 'ana', to: [11.8, 6] });
    await openSeat(page, server, id, ['ana']);
    await expect(page.locator('.fog .veil')).toBeVisible();
    await expect(page.locator('.token')).toHaveCount(1);
    await page.getByRole('button', { name: 'Enlarge the map' }).tap();
    await betweenTaps(page);
    await decide(page, () => page.locator('.door-handle').tap());
    await expect(page.locator('.token', { hasText: 'Orc' })).toHaveCount(1);
  });

  test('a melee can be tapped, from above and from the side, and the view is followed until it is moved', async ({
    page,
    server,
  }) => {
    const combatants = melee.combatants.map((each) => ({ ...each, control: 'person' }));
    const { id } = await server.api('POST', 'fights', { ...melee, combatants });
    await openSeat(page, server, id, ['knight']);
    await expect(page.locator('.side-view .flyer')).toHaveCount(6);
    for (const each of await page
      .locator('.flyer .rim, .token:is([data-id="knight"], [data-id="ogro"], [data-id="guard"]) .body')
      .all()) {
      const { x, y, width, height } = await each.boundingBox();
      expect(width).toBeGreaterThanOrEqual(24);
      const middle = [x + width / 2, y + height / 2];
      expect(
        await each.evaluate(
          (shape, [x, y]) => shape.closest('.token, .flyer').contains(document.elementFromPoint(x, y)),
          middle,
        ),
      ).toBe(true);
    }
    const pilot = page.locator('.token[data-id="pilot"]');
    await expect(pilot).toHaveClass(/away/);
    await page.getByRole('button', { name: 'Show everyone' }).tap();
    await expect(pilot).not.toHaveClass(/away/);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Follow the action' }).tap();
    await expect(pilot).toHaveClass(/away/);
  });

  test('a blast is aimed at a doorway with nobody in sight', async ({ page, server }) => {
    const [ana, orc] = CELLAR.combatants;
    const weapons = [
      { id: 'flask', name: 'Flask', kind: 'ranged', skill: 5, damage: 7, range: 20, blast: 3 },
    ];
    const { id } = await server.api('POST', 'fights', {
      ...CELLAR,
      map: { ...CELLAR.map, doors: [{ ...CELLAR.map.doors[0], open: true }] },
      combatants: [
        { ...ana, weapons, at: [5, 6] },
        { ...orc, at: [13, 8.5] },
      ],
    });
    await openSeat(page, server, id, ['ana']);
    await expect(page.locator('.token')).toHaveCount(1);
    await page.locator('.door-handle').waitFor();
    const { x, y, width, height } = await page.locator('.door-handle').boundingBox();
    await page.getByRole('button', { name: /\(Flask\)/ }).tap();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await decide(page, () => page.getByRole('button', { name: 'Throw it there' }).tap());
    const { events } = await server.api('GET', `fights/${id}`);
    expect(events.find(({ type }) => type === 'blast').at).toMatchObject({
      x: expect.closeTo(12, 0),
      y: expect.closeTo(6, 0),
    });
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
