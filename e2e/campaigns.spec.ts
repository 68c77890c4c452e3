import { downloaded } from './support/files.js';
import { button, field, fill, goHome, group, pick, SKIRMISH, saved, upload } from './support/forms.js';
import { expect, expectAccessible, test } from './support/index.js';

const dialog = (page) => page.getByRole('dialog');
const party = (page) => page.getByRole('region', { name: 'Party', exact: true });

const FRONTIER = {
  ruleset: 'espacio-salvaje',
  name: 'Frontier',
  catalogue: {
    weapons: [{ id: 'gauss', name: 'Gauss', damage: '2d6+1', range: 40, ammo: 6 }],
    combatants: [{ id: 'thug', name: 'Thug', actions: 2, vac: 4, vdc: 4, hp: 9, weapons: ['gauss'] }],
  },
  party: [{ id: 'iria', name: 'Iria', from: 'corsair', team: 'Crew', control: 'person', weapons: ['gauss'] }],
  encounters: ['Dock', 'Store'].map((name) => ({
    name,
    combatants: [{ member: 'iria' }, { from: 'thug', team: 'Gang' }],
  })),
};

async function open(page, server, file, tab = '') {
  const { id } = await server.api('POST', 'campaigns', file);
  await page.goto(server.link);
  await page.goto(`${server.origin}/#/campaign/${id}/${tab}`);
  return id;
}

async function create(page, label, name) {
  await field(page, label).fill(name);
  await page.keyboard.press('Enter');
}

async function latestFight(page, server) {
  await page.locator('section.now').first().waitFor();
  const id = page.url().split('/').at(-1);
  const { entrants, rules } = (await server.api('GET', `fights/${id}/save`)).encounter;
  const rule = (ruling) => server.api('POST', `fights/${id}/commands`, { type: 'rule', ruling });
  return { entrants, rules, rule };
}

test('rules, a weapon and a hero are written once, and reach each fight @both', async ({ page, server }) => {
  await page.goto(server.link);
  await button(page, 'New campaign: Espacio Salvaje').dblclick();
  await field(page, 'Name of the campaign').fill('Frontier');

  await button(page, 'House rules').click();
  await group(page, 'Range difficulty').getByRole('textbox').first().fill('14');
  // E7: 20 m is two doublings past 8 m.
  await expect(page.getByText(/20\sm\s→\s16/)).toBeVisible();
  await expect(page.getByText(/^Asalto: .*16/)).toBeVisible();

  await button(page, 'Catalogue').click();
  await create(page, 'Name of something new', 'Gauss');
  await fill(dialog(page), { Damage: '2d6+1', Range: 40, Ammunition: 6 });
  // A colonist's VAD of 3 against 16 needs 14 on 3d6, which is 35 in 216.
  await expect(dialog(page).getByRole('row', { name: /Gauss/ })).toContainText('16.2%');
  await expectAccessible(page);
  await button(page, 'Done').click();

  await button(page, 'Scenes').click();
  await create(page, 'Name of a new character', 'Iria');
  await fill(dialog(page), { Actions: 3, VAC: 6, VDC: 6, 'Hit points': 13 });
  await button(page, 'Add: Weapons').click();
  await field(group(page, 'Weapons 1'), 'Catalogue').selectOption('Gauss');
  await button(page, 'Done').click();
  await expect(party(page)).toContainText('Gauss 6/6');
  await expectAccessible(page);

  await button(page, 'New encounter').click();
  await pick(page, 'Colonist');
  await button(page, 'Remove: Iria').click();
  await button(page, 'Bring the whole party').click();
  await saved(page);
  await page.getByRole('link', { name: 'Frontier' }).click();
  await button(page, 'Catalogue').click();
  await page.getByRole('button', { name: /^Gauss/ }).click();
  await field(dialog(page), 'Damage').fill('3d6');
  await button(page, 'Done').click();
  await button(page, 'Scenes').click();
  await button(page, 'Play: Untitled encounter').dblclick();
  const { entrants, rules } = await latestFight(page, server);
  expect(rules.rangeDifficulty.base).toBe(14);
  expect(entrants[0]).toMatchObject({ member: 'iria', sheet: { weapons: [{ damage: '3d6', ammo: 6 }] } });
  expect(await server.api('GET', 'campaigns')).toMatchObject([{ fights: [{}] }]);
});

