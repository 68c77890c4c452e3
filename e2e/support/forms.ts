import { expect } from '@playwright/test';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const group = (scope, name) => scope.getByRole('group', { name, exact: true });
export const pick = (page, name) =>
  page
    .locator('.picks button')
    .filter({ has: page.getByText(name, { exact: true }) })
    .click();
export const saved = (page) => expect(page.locator('.save-status').first()).toHaveText('Saved');
export const goHome = (page) => page.getByRole('link', { name: 'Home', exact: true }).click();
export const upload = (page, name, text) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Opens the part of a sheet that this field is folded in. */
export const unfold = (scope, label) =>
  scope.getByRole('button', { name: new RegExp(`^More .*${label}`) }).click();

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(String(value));
}

/** Stores an encounter and opens its editor. What it returns reads the stored one. */
export async function edit(page, server, encounter) {
  const { id } = await server.api('POST', 'encounters', encounter);
  await page.goto(server.link);
  await page.goto(`${server.origin}/#/encounter/${id}`);
  return async () => (await server.api('GET', `encounters/${id}`)).data;
}

export const SKIRMISH = {
  ruleset: '12plus',
  name: 'Skirmish',
  combatants: [
    { name: 'Ana', from: 'knight', team: 'Riders', control: 'person', wounds: 5, counters: { arrows: 3 } },
    { name: 'Bo', from: 'villager', team: 'Village', hp: 1, tactic: 'passive' },
  ],
};
