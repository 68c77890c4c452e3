import { downloaded } from './support/files.js';
import { expect, expectAccessible, test } from './support/index.js';

test('spreadsheets are read in their campaign, which opens again half finished', async ({ page, server }) => {
  const { id } = await server.api('POST', 'campaigns', {
    ruleset: 'espacio-salvaje',
    name: 'Docks',
    houseRules: { formulas: { hp: '2*strength' } },
  });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const stored = () => server.api('GET', `campaigns/${id}`);
  const open = async (name, text) => {
    await page.goto(`${server.origin}/#/`);
    await expect(page.getByRole('heading', { name: 'Your table' })).toBeVisible();
    const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
    await page.locator('input[type=file]').first().setInputFiles(file);
  };
  await page.goto(server.link);

  await open('armas.csv', 'Arma;Daño;Alcance\nGauss;3d6;30\nPorra;1d6;0');
  await expect(button('Add to the catalogue')).toBeEnabled();
  await button('Add to the catalogue').dblclick();
  await expect(page).toHaveURL(/catalogue/);

  await button('Scenes').click();
  await button('From a spreadsheet').click();
  await page
    .getByLabel('Or paste the cells')
    .fill('Name,Count,Actions,VAC,VDC,Strength,Weapons\nAda,3,2,5,5,7,"Gauss, Gauss"');
  await button('Add 3 combatants').click();
  await expect(page.locator('.party-member h3')).toHaveText(['Ada 1', 'Ada 2', 'Ada 3']);
  await expect(page.locator('.party-member').first()).toContainText('14');

  await open(
    'muelle.csv',
    'Nombre;Bando;Plantilla;Armas\nLeo;Piratas;Colono;Gauss, Gauss\nEva;Pirata;Colono;Porra',
  );
  await expect(page.getByRole('rowheader')).toHaveText(['Leo', 'Eva']);
  await expect(button('Add 2 combatants')).toBeDisabled();
  await expectAccessible(page);
  await button('Yes: Piratas').click();
  await button('Add 2 combatants').click();
  await expect(page.getByRole('region', { name: 'Piratas' })).toContainText('Eva');

  const body = { encounter: { combatants: [{ member: 'ada-1' }, { member: 'ada-2' }] } };
  const scene = await server.api('POST', `campaigns/${id}/contents`, body);
  const lines = async () => (await server.api('GET', `encounters/${scene.id}`)).data.combatants;
  await page.goto(`${server.origin}/#/campaign/${id}`);
  await button('Delete: Ada 1').click();
  await button('Delete it anyway').click();
  await expect.poll(lines).toEqual([{ member: 'ada-2' }]);
  await page
    .getByRole('status')
    .filter({ hasText: 'You deleted' })
    .getByRole('button', { name: 'Undo' })
    .click();
  await expect.poll(lines).toEqual(body.encounter.combatants);
  await expect.poll(async () => (await stored()).file.party).toHaveLength(3);

  await button('Catalogue').click();
  await button('Delete: Gauss').click();
  await button('Delete it anyway').click();
  await open('docks.yaml', await downloaded(page, button('Download')));
  await expect(page.locator('.party-member').first()).toContainText('Unfinished sheet');
  await expect(page).not.toHaveURL(new RegExp(id));
});
