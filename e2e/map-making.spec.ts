import { hashOf, png, vtt } from '../src/testing/pictures.js';
import { downloaded } from './support/files.js';
import { button, edit, field, goHome, SKIRMISH, upload } from './support/forms.js';
import { expect, expectAccessible, test } from './support/index.js';
import { rule } from './support/screens.js';
import { tableOf } from './support/table.js';

const line = (...numbers) => numbers.flatMap((x, index) => (index % 2 ? [] : [[x, numbers[index + 1]]]));
const tool = (page, name) => button(page.locator('.drawing-tools'), name).click();

/** Where a point in metres is on the screen. */
async function pixelAt(page, [x, y]) {
  const land = page.locator('.map-editor .land');
  await land.scrollIntoViewIfNeeded();
  const box = await land.boundingBox();
  const scale = box.width / Number(await land.getAttribute('width'));
  return [box.x + x * scale, box.y + box.height - y * scale];
}

async function drag(page, from, to) {
  await page.mouse.move(...(await pixelAt(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelAt(page, to)), { steps: 3 });
  await page.mouse.up();
}

const click = async (page, point) => page.mouse.click(...(await pixelAt(page, point)));

async function editMap(page, server) {
  const stored = await edit(page, server, SKIRMISH);
  await button(page, 'Map').click();
  await page.locator('.map-start').waitFor();
  return { stored, map: () => expect.poll(async () => (await stored()).map) };
}

test('a map is drawn by mouse and keyboard, and redrawn in mid-fight', async ({ page, server }) => {
  const { map } = await editMap(page, server);
  await button(page, 'Draw one').click();
  await drag(page, [3, 3], [12, 15]);
  await tool(page, 'Door');
  await click(page, [12, 6]);
  await tool(page, 'Label');
  await click(page, [6, 13]);
  await page.keyboard.type('Vault');
  await page.keyboard.press('Enter');
  await tool(page, 'Select');
  await drag(page, [6, 13], [8, 13]);
  await click(page, [12, 6]);
  await button(page, 'Locked').click();
  await map().toMatchObject({
    walls: [line(12, 6.75, 12, 15, 3, 15, 3, 3, 12, 3, 12, 5.25)],
    doors: [{ line: line(12, 5.25, 12, 6.75), locked: true }],
    labels: [{ text: 'Vault', at: [8, 13] }],
  });
  await expectAccessible(page);
  await drag(page, [12, 6], [12.2, 9]);
  await map().toMatchObject({ walls: [line(12, 9.75, 12, 15, 3, 15, 3, 3, 12, 3, 12, 8.25)] });

  // The cross starts in the middle, and a step is half a metre.
  await page.mouse.move(0, 0);
  await page.getByRole('application').focus();
  for (const key of ['6', 'Enter', 'Shift+ArrowUp', 'ArrowRight', 'Enter', 'Enter'])
    await page.keyboard.press(key);
  await map().toMatchObject({ cover: [line(15, 10, 15.5, 12.5)] });
  for (const key of ['1', 'Enter', 'Delete']) await page.keyboard.press(key);
  await map().not.toHaveProperty('cover');
  await page.keyboard.press('Control+z');
  await map().toHaveProperty('cover');

  await button(page, 'Play').click();
  await tableOf(page).more('Redraw the map');
  await tool(page, 'Raised');
  await drag(page, [20, 14], [26, 18]);
  await field(page, 'Height (m)').fill('4,5');
  await button(page, 'Ship').click();
  await button(page, 'Apply').click();
  await expect(page.locator('main .terrain.ship')).toContainText('4.5 m');
  await button(page, 'Undo').click();
  await expect(page.locator('main .terrain .raised')).toHaveCount(0);
});

test('a VTT file and a portrait come in, travel in a download and reach the players @both', async ({
  page,
  server,
}) => {
  const picture = png(300, 150);
  const { stored, map } = await editMap(page, server);
  await upload(page, 'hall.dd2vtt', vtt(picture));
  await button(page, 'The open doors are windows (1)').click();
  await map().toMatchObject({ size: [30, 15], image: hashOf(picture), windows: [line(15, 9, 15, 6)] });
  await upload(page, 'cut.dd2vtt', vtt(picture).slice(0, -20));
  await expect(page.getByRole('alert')).toContainText(/cut\.dd2vtt.*incomplete/);
  await expect(page.locator('.terrain image')).toBeVisible();

  await button(page, 'Sheet').click();
  await page
    .getByRole('button', { name: /^Picture/ })
    .first()
    .click();
  await upload(page, 'ana.png', png(600, 900));
  await expect(page.locator('.field.look img')).toHaveJSProperty('naturalHeight', 512);
  await expect.poll(async () => (await stored()).combatants[0].portrait).toBeDefined();

  await button(page, 'Download').click();
  const yaml = await downloaded(page, button(page, 'Encounter (YAML)'));
  expect(yaml.includes(picture.toString('base64'))).toBe(true);
  await page.keyboard.press('Escape');
  await goHome(page);
  await expect(page.locator('.thumbnail .terrain image')).toBeVisible();
  // With a picture of over 2 MB in its place, which can only come from the file.
  const other = png(2100, 1050, 0);
  await upload(
    page,
    'hall.yaml',
    yaml
      .replaceAll(hashOf(picture), hashOf(other))
      .replace(picture.toString('base64'), other.toString('base64')),
  );
  await button(page, 'Play').click();
  await expect(page.locator('.terrain image')).toBeVisible();
  const { token } = await server.api('POST', `fights/${page.url().split('/').at(-1)}/seats`, {
    combatants: [],
  });
  const phone = await page.context().newPage();
  await phone.setViewportSize({ width: 390, height: 800 });
  const widthSent = async () => {
    await phone.goto('about:blank');
    await phone.goto(`${server.origin}/#screen=${token}`);
    return phone.locator('.terrain image').evaluate(async ({ href }) => {
      const image = Object.assign(new Image(), { src: href.baseVal });
      return image.decode().then(() => image.naturalWidth);
    });
  };
  await expect.poll(widthSent).toBe(2048);
});

test("a map's goals keep their place on it when it is scaled", async ({ page, server }) => {
  const stored = await edit(page, server, {
    ...SKIRMISH,
    map: { size: [30, 20] },
    objectives: [{ team: 'Riders', reach: [25, 5], within: 3 }],
    combatants: SKIRMISH.combatants.map((each, index) => ({ ...each, at: [4, 4 + 2 * index] })),
  });
  await button(page, 'Map').click();
  await tool(page, 'Scale');
  await drag(page, [10, 10], [20, 10]);
  await field(page, 'How many metres is it?').fill('20');
  await page.keyboard.press('Enter');
  const near = (...metres) => metres.map((each) => expect.closeTo(each, 0));
  await expect.poll(stored).toMatchObject({
    objectives: [{ reach: near(50, 10), within: 3 }],
    combatants: [{ at: near(8, 8) }, { at: near(8, 12) }],
  });
});

test('a large map is redrawn and scaled from Overrule, while a door opens @both', async ({
  page,
  server,
}) => {
  const thicket = Array.from({ length: 4900 }, (_, at) => {
    const [x, y] = [30.125 + (at % 70) * 0.375, 1.125 + Math.floor(at / 70) * 0.5];
    return line(x, y, x + 0.125, y + 0.125);
  });
  const id = await server.openFight(page, {
    ...SKIRMISH,
    map: { size: [60, 40], walls: thicket, doors: [{ id: 'hatch', line: line(20, 4, 20, 8) }] },
    combatants: SKIRMISH.combatants.map((each, index) => ({
      ...each,
      control: 'person',
      at: [4, 4 + 2 * index],
    })),
  });
  await tableOf(page).ruling('Redraw the map');
  for (const width of ['90', '120']) {
    await tool(page, 'Scale');
    await drag(page, [0.5, 20], [Number(width) - 30.5, 20]);
    await field(page, 'How many metres is it?').fill(
      `${(Number(width) * (Number(width) - 31)) / (Number(width) - 30)}`,
    );
    await page.keyboard.press('Enter');
  }
  await rule(server, id, { do: 'door', door: 'hatch', open: true });
  await tool(page, 'Cover');
  for (const point of line(10, 30, 20, 30)) await click(page, point);
  await button(page, 'Apply').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const near = (metres) => expect.closeTo(metres, -0.5);
  expect((await server.api('GET', `fights/${id}`)).state).toMatchObject({
    map: {
      size: [near(120), near(80)],
      cover: [line(10, 30, 20, 30)],
      doors: [{ open: true }],
      walls: { length: 4900 },
    },
    combatants: [{ x: near(8) }, { y: near(12) }],
  });
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a picture gets its scale from a known length, and a wall from taps', async ({ page, server }) => {
    const { map } = await editMap(page, server);
    const tap = async (point) => page.touchscreen.tap(...(await pixelAt(page, point)));
    await upload(page, 'yard.png', png(400, 200));
    // Half of its width is said to be 10 m.
    await tap([10, 5]);
    await tap([30, 5]);
    await field(page, 'How many metres is it?').fill('10');
    await button(page, 'Set the scale').tap();
    await map().toMatchObject({ size: [expect.closeTo(20, 0), expect.closeTo(10, 0)] });
    await tool(page, 'Wall');
    for (const point of line(2, 2, 10, 2, 10, 8)) await tap(point);
    await button(page, 'Finish').tap();
    await map().toMatchObject({ walls: [line(2, 2, 10, 2, 10, 8)] });
    await tool(page, 'Cover');
    for (const point of line(14, 2, 14, 8)) await tap(point);
    await button(page, 'Sheet').tap();
    await map().toMatchObject({ cover: [line(14, 2, 14, 8)] });
  });
});
