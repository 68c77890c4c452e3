import { button, edit, field, fill, goHome, group, pick, SKIRMISH, saved } from './support/forms.js';
import { doubleClick, doubleTap } from './support/gestures.js';
import { expect, test } from './support/index.js';

const undo = (page) => button(page, 'Undo the last change').last().click();
const members = (page) => page.locator('.member .clip');

test('every edit is undone in order, and redone @both', async ({ page, server }) => {
  const stored = await edit(page, server, SKIRMISH);
  const mount = group(page, 'Mount');
  const menu = mount.getByRole('combobox').first();
  await menu.selectOption('Custom');
  await fill(mount, { Name: 'Babieca', 'Hit points': 41 });
  await menu.focus();
  for (const key of ['ArrowUp', 'ArrowUp', 'End']) await page.keyboard.press(key);
  await expect(field(mount, 'Hit points')).toHaveValue('41');
  await menu.selectOption('warhorse');
  await button(page, 'Remove: Weapons 1').click();
  await button(page, 'Remove: Bo').click();

  await undo(page);
  await expect(members(page)).toHaveText(['Ana', 'Bo']);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(field(mount, 'Name')).toHaveValue('Babieca');
  await saved(page);
  expect((await stored()).combatants[0].weapons[0]).toMatchObject({ id: 'lance' });
  await page.keyboard.press('Control+Shift+z');
  await expect(menu).toHaveValue('warhorse');
});

test('a double click deletes or duplicates one, and deletions come back in order', async ({
  page,
  server,
}) => {
  for (const name of ['One', 'Two', 'Three']) await server.api('POST', 'encounters', { ...SKIRMISH, name });
  const names = async () => (await server.api('GET', 'encounters')).map(({ data }) => data.name).sort();
  await page.goto(server.link);
  await doubleClick(button(page, 'Delete: Three'));
  await expect(button(page, 'Delete: Three')).toHaveCount(0);
  await button(page, 'Delete: One').click();
  await expect.poll(names).toEqual(['Two']);
  await undo(page);
  await expect.poll(names).toEqual(['One', 'Two']);
  await undo(page);
  await button(page, 'Duplicate: Three').dblclick();
  await button(page, 'Duplicate').dblclick();
  await expect(members(page)).toHaveText(['Ana', 'Ana B', 'Bo']);
  expect(await names()).toEqual(['One', 'Three', 'Three (copy)', 'Two']);
});

test('a team with nobody in it outlasts a reload', async ({ page, server }) => {
  await edit(page, server, { ruleset: '12plus', combatants: [] });
  await fill(page, { 'Name of team 1': 'Crew', 'Name of team 2': 'Pirates' });
  await page.keyboard.press('Enter');
  await button(page, 'Add to Pirates').click();
  await pick(page, 'Orc');
  await saved(page);
  await page.reload();
  await expect(field(page, 'Name of team 1')).toHaveValue('Crew');
  await expect(page.getByRole('region', { name: 'Pirates' })).toContainText('Orc');
});

test('renaming a team is one step, objectives and all', async ({ page, server }) => {
  const stored = await edit(page, server, { ...SKIRMISH, objectives: [{ team: 'Riders', survive: 3 }] });
  const expectTeam = (team) =>
    expect.poll(stored).toMatchObject({ objectives: [{ team }], combatants: [{ team }, {}] });
  await field(page, 'Name of team 1').fill('Crew');
  await page.keyboard.press('Enter');
  await expectTeam('Crew');
  await undo(page);
  await expectTeam('Riders');
});

test('edits from two places are both kept, and Play uses them', async ({ page, server }) => {
  const stored = await edit(page, server, SKIRMISH);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await field(other, 'Power').first().fill('3');
  await expect(field(page, 'Power').first()).toHaveValue('3');
  await other.close();

  // From another device, of which this tab hears nothing.
  const [{ id }] = await server.api('GET', 'encounters');
  const rename = async (name) => server.api('PUT', `encounters/${id}`, { ...(await stored()), name });
  await rename('Theirs');
  await field(page, 'Reflexes').fill('2');
  await expect.poll(stored).toMatchObject({ name: 'Theirs', combatants: [{ power: 3, reflexes: 2 }, {}] });
  await goHome(page);
  await button(page, 'Play: Theirs').waitFor();
  await rename('Latest');
  await button(page, 'Play: Theirs').click();
  await page.locator('section.now').waitFor();
  expect(await server.api('GET', 'fights')).toMatchObject([{ name: 'Latest' }]);
  expect(await server.api('GET', 'encounters')).toHaveLength(1);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test('a double tap on a bin removes one', async ({ page, server }) => {
    for (const name of ['Ada', 'Bea'])
      await server.api('POST', 'library', { ruleset: '12plus', combatant: { name, from: 'orc' } });
    const extra = { name: 'Cy', from: 'orc', team: 'Village' };
    await edit(page, server, { ...SKIRMISH, combatants: [...SKIRMISH.combatants, extra] });
    await doubleTap(button(page, 'Remove: Bo'));
    await expect(members(page)).toHaveText(['Ana', 'Cy']);
    await page.goto(`${server.origin}/#/library`);
    await doubleTap(button(page, 'Delete: Ada'));
    await expect(button(page, 'Delete: Ada')).toHaveCount(0);
    expect(await server.api('GET', 'library')).toHaveLength(1);
  });

  test('nothing falls off a phone, or a tablet either way up', async ({ page, server }) => {
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    await edit(page, server, await server.example('eyrie'));
    for (const [width, height] of [
      [360, 740],
      [768, 1024],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      for (const tab of ['Recruit', 'Sheet', 'Map', 'House rules']) {
        await button(page, tab).dispatchEvent('click');
        expect(await overflow()).toBe(0);
      }
    }
  });
});
