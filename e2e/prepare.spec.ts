import { downloaded, dropFile } from './support/files.js';
import {
  button,
  edit,
  field,
  fill,
  goHome,
  group,
  pick,
  SKIRMISH,
  saved,
  unfold,
  upload,
} from './support/forms.js';
import { expect, expectAccessible, fightItOut, test } from './support/index.js';

test('an Espacio Salvaje encounter is built from nothing and fought out', async ({ page, server }) => {
  await page.goto(server.link);
  await button(page, 'New encounter: Espacio Salvaje').click();
  await page.getByLabel('Name of the encounter').fill('Airlock');
  await button(page, 'Blank sheet').click();
  await unfold(page, 'Agility');
  await fill(page, {
    Name: 'Vega',
    Agility: 16,
    Intuition: 13,
    Strength: 10,
    Endurance: 13,
    VAC: 12,
    VDC: 12,
  });
  // E11: a sum of 29 gives 3 actions, and half of 23, rounded up, is 12.
  await expect(field(page, 'Actions')).toHaveAttribute('placeholder', '3');
  await expect(field(page, 'Hit points')).toHaveAttribute('placeholder', '12');
  await expect(page.getByText('Acts in seconds 4, 8 and 12')).toBeVisible();
  await field(page, 'Armour').selectOption('modern-combat');
  await button(page, 'Add: Weapons').click();
  await field(page, 'Catalogue').selectOption('Custom');
  await fill(group(page, 'Weapons 1'), { Name: 'Wrench', Damage: '3d6+2' });
  await button(page, 'Add to Enemies').click();
  await pick(page, 'Colonist');
  await pick(page, 'Colonist');
  await expect(page.getByText('A walkover for Heroes')).toBeVisible();
  await button(page, 'Play').click();
  await fightItOut(page);
  await expect(page.locator('section.summary')).toContainText('Colonist 2');
  // A knife's 1d6 cannot get through a protection of 6.
  expect(await server.api('GET', 'fights')).toMatchObject([
    { name: 'Airlock', outcome: { winner: 'Heroes' } },
  ]);
});