test('wounds go back once, the phone follows, and a rest can be undone', async ({
  page,
  server,
  browser,
}) => {
  await open(page, server, FRONTIER);
  await button(page, 'Link: Iria').click();
  const link = await dialog(page).getByRole('link').getAttribute('href');
  await page.keyboard.press('Escape');
  const phone = await browser.newPage({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    locale: 'en',
  });
  await phone.goto(link);
  await expect(phone.locator('.vitals')).toContainText('13/13');
  await expect(phone.locator('.tag', { hasText: '6/6' })).toHaveCount(1);

  await button(page, 'Play: Dock').click();
  const { rule } = await latestFight(page, server);
  await phone.locator('.phone').waitFor();
  await rule({ do: 'edit', targets: ['iria'], changes: { wounds: 5, counters: { Luck: 2 } } });
  await rule({ do: 'end', winner: 'Crew' });
  const toCampaign = page.locator('.table-bar').getByRole('link', { name: FRONTIER.name });
  await expect(toCampaign).toHaveAttribute('href', /^#\/campaign\/./);
  await button(page, 'Next fight').click();
  await expect(dialog(page)).toContainText('13/13 → 8/13');
  await button(page, 'Send it to the party').dblclick();
  await expect(phone.locator('.between-fights')).toContainText('8/13');
  await expect(field(phone, 'Luck')).toHaveValue('2');
  await button(dialog(page), 'Undo').click();
  await phone.locator('.phone').waitFor();
  await button(page, 'Send it to the party').click();
  await button(page, 'Play "Store"').click();
  await expect(page.getByRole('heading', { name: 'Store' })).toBeVisible();
  expect((await latestFight(page, server)).entrants[0]).toMatchObject({ wounds: 5 });
  await phone.close();

  await page.getByRole('link', { name: 'Asalto' }).click();
  await page.getByRole('link', { name: 'Open: Frontier' }).click();
  await button(page, 'Rest').click();
  await expect(party(page)).toContainText('13/13');
  await button(page, 'Undo').click();
  await expect(party(page)).toContainText('8/13');
});

test('gear comes from a spreadsheet, and deleting it says where it is used', async ({ page, server }) => {
  await open(page, server, FRONTIER, 'catalogue');
  await button(page, 'From a spreadsheet').click();
  await dialog(page).getByRole('textbox').fill('Arma;Daño;Alcance\nTrabuco;2d6+3;10\nEspada;1d8;');
  await expect(dialog(page).getByRole('row')).toHaveText([/Trabuco.*New/, /Espada.*1d8.*Changes/]);
  await button(page, 'Add to the catalogue').click();
  await button(page, 'Delete: Gauss').click();
  await expect(dialog(page).getByRole('listitem')).toHaveText(['Catalogue: Thug', 'Party: Iria']);
  await button(page, 'Delete it anyway').click();
  await expect(page.getByText('Before playing')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.locator('.items.own strong')).toHaveText(['Gauss', 'Trabuco', 'Espada']);
});

test('loose things move in, and the whole goes out and back as one file', async ({ page, server }) => {
  await server.api('POST', 'encounters', SKIRMISH);
  await server.api('POST', 'library', { ruleset: '12plus', combatant: { name: 'Ogro', from: 'ogre' } });
  await open(page, server, { ruleset: '12plus', name: 'Marches' });
  await button(page, 'Bring in a loose encounter').click();
  await button(page, 'Skirmish').click();
  await button(page, 'Edit: Skirmish').click();
  await button(page, 'To the party').click();
  await expect(page.getByText('is in the party: what you type')).toBeVisible();
  await page.getByRole('link', { name: 'Library' }).click();
  await button(page, 'Send to…: Ogro').click();
  await button(page, 'To the catalogue').click();
  await expect(dialog(page)).toHaveCount(0);
  await expect(page.getByText('Ogro is now in the catalogue.')).toBeVisible();
  await goHome(page);
  await upload(page, 'again.yaml', await downloaded(page, button(page, 'Download: Marches')));
  // A knight's constitution of 8 gives 24 hit points, and Ana had 5 wounds.
  await expect(party(page)).toContainText(/Ana.*19\/24/);
  const [copy, first] = await server.api('GET', 'campaigns');
  expect(copy.file.catalogue.combatants).toMatchObject([{ name: 'Ogro' }]);
  expect([copy, first].map(({ encounters }) => encounters.length)).toEqual([1, 1]);
  expect(await server.api('GET', 'encounters')).toHaveLength(2);
});

test('whoever joins the party leaves its part in the scene behind, on its line', async ({ page, server }) => {
  const scene = { at: [3, 4], hidden: true, surprised: true, arrives: 2, waits: true };
  const combatants = [{ name: 'Vega', from: 'corsair', team: 'Crew', ...scene }];
  const id = await open(page, server, { ...FRONTIER, encounters: [{ name: 'Dock', combatants }] });
  await button(page, 'Edit: Dock').click();
  await button(page, 'Sheet').click();
  await button(page, 'To the party').click();
  await expect
    .poll(() => server.api('GET', 'encounters'))
    .toMatchObject([{ data: { combatants: [{ member: 'vega', ...scene }] } }]);
  const { file } = await server.api('GET', `campaigns/${id}`);
  expect(Object.keys(file.party[1]).filter((key) => key in scene)).toEqual([]);
});

test('a campaign fits a phone', async ({ page, server }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, server, FRONTIER);
  for (const tab of ['Catalogue', 'House rules', 'Scenes']) {
    await button(page, tab).click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});

test('every Play asks about an unfinished or unsent fight, and says who goes on foot @both', async ({
  page,
  server,
}) => {
  const combatants = [{ member: 'ivo' }, { from: 'orc', team: 'Orcs', tactic: 'passive' }];
  const id = await open(page, server, {
    ruleset: '12plus',
    party: [{ id: 'ivo', name: 'Ivo', from: 'fighter-pilot', team: 'Crew', control: 'person' }],
    encounters: ['Sky', 'Field'].map((name) => ({ name, combatants })),
  });
  await button(page, 'Play: Sky').click();
  const { rule } = await latestFight(page, server);
  await page.goto(`${server.origin}/#/campaign/${id}`);
  await button(page, 'Play: Field').click();
  await expect(dialog(page)).toContainText('"Sky" has not ended');
  await page.keyboard.press('Escape');

  await rule({ do: 'edit', targets: ['ivo'], changes: { aircraft: { id: 'biplane', wounds: 30 } } });
  await button(page, 'Edit: Field').click();
  await button(page, 'Play').click();
  await expect(button(dialog(page), 'Play anyway')).toBeVisible();
  await button(page, 'Send it to the party').click();
  await expect(page.getByText('Ivo goes on foot')).toBeVisible();
  await button(dialog(page), 'Play').click();
  expect((await latestFight(page, server)).entrants[0].sheet.aircraft).toBeUndefined();
});

test('a field that another window changed too goes on in a copy of the campaign', async ({
  page,
  server,
}) => {
  const id = await open(page, server, FRONTIER);
  await field(page, 'Your notes').waitFor();
  await server.api('PUT', `campaigns/${id}`, { changes: { notes: 'Theirs' } });
  await field(page, 'Your notes').fill('Mine');
  await expect(page.getByRole('heading', { name: 'Frontier (copy)' })).toBeVisible();
  await expect(page).not.toHaveURL(new RegExp(id));
  expect(await server.api('GET', 'campaigns')).toMatchObject([
    {
      file: { name: 'Frontier (copy)', notes: 'Mine' },
      encounters: [expect.any(String), expect.any(String)],
    },
    { file: { name: 'Frontier', notes: 'Theirs' }, encounters: [expect.any(String), expect.any(String)] },
  ]);
});
