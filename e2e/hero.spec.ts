import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { png } from '../src/testing/pictures.js';
import { button, field, group } from './support/forms.js';
import { betweenTaps, doubleTap } from './support/gestures.js';
import { expect, expectAccessible } from './support/index.js';
import { test } from './support/relay.js';
import { openPhone, openRoom } from './support/room.js';
import { expectInSight } from './support/screens.js';

const marches = parse(readFileSync(new URL('../examples/campaigns/marches.yaml', import.meta.url), 'utf8'));
const gas = { id: 'gas', damage: '1', piercing: 9, sure: true, inflicts: 'poisoned', range: 20, blast: 2 };
const poisoner = {
  from: 'reaver',
  team: 'Reavers',
  at: [10, 0],
  tactic: 'passive',
  abilities: [gas],
  script: { orders: [{ do: 'use', ability: 'gas', at: [0, 0] }] },
};

/** The example, with one scene: a gas that fells Tello and poisons whoever is with him. */
const CAMPAIGN = {
  ...marches,
  party: [{ id: 'tello', name: 'Tello', from: 'guard', team: 'Company', tactic: 'passive', hp: 1 }],
  encounters: [{ name: 'Gas', seed: 1, combatants: [{ member: 'tello', at: [0, 0] }, poisoner] }],
};

test('a player makes a hero, is poisoned, drinks, revives a friend and climbs, and the game master only approves @relay @both', async ({
  page,
  server,
  relay,
  browser,
  faults,
}) => {
  const { id } = await server.api('POST', 'campaigns', CAMPAIGN);
  await page.goto(server.link);
  await page.goto(`${page.url().split('#')[0]}#/campaign/${id}`);
  const link = await openRoom(page, server, [relay], relay.site);
  const phone = await openPhone(browser, link, faults, { viewport: { width: 390, height: 720 } });
  const tap = (name) => betweenTaps(phone).then(() => phone.getByRole('button', { name }).tap());

  await tap('Make a character');
  // Those that the campaign marks as known.
  await expect(phone.locator('.picks li')).toHaveCount(3);
  await tap(/^Guard/);
  await field(phone, 'Name').fill('Ximena');
  await tap('Add: Skills');
  await field(phone, 'Skills 1: Name').fill('Climb');
  await field(phone, 'Skills 1: Value').fill('4');
  await tap('Add: Abilities');
  await field(group(phone, 'Abilities 1'), 'Catalogue').selectOption('Healing draught');
  await phone
    .locator('.own-face input[type=file]')
    .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: png(900, 700) });
  await phone.locator('.own-face img').waitFor();
  await phone.reload();
  await expect(field(phone, 'Name')).toHaveValue('Ximena');
  await expectAccessible(phone);
  await tap('Ask to join');
  await button(page, 'Let in: Ximena').click();
  await expect(phone.locator('.own-face img')).toBeVisible();

  await tap('Change the sheet');
  await field(phone, 'Skills 1: Value').fill('5');
  await tap('Propose it');
  await button(page, 'See').click();
  await expect(page.locator('.sheet-changes tbody')).toHaveText('Climb45');
  await button(page.getByRole('dialog'), 'Accept the changes: Ximena').last().click();
  await expect(phone.locator('.own-card')).toContainText('accepted your changes');
  await field(phone, 'New counter: gold, luck…').fill('Gold');
  await tap('Add the counter');
  await doubleTap(button(phone, 'Gold +1'));
  await expect(field(phone, 'Gold')).toHaveValue('2');
  await expectAccessible(phone);

  await button(page, 'Play: Gas').click();
  const log = page.getByRole('log');
  const potion = button(phone, 'Use healing draught');
  await expect(phone.locator('.own-conditions')).toHaveText('Envenenado (3 rounds left)');
  await expectInSight(potion);
  await expect(potion).toHaveAttribute('aria-pressed', 'false');
  await tap('Use healing draught');
  await expect(phone.locator('.option', { hasText: 'Ximena (self)' })).toContainText('heals 1 on average');
  await expectAccessible(phone);
  await tap('Ximena (self)');
  await expect(phone.locator('.own-conditions')).toHaveText('Envenenado (2 rounds left)');
  await expect(potion).toHaveText('Healing draught ×1');

  await expect(page.locator('.fallen')).toContainText('Tello');
  await tap('Use healing draught');
  await tap(/^Tello.*is down/);
  await expect(potion).toHaveCount(0);
  await expect(log).toContainText('Tello is back in the fight.');

  await tap(/^Sheet$/);
  await tap('Climb +5');
  await expect(log).toContainText(/Ximena rolls Climb.*1d12 \[\d+\] \+ 5/);
  // A note is sent even if its tab is left at once.
  await phone.getByLabel('Your notes').fill('Tello owes me');
  await phone.locator('nav button').first().dispatchEvent('click');
  await expect
    .poll(async () => JSON.stringify(await server.api('GET', 'campaigns')))
    .toContain('Tello owes me');
  await phone.context().close();
});
