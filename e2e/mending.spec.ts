import { expect, expectAccessible, test } from './support/index.js';
import { expectInSight, openSeat, SCREENS } from './support/screens.js';
import { tableOf } from './support/table.js';

const sheet = {
  control: 'person',
  dice: 'real',
  reflexes: 6,
  constitution: 4,
  power: 5,
  weapons: [{ id: 'club', damage: '1d12' }],
};
const FORD = {
  ruleset: '12plus',
  name: 'The ford',
  combatants: [
    { name: 'Ana', team: 'Heroes', ...sheet },
    { name: 'Orc', team: 'Horde', ...sheet },
  ],
};

/** Orders, and the totals of rolls. */
async function answer(server, id, answers) {
  for (const given of answers) {
    const { decision } = await server.api('GET', `fights/${id}`);
    const order = typeof given === 'number' ? { do: 'roll', total: given } : given;
    await server.api('POST', `fights/${id}/commands`, { type: 'answer', decision: decision.id, order });
  }
}

/** Each has 12 hit points. Ana deals 4, the orc 2, and Ana 3 in the second round. */
async function openFord(server, page) {
  const id = await server.openFight(page, FORD);
  const on = (target) => ({ do: 'attack', target });
  await answer(server, id, [10, 3, on('orc'), 9, 4, on('ana'), 8, 2, on('orc'), 7, 3]);
  return id;
}

const firstBlow = (page) => page.getByRole('button', { name: /^Correct this roll: Orc takes 4/ });

async function openPhone(browser, server, id, combatant) {
  const phone = await (await browser.newContext(SCREENS.phone)).newPage();
  await openSeat(phone, server, id, [combatant]);
  await phone.locator('.latest').waitFor();
  return phone;
}

test('a roll is corrected by keyboard after its preview, and a phone follows', async ({
  page,
  browser,
  server,
}) => {
  const id = await openFord(server, page);
  const phone = await openPhone(browser, server, id, 'ana');
  const { dialog, log } = tableOf(page);
  await expect(log).not.toContainText('declares');
  await firstBlow(page).press('Enter');
  const total = dialog.getByLabel('Right sum of the dice');
  await expect(total).toBeFocused();
  await total.fill('13');
  await expect(dialog).toContainText('from 1 to 12');
  await total.fill('12');
  await expect(dialog.locator('.standing')).toContainText('Orc: 5 → 0 HP, out of the fight');
  await expect(dialog.locator('.left-out')).toContainText('Round 1, Orc: Attack');
  await expectAccessible(page);
  await total.fill('1');
  await expect(dialog.locator('.standing')).toContainText('Orc: 5 → 8 HP');
  await total.press('Enter');
  await expect(dialog).toBeHidden();
  await expect(log).toContainText('Orc takes 3 damage: 8 HP left');
  await expect(phone.locator('.latest')).toContainText(/Orc takes 1 damage.*retold from round 1/);
  await page.getByLabel('Declarations').check();
  await expect(log).toContainText('Ana declares');
  await phone.context().close();
});

test('a tab whose line another has retold by touch corrects nothing', async ({ page, browser, server }) => {
  const id = await openFord(server, page);
  await firstBlow(page).click();
  const tablet = await (await browser.newContext({ hasTouch: true })).newPage();
  await tablet.goto(`${server.link}&fight=${id}`);
  await firstBlow(tablet).tap();
  const { dialog } = tableOf(tablet);
  await dialog.getByRole('button', { name: '6', exact: true }).tap();
  await expect(dialog.locator('.standing')).toContainText('Orc: 5 → 3 HP');
  await dialog.getByRole('button', { name: 'Correct this roll' }).tap();
  await expect(page.getByRole('dialog')).toContainText('The fight has changed');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Correct this roll' })).toHaveCount(0);
  await tablet.context().close();
});

test("a blast's rolls are corrected from the lines of its last victim", async ({ page, server }) => {
  const thrower = { actions: 12, vac: 7, vdc: 5, hp: 20, control: 'person', dice: 'real' };
  const weapons = [{ id: 'grenade', damage: '2d6', range: 30, blast: 3 }];
  const combatants = [
    { name: 'Ana', team: 'Crew', at: [0, 0], weapons, ...thrower },
    ...[0, 1].map((y) => ({
      name: `Orc ${y + 1}`,
      team: 'Horde',
      at: [6, y],
      actions: 1,
      vac: 0,
      vdc: 5,
      hp: 20,
    })),
  ];
  const id = await server.openFight(page, { ruleset: 'espacio-salvaje', combatants });
  await answer(server, id, [{ do: 'attack', at: [6, 0] }, 11, 9]);
  const { dialog, log } = tableOf(page);
  await page.getByRole('button', { name: /^Correct this roll: The blast hits Orc 2/ }).click();
  await expect(dialog.getByRole('radio', { name: 'Ana, attack (3d6): 11' })).toBeChecked();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Correct this roll: Orc 2 takes 9/ }).click();
  await dialog.getByLabel('Right sum of the dice').fill('4');
  await expect(dialog.locator('.standing')).toContainText(/Orc 1: 11 → 16 HP.*Orc 2: 11 → 16 HP/);
  await dialog.getByRole('button', { name: 'Correct this roll' }).click();
  await expect(log).toContainText('Orc 2 takes 4 damage');
});

test('going back keeps what came after on Home, once @both', async ({ page, server }) => {
  await openFord(server, page);
  const { dialog, log } = tableOf(page);
  await page.getByRole('button', { name: "Go back to here: Orc's turn" }).first().click();
  await dialog.getByRole('button', { name: 'Go back to here' }).dblclick();
  await expect(log).not.toContainText('Ana takes');
  await page.goto(server.link);
  await page.getByRole('link', { name: 'Continue: The ford (to round 2, before going back to 1)' }).click();
  await expect(log).toContainText('Orc takes 3 damage');
  expect(await server.api('GET', 'fights')).toHaveLength(2);
});

test('a whole second shows without scrolling, at the table and on a phone', async ({
  page,
  browser,
  server,
}) => {
  const fighter = {
    actions: 1,
    vac: 30,
    vdc: 1,
    hp: 90,
    parries: 'never',
    weapons: [{ id: 'club', damage: '1d6' }],
  };
  const combatants = [
    { name: 'Ana', team: 'Crew', control: 'person', at: [0, 0], ...fighter },
    { name: 'Orc', count: 4, team: 'Horde', tactic: 'aggressive', at: [1, 0], ...fighter },
  ];
  const id = await server.openFight(page, { ruleset: 'espacio-salvaje', combatants });
  await page.locator('.suggestion .primary').click();
  const blows = page.locator('.fresh:is(.told-attack, .told-damage)');
  await expect(blows).toHaveCount(10);
  const phone = await openPhone(browser, server, id, 'ana');
  await expectInSight(phone.locator('.option').first());
  await phone.getByRole('button', { name: 'Latest +9' }).tap();
  const latest = phone.locator('.latest p');
  await expect(latest).toHaveCount(10);
  for (const lines of [blows, latest])
    for (const line of [lines.first(), lines.last()]) await expect(line).toBeInViewport({ ratio: 0.9 });
  await phone.context().close();
});
