import { sheetXml, workbook } from '../src/testing/workbook.js';
import { downloaded, downloadedBytes, dropFile } from './support/files.js';
import { edit } from './support/forms.js';
import { decide, expect, expectAccessible, test } from './support/index.js';
import { tableOf } from './support/table.js';

const ENCOUNTER = {
  ruleset: 'espacio-salvaje',
  name: 'The airlock',
  seed: 1,
  combatants: [
    { name: '=Ana <b>', from: 'corsair', team: 'Crew', control: 'person' },
    { name: 'Pirate', from: 'raider', team: 'Pirates', hp: 77, tactic: 'passive' },
    { name: 'Lurker', from: 'raider', team: 'Pirates', hidden: true, tactic: 'passive' },
  ],
};

async function openDialog(page, name) {
  await page.getByRole('button', { name, exact: true }).click();
  return page.getByRole('dialog', { name });
}

test('a roster is pasted, dropped or chosen, previewed, and added @both', async ({ page, server }) => {
  const stored = await edit(page, server, ENCOUNTER);
  await page.getByRole('button', { name: 'Add to Crew' }).click();
  const dialog = await openDialog(page, 'From a spreadsheet');
  const add = dialog.getByRole('button', { name: /^Add/ });

  await dialog.getByLabel('Or paste the cells').fill('Plantilla\tBando\tPV\nColono\ta\tmucho');
  await expect(dialog.getByRole('alert')).toContainText('Row 2, column C (PV): "mucho" is not a number');
  await expect(add).toBeDisabled();

  const template = await downloaded(page, dialog.getByRole('button', { name: 'Template' }));
  await dropFile(dialog.locator('.file-drop'), 'template.csv', template);
  await expect(add).toHaveText('Add 3 combatants');

  const sheet = (name) =>
    sheetXml([
      ['Nombre', 'Plantilla', 'Raza'],
      [name, 'Colono', 'Humana'],
    ]);
  const buffer = Buffer.from(workbook({ Uno: sheet('Bea'), Dos: sheet('Cris') }));
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.xlsx', mimeType: 'application/zip', buffer });
  await dialog.getByRole('button', { name: 'Dos' }).click();
  await dialog.getByLabel('Team of the rows').fill('Crew');
  await expect(dialog.getByRole('rowheader')).toHaveText(['Cris']);
  await expect(dialog.getByRole('status')).toContainText('column C (Raza)');
  await expectAccessible(page);

  await dialog.locator('input[type=file]').setInputFiles('fixtures/rosters/excel-es.csv');
  await expect(dialog.getByRole('rowheader')).toHaveText(['Iria Muñoz', 'Tomás', 'Saqueador ×3']);
  await dialog.getByRole('button', { name: 'Yes: Pirates' }).click();
  await add.click();
  await expect.poll(async () => JSON.stringify(await stored())).toContain('Iria Muñoz');
});

test('an encounter leaves as YAML, as CSV and on paper @both', async ({ page, server }) => {
  await edit(page, server, ENCOUNTER);
  const dialog = await openDialog(page, 'Download');
  const save = (name) => downloaded(page, dialog.getByRole('button', { name }));
  expect(await save('Encounter (YAML)')).toContain('name: The airlock');
  expect(await save('Spreadsheet')).toContain("\r\n'=Ana <b>,Crew,");
  expect(await save('HTML page')).toContain('Action chart');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Print' }).click();
  const sheet = page.frameLocator('iframe.printed').locator('article').first();
  await expect(sheet).toContainText('=Ana <b>');
  await expect(sheet).toHaveCSS('break-inside', 'avoid');
});

test("the players' log is copied with no clipboard API, and the next post goes on from it", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await server.openFight(page, ENCOUNTER);
  await decide(page, () => page.locator('.suggestion .primary').click());
  await expect(page.locator('section.now')).toContainText('second 8');
  const dialog = page.getByRole('dialog', { name: 'Post and export' });
  await tableOf(page).more('Post and export');
  const message = () => dialog.getByLabel('Message 1 of 1');
  await expect(message()).toHaveValue(/second 4.*what do you do in second 8/s);
  const text = await message().inputValue();
  expect(text).not.toMatch(/Lurker|77/);
  await expectAccessible(page);

  await dialog.getByRole('button', { name: 'Copy' }).click();
  await expect(dialog.getByRole('button', { name: 'Copied' })).toBeVisible();
  const forum = await page.context().newPage();
  await forum.setContent('<textarea></textarea>');
  await forum.locator('textarea').press('ControlOrMeta+V');
  await expect(forum.locator('textarea')).toHaveValue(text);
  await forum.close();

  await page.keyboard.press('Escape');
  await tableOf(page).more('Post and export');
  await expect(message()).toHaveValue(/what do you do/);
  await expect(message()).not.toHaveValue(/second 4/);
  await dialog.getByLabel("With the game master's secrets").check();
  await dialog.getByLabel('Format').selectOption('bbcode');
  expect(await downloaded(page, dialog.getByRole('button', { name: 'Download the text' }))).toMatch(
    /\[b\]Round 1 · second 4.*Lurker/s,
  );
  await dialog.getByText('The encounter as it began').click();
  expect(await downloaded(page, dialog.getByRole('button', { name: 'Spreadsheet' }))).toContain(
    'Lurker,Pirates',
  );
});

test('a backup brings back what was deleted, and a wrong file is refused', async ({ page, server }) => {
  const { id } = await server.api('POST', 'encounters', ENCOUNTER);
  await server.api('POST', 'fights', ENCOUNTER);
  await page.goto(server.link);
  const dialog = await openDialog(page, 'Backup');
  const backup = await downloadedBytes(page, dialog.getByRole('button', { name: 'Download a backup' }));
  await server.api('DELETE', `encounters/${id}`);
  const restore = (buffer) =>
    dialog.locator('input[type=file]').setInputFiles({ name: 'a.zip', mimeType: 'application/zip', buffer });
  await restore(backup.subarray(0, -30));
  await expect(dialog.getByRole('alert')).toContainText('cut short');
  await restore(backup);
  await expect(dialog.getByRole('status').locator('p')).toHaveText([
    'Added: 1 encounter.',
    'Left alone, being the same or newer here: 1 fight.',
  ]);
  await expectAccessible(page);
});

test('a spreadsheet or a backup given to "Open a file" is named, and taken the right way', async ({
  page,
  server,
}) => {
  const backup = JSON.stringify({ asaltoBackup: 1, encounters: [ENCOUNTER], library: [], fights: [] });
  await page.goto(server.link);
  const open = (file) => page.locator('input[type=file]').first().setInputFiles(file);

  await open({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(backup) });
  const offer = page.getByRole('dialog', { name: 'This is a backup' });
  await offer.getByRole('button', { name: 'Restore it' }).dblclick();
  await expect(offer.getByRole('status')).toContainText('1 encounter');
  await page.keyboard.press('Escape');

  await open('fixtures/rosters/excel-es.csv');
  const sheet = page.getByRole('dialog', { name: 'This is a spreadsheet' });
  await expect(sheet.getByRole('rowheader').first()).toHaveText('Iria Muñoz');
  await expectAccessible(page);
  await sheet.getByRole('button', { name: 'Add 5 combatants' }).dblclick();
  await expect(page).toHaveURL(/encounter/);
  expect(await server.api('GET', 'encounters')).toHaveLength(2);
  await expect(page.getByRole('region', { name: 'Piratas' })).toContainText('Saqueador');
});