test('a 12Plus encounter is built on a map and fought out @both', async ({ page, server }) => {
  await page.goto(server.link);
  await button(page, 'New encounter: Sistema 12Plus').click();
  await button(page, 'Blank sheet').click();
  await fill(page, { Name: 'Inés', Reflexes: 9, Constitution: 10, Power: 11 });
  await unfold(page, 'Hit points');
  await expect(field(page, 'Hit points')).toHaveAttribute('placeholder', '30');
  await expect(field(page, 'Defence')).toHaveAttribute('placeholder', '15');
  await button(page, 'Add: Weapons').click();
  await field(group(page, 'Weapons 1'), 'Catalogue').selectOption('lance');
  await expect(field(page, 'Skill')).toHaveAttribute('placeholder', '11');
  await unfold(page, 'Mount');
  await field(group(page, 'Mount'), 'Catalogue').selectOption('warhorse');
  await field(page, 'Name of team 2').fill('Mob');
  await page.keyboard.press('Enter');
  await button(page, 'Add to Mob').click();
  await pick(page, 'Villager');
  await button(page, 'House rules').click();
  await field(page, 'Turns to reach a gallop').fill('1');

  await button(page, 'Map').click();
  await button(page, 'Open ground').click();
  await page.getByRole('button', { name: /^Inés \(/ }).focus();
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('ArrowUp');
  const token = page.getByRole('button', { name: /^Villager \(/ });
  await token.locator('.body').hover({ force: true });
  const { x, y } = await token.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x, y - 80, { steps: 3 });
  await page.mouse.up();
  await saved(page);
  const [{ data }] = await server.api('GET', 'encounters');
  expect(data).toMatchObject({
    houseRules: { gallopTurns: 1 },
    combatants: [{ control: 'person', at: [-11, 1], mount: { id: 'warhorse' } }, { team: 'Mob' }],
  });
  expect(data.combatants[1].at[1]).toBeGreaterThan(1);
  await button(page, 'Play').click();
  await fightItOut(page);
  await expect(page.locator('section.summary')).toContainText('Inés');
});

test('a first sheet starts from a ready one, takes an icon, and is equipped with the rest @both', async ({
  page,
  server,
}) => {
  const stored = await edit(page, server, SKIRMISH);
  await button(page, 'Add to Village').click();
  await button(page, 'Blank sheet').click();
  await expect(field(page, 'Reflexes')).toHaveAccessibleDescription(/^A person: 2 to 12\./);
  await expect(page.locator('.field-error, [aria-invalid]')).toHaveCount(0);
  await expect(page.locator('.sheet-form .field.number')).toHaveCount(5);
  await button(page, 'Play').click();
  await expect(field(page, 'Reflexes')).toBeFocused();
  await button(page, 'Start from a ready sheet').click();
  await pick(page, 'Orc');
  await button(page, 'Picture: Orc').click();
  await expect(button(page, 'Troll').locator('path')).toHaveAttribute('d', /^M/i);
  await expectAccessible(page);
  await button(page, 'Troll').click();
  const village = async () => (await stored()).combatants.slice(1);
  await expect.poll(village).toMatchObject([{ name: 'Bo' }, { name: 'Orc', power: 9, icon: 'troll' }]);

  await button(page, 'Equip several: Village').click();
  await field(page.getByRole('dialog'), 'Weapons').selectOption('Fists only');
  await field(page.getByRole('dialog'), 'Mount').selectOption('horse');
  await button(page, 'Equip 2').click();
  const equipped = { weapons: [], mount: { id: 'horse' } };
  await expect.poll(village).toMatchObject([equipped, equipped]);
  await page.keyboard.press('Control+z');
  await expect.poll(async () => (await village()).map(({ mount }) => mount)).toEqual([undefined, undefined]);

  await button(page, 'Map').click();
  await button(page, 'Boarding the Albatross').click();
  await expect.poll(async () => (await stored()).map?.setting).toBe('ship');
  await goHome(page);
  await expect(page.locator('.tile', { hasText: 'Skirmish' }).locator('.terrain.ship')).toBeVisible();
});

test('a wrong number is explained beside its field, kept, and never played', async ({ page, server }) => {
  await edit(page, server, SKIRMISH);
  const wounds = field(page, 'Wounds').last();
  for (const typed of ['-3', '1e9', '2,5']) {
    await wounds.fill(typed);
    await expect(wounds).toHaveAttribute('aria-invalid', 'true');
    await expect(wounds).toHaveAccessibleDescription(new RegExp(typed));
  }
  await saved(page);
  await goHome(page);
  await button(page, 'Play: Skirmish').click();
  await expect(wounds).toHaveValue('2,5');
  await button(page, 'Map').click();
  await button(page, 'Play').click();
  await expect(wounds).toBeFocused();
  expect(await server.api('GET', 'fights')).toEqual([]);
});

test('edits made while the server is away are saved when it returns', async ({ page, server }) => {
  const stored = await edit(page, server, SKIRMISH);
  await saved(page);
  await server.kill();
  await page.getByLabel('Name of the encounter').fill('Offline');
  await expect(page.locator('.save-status')).toHaveText('Not saved');
  await server.start();
  await saved(page);
  expect((await stored()).name).toBe('Offline');
});

test('an edit never overwrites one made in another window', async ({ page, server }) => {
  const stored = await edit(page, server, SKIRMISH);
  const name = page.getByLabel('Name of the encounter');
  await name.fill('First');
  await expect.poll(async () => (await stored()).name).toBe('First');
  // Until then the editor is still reading, and would simply show the other window's name.
  await saved(page);
  const [{ id }] = await server.api('GET', 'encounters');
  await server.api('PUT', `encounters/${id}`, { ...SKIRMISH, name: 'Theirs' });

  await name.fill('Mine');
  await expect(page.getByText('yours goes on as a copy')).toBeVisible();
  await name.fill('Mine again');
  const names = async () => (await server.api('GET', 'encounters')).map(({ data }) => data.name).sort();
  await expect.poll(names).toEqual(['Mine again', 'Theirs']);
  await page.reload();
  await expect(name).toHaveValue('Mine again');
});

test('what is removed or deleted can be brought back', async ({ page, server }) => {
  await server.api('POST', 'fights', { ...SKIRMISH, name: 'Begun' });
  await edit(page, server, SKIRMISH);
  await button(page, 'Remove').click();
  await expect(button(page, 'Ana')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(field(page, 'Name').first()).toHaveValue('Ana');
  await button(page, 'Remove: Bo').click();
  await saved(page);
  await goHome(page);
  await button(page, 'Undo').click();
  await expect(button(page, 'Bo')).toBeVisible();
  await goHome(page);
  for (const name of ['Skirmish', 'Begun']) {
    await button(page, `Delete: ${name}`).click();
    await expect(page.getByRole('heading', { name })).toHaveCount(0);
    await button(page, 'Undo').click();
    await expect(page.getByRole('heading', { name })).toBeVisible();
  }
});

test('a dropped file opens, and a roster joins it', async ({ page, server }) => {
  await page.goto(server.link);
  await page.getByRole('heading', { name: 'Examples' }).waitFor();
  await dropFile(page.locator('main'), 'skirmish.json', JSON.stringify(SKIRMISH));
  await button(page, 'Recruit').click();
  await button(page, 'From a spreadsheet').click();
  await page.locator('dialog textarea').fill('name,team,reflexes,constitution,power\nBo,village,5,5,5');
  await page.locator('dialog .primary').click();
  await expect(page.getByRole('region', { name: 'Village' }).locator('.member')).toHaveText(['Bo', 'Bo B']);
});

test('a damaged fight is marked, and hides no other', async ({ page, server }) => {
  await server.api('POST', 'fights', SKIRMISH);
  await page.route('**/api/fights', async (route) => {
    const [sound] = await (await route.fetch()).json();
    await route.fulfill({ json: [{ ...sound, id: 'broken', name: 'Broken', damaged: true }, sound] });
  });
  await page.goto(server.link);
  await expect(page.locator('.tile', { hasText: 'Broken' })).toContainText('damaged');
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveAccessibleName('Continue: Skirmish');
});

test('files go out and come back in beside what is already there', async ({ page, server }) => {
  await server.api('POST', 'encounters', SKIRMISH);
  const first = await server.api('POST', 'fights', SKIRMISH);
  await page.goto(server.link);
  await upload(page, 'bad.yaml', 'ruleset: 12plus\ncombatants:\n  - { from: orc, team: A, powr: 3 }');
  await expect(page.getByRole('alert')).toContainText(/bad\.yaml:3.*"power"/);

  await upload(page, 'again.yaml', await downloaded(page, button(page, 'Download: Skirmish')));
  await expect(field(page, 'Wounds').last()).toHaveValue('5');
  await goHome(page);
  await upload(
    page,
    'again.json',
    await downloaded(page, button(page, "Download the game master's save: Skirmish")),
  );
  await page.locator('section.now').waitFor();
  expect(page.url()).not.toContain(first.id);
  expect(await server.api('GET', 'fights')).toHaveLength(2);
  expect(await server.api('GET', 'encounters')).toHaveLength(2);
});

test('the library finds "Dragón" by "dragon", and a fight keeps its own copy @both', async ({
  page,
  server,
}) => {
  await page.goto(server.link);
  await page.getByRole('link', { name: 'Library' }).click();
  await button(page, 'Sistema 12Plus sheet').click();
  await fill(page, { Name: 'Dragón', Reflexes: 5, Constitution: 20, Power: 15 });
  await button(page, 'Done').click();
  await page.getByRole('searchbox').fill('dragon');
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Dragón']);
  await button(page, 'Send to…: Dragón').click();
  await button(page, 'To a new encounter').click();
  await pick(page, 'Knight');
  await button(page, 'Play').click();
  await page.locator('section.now').waitFor();

  await page.goto(`${server.origin}/#/library`);
  await button(page, 'Edit: Dragón').click();
  await field(page, 'Constitution').fill('1');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Your combatants' })).toContainText(/HP\s3 /);
  await button(page, 'Delete: Dragón').click();
  await button(page, 'Undo').click();
  await expect(button(page, 'Edit: Dragón')).toBeVisible();
  const [{ id }] = await server.api('GET', 'fights');
  expect((await server.api('GET', `fights/${id}/save`)).encounter.entrants[0].sheet.hp).toBe(60);
});

test('survivors go on into a saved encounter with their wounds', async ({ page, server }) => {
  const orc = { name: 'Orc', from: 'orc', team: 'Orcs', at: [0, 0] };
  await server.api('POST', 'encounters', { ruleset: '12plus', name: 'Cave', combatants: [orc] });
  await server.openFight(page, SKIRMISH);
  await fightItOut(page);
  await button(page, 'Next fight').click();
  await field(page, 'Where they go').selectOption('To a copy of "Cave"');
  await button(page, 'Prepare the next fight').click();
  await saved(page);
  const [next, cave] = await server.api('GET', 'encounters');
  expect(cave.data.combatants).toEqual([orc]);
  expect(next.data.combatants[0]).toMatchObject({ id: 'ana', wounds: 5, counters: { arrows: 3 } });
  await button(page, 'Play').click();
  await page.locator('section.now').waitFor();
});

test('a wounded hero shows its wounds in the library, and keeping it again updates its card', async ({
  page,
  server,
}) => {
  await edit(page, server, SKIRMISH);
  await button(page, 'Keep in the library').click();
  await page.getByText('is now in your library').waitFor();
  await field(page, 'Wounds').last().fill('9');
  await button(page, 'Keep in the library').click();
  await button(page, 'Update it').click();
  await page.getByRole('link', { name: 'Library' }).click();
  // A constitution of 8 gives 24 hit points.
  await expect(page.getByRole('region', { name: 'Your combatants' }).getByRole('listitem')).toHaveText([
    /15\/24/,
  ]);
});

test('odd names stay text, and a phone never scrolls sideways', async ({ page, server }) => {
  const name = `<b>[url]=1+1🐉${'W'.repeat(80)}`;
  const combatant = { name, from: 'knight' };
  const encounter = { ...SKIRMISH, name, combatants: [{ ...combatant, team: name, count: 2, at: [0, 0] }] };
  const holds = async () => {
    await expect(page.getByText(name).first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  };
  await page.setViewportSize({ width: 360, height: 740 });
  await server.api('POST', 'library', { ruleset: '12plus', combatant });
  await edit(page, server, encounter);
  for (const tab of ['Sheet', 'Recruit', 'Map', 'House rules']) {
    await button(page, tab).click();
    await holds();
  }
  for (const screen of ['Home', 'Library']) {
    await page.getByRole('link', { name: screen, exact: true }).click();
    await page.getByRole('heading', { name, level: 3 }).waitFor();
    await holds();
  }
});

for (const colorScheme of ['dark', 'light'] as const) {
  test(`no accessibility violations, ${colorScheme}`, async ({ page, server }) => {
    await page.emulateMedia({ colorScheme });
    await server.api('POST', 'fights', SKIRMISH);
    await edit(page, server, await server.example('eyrie'));
    await page.locator('.lab-gauge strong').first().waitFor();
    for (const tab of ['Recruit', 'Map', 'House rules', 'Sheet']) {
      await button(page, tab).click();
      if (tab === 'Sheet') await field(page, 'Reflexes').fill('x');
      await expectAccessible(page);
    }
    await goHome(page);
    await page.getByRole('heading', { name: 'Examples' }).waitFor();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Library' }).click();
    await button(page, 'Edit a copy: Corsair').waitFor();
    await expectAccessible(page);
    await button(page, 'Edit a copy: Corsair').click();
    await page.getByRole('dialog').waitFor();
    await expectAccessible(page);
  });
}
