import { decide, expect, expectAccessible, fightItOut, test } from './support/index.js';
import { tableOf } from './support/table.js';

const person = { control: 'person', dice: 'real' };
const swordsman = (id, team, more) => ({
  id,
  team,
  actions: 2,
  hp: 20,
  weapons: [{ id: 'sword', damage: '2d6' }],
  ...more,
});
const DUEL = {
  ruleset: 'espacio-salvaje',
  combatants: [
    swordsman('uno', 'a', { vac: 5, vdc: 6, ...person }),
    swordsman('dos', 'b', { vac: 4, vdc: 7, ...person }),
  ],
};

const ATTRIBUTES = { reflexes: 7, constitution: 7, power: 7 };
const rider = (mount, more = {}) => ({
  ruleset: '12plus',
  seed: 1,
  combatants: [
    {
      id: 'ana',
      team: 'a',
      ...ATTRIBUTES,
      ...person,
      reflexes: 30,
      at: [0, 0],
      weapons: ['lance'],
      mount,
      ...more,
    },
    { id: 'orc', team: 'b', ...ATTRIBUTES, hp: 60, tactic: 'passive', at: [30, 0] },
  ],
});

test("the page's duel, with typed dice, a mistyped roll, a reload and a kill", async ({ page, server }) => {
  const table = tableOf(page);
  await server.openFight(page, DUEL);
  await table.choose('dos');
  await expect(table.now.locator('.intents')).toContainText('1 against you: uno (sword)');
  await table.choose('uno');

  await table.now.getByLabel('Sum of the dice').fill('19');
  await page.keyboard.press('Enter');
  await expect(table.now.getByRole('alert')).toContainText('from 3 to 18');
  await table.roll(5);
  await expect(table.question).toHaveText('dos, roll 3d6: defence against uno');
  await decide(page, () => page.keyboard.press('z'));
  await table.roll(15, 10, 11);
  await page.reload();
  await table.roll(12);
  await expect(table.question).toHaveText("dos, do you parry uno's blow? It costs your action of second 12.");
  await expectAccessible(page);

  await server.kill();
  await expect(page.getByText('No connection')).toBeVisible();
  await server.start();
  await expect(page.getByText('No connection')).toBeHidden();
  await decide(page, () => page.keyboard.press('y'));
  await table.roll(16, 10);
  await expect(page.locator('.seconds .lent')).toHaveCount(1);
  await table.choose('dos');
  await table.roll(18, 11, 7);

  await expect(table.log.locator('.math')).toHaveText([
    '(15 + 5) − (10 + 7) = +3',
    '(16 + 7) − (10 + 5) = +8',
    '(11 + 4) − (12 + 6) = −3',
    '(18 + 5) − (11 + 7) = +5',
    '2d6 [7] = 7',
  ]);
  await expect(table.member('dos')).toContainText('13/20');
  await table.log.getByRole('button', { name: 'E8' }).first().click();
  await expect(table.dialog).toContainText('From the game');
  await page.keyboard.press('Escape');
  await table.more('Español');
  await expect(table.log).toContainText('dos detiene el golpe de uno');
});

test('a gallop, an attack along its path, and a leap that misses @both', async ({ page, server }) => {
  const table = tableOf(page);
  await server.openFight(page, rider('warhorse'));
  await table.roll(6);
  await table.now.getByText('What it cannot do').click();
  await expect(table.now).toContainText('It must reach a gallop first');
  await table.order('Gallop');
  await expect(table.member('ana')).toContainText('galloping');

  // 1d12 + 7 against 13 hits on 6 or more; the damage is 1d12 + 10.
  await table.button('Galloping Attack (lance)').click();
  await expect(table.now.locator('.option').first()).toContainText(/58\.3%.*9\.6/);
  await table.choose('orc');
  await table.roll(6, 4);
  await expect(table.member('orc')).toContainText('46/60');

  await expect(page.locator('.map .zone')).toBeVisible();
  await table.order('Leap from the Mount (lance)', 'orc');
  await table.roll(1, 11, 5);
  await expect(table.log).toContainText('ana takes 5 damage from the fall');
  await expect(table.member('ana')).toContainText('On foot');
  await expectAccessible(page);
});

test('a hold carries its victim up, and letting go drops it', async ({ page, server }) => {
  const table = tableOf(page);
  await server.openFight(page, rider('griffin', { altitude: 5 }));
  await table.roll(6);
  await table.order('Mount Grab', 'orc');
  await table.roll(12);
  await table.choose('Keep the hold');
  await table.roll(12);
  await table.now.getByText('To move, tap the map').click();
  await table.now.getByLabel('Altitude').fill('16');
  await table.order('Move', 'to 16 m up');
  await expect(table.member('orc')).toContainText('16 m up');
  await table.choose('Let go');
  await expect(table.log.locator('p', { hasText: 'from the fall' })).toContainText('4d6');
});

test('with four heroes and eight raiders all played by hand, a round takes at most 25 clicks', async ({
  page,
  server,
}) => {
  const table = tableOf(page);
  const side = (id, count) => swordsman(id, id, { count, vac: 5, vdc: 5, hp: 200, control: 'person' });
  await server.openFight(page, {
    ruleset: 'espacio-salvaje',
    seed: 2,
    combatants: [side('hero', 4), side('raider', 8)],
  });
  let clicks = 0;
  for (; (await page.locator('.moment').innerText()).toLowerCase().startsWith('round 1'); clicks++) {
    const isRaider = (await table.question.innerText()).trim().startsWith('raider');
    const control = isRaider ? table.button('Group') : table.now.locator('.option').first();
    await decide(page, () => control.click());
  }
  await expect(table.log.locator('.told-attack')).not.toHaveCount(0);
  expect(clicks).toBeLessThanOrEqual(25);
});

test('the map moves the decider by tap and by keyboard, and anyone else by ruling', async ({
  page,
  server,
}) => {
  const table = tableOf(page);
  const [uno, dos] = DUEL.combatants;
  await server.openFight(page, {
    ...DUEL,
    combatants: [
      { ...uno, at: [0, 0] },
      { ...dos, at: [12, 0] },
    ],
  });
  const token = (name) => page.locator('.token', { hasText: `${name} (` });
  const box = await token('dos').locator('.halo').boundingBox();
  await page.mouse.click(box.x + 20, box.y - 60);
  // Too far: it is offered the same way as far as it can go.
  await expect(table.now.locator('.option')).toContainText(['Move 6 m to the east', 'it can move only 6 m']);
  await table.button('Do not move').click();
  await token('uno').focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  await expect(table.now.locator('.option.lead')).toContainText('Move 2.2 m to the north-east');
  await token('uno').blur();
  await decide(page, () => page.keyboard.press('Enter'));
  await table.order('Pass');
  await expect(table.log).toContainText('uno moves 2.2 m to the north-east');
  await token('dos').dragTo(page.locator('.map'), {
    sourcePosition: { x: 20, y: 20 },
    targetPosition: { x: 300, y: 60 },
  });
  await expect(table.log).toContainText("Game master's ruling: move");
});

test('rulings explain bad amounts, and can be undone; two tabs stay in step', async ({
  page,
  server,
  context,
}) => {
  const table = tableOf(page);
  const id = await server.openFight(page, DUEL);
  const other = await context.newPage();
  await other.goto(`${server.link}&fight=${id}`);
  await page.bringToFront();

  await table.member('dos').click();
  for (const [typed, message] of [
    ['2,5', /"2,5" is not dice/],
    ['-3', /cannot be negative/],
    ['1e9', /"1e9" is not dice/],
    ['', /not dice|missing/],
  ]) {
    await table.dialog.getByLabel('Amount').fill(typed);
    await table.button('Damage').click();
    await expect(table.dialog.getByRole('alert')).toContainText(message);
  }
  await expect(table.member('dos')).toContainText('20/20');
  await table.dialog.getByLabel('Amount').fill('6');
  await table.button('Damage').click();
  await expect(tableOf(other).member('dos')).toContainText('14/20');
  await expectAccessible(page);

  await table.button('Another ruling…').click();
  await table.dialog.getByRole('searchbox').fill('potions');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await table.dialog.getByLabel('Name').fill('Stun');
  await table.dialog.getByLabel('Value').fill('3');
  await expectAccessible(page);
  await table.button('Apply').click();
  await expect(table.member('dos')).toContainText('Stun 3');

  await table.ruling('Change the sheet');
  await table.dialog.getByLabel('dos').check();
  await table.dialog.getByLabel('VDC').fill('5');
  await table.button('Apply').click();
  await expect(table.now.locator('.option').first()).toContainText('45.4%');

  for (let undone = 0; undone < 3; undone++) await decide(page, () => page.keyboard.press('z'));
  await expect(tableOf(other).member('dos')).toContainText('20/20');
  await decide(page, () => page.keyboard.press('Shift+Z'));
  await expect(table.member('dos')).toContainText('14/20');
});

test('tactics left alone pause by themselves, and after an undo @both', async ({ page, server }) => {
  const table = tableOf(page);
  const idle = DUEL.combatants.map((combatant) => ({
    ...combatant,
    control: 'tactic',
    tactic: 'passive',
    actions: 1,
  }));
  await server.openFight(page, { ...DUEL, combatants: idle });
  await expect(page.getByText('the tactics have long been alone')).toBeVisible({ timeout: 90_000 });
  await decide(page, () => table.button('One move back').click());
  await expect(page.getByText('Tactics paused after an undo')).toBeVisible();
  await decide(page, () => table.button('One step').click());
  await expect(table.button('Resume')).toBeVisible();
});

test('odd names stay text, and the layout holds on a tablet and a phone', async ({ page, server }) => {
  const names = ['<b>Ana</b> [url] =1+1 🐉', 'W'.repeat(80)];
  await server.openFight(page, {
    ...DUEL,
    combatants: DUEL.combatants.map((each, index) => ({
      ...each,
      name: names[index],
      team: names[index],
      at: [0, 0],
    })),
  });
  await expect(tableOf(page).question).toContainText(names[0]);
  const [first, second] = await Promise.all(
    [0, 1].map((index) => page.locator('.token .body').nth(index).boundingBox()),
  );
  expect(Math.hypot(first.x - second.x, first.y - second.y)).toBeGreaterThan(24);
  for (const width of [1366, 820, 360]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

for (const [example, theme] of [
  ['cantina', 'dark'],
  ['eyrie', 'light'],
]) {
  test(`${example} is fought to its summary, with no axe violation in the ${theme} theme`, async ({
    page,
    server,
  }) => {
    await page.emulateMedia({ colorScheme: theme });
    await server.openFight(page, { ...(await server.example(example)), seed: 3 });
    await expectAccessible(page);
    for (const key of ['?', 'r']) {
      await page.keyboard.press(key);
      await expect(page.getByRole('dialog').locator('table').first()).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
    }
    await fightItOut(page);
    await expect(page.locator('.summary')).toContainText('Victory for');
    await expectAccessible(page);
    await page.goto(`${server.origin}/#/rules/12plus`);
    await page.getByRole('searchbox').fill('gallop');
    await expect(page.getByRole('heading', { name: 'P10 · Gallop' })).toBeVisible();
    await expectAccessible(page);
  });
}

test('a worked example waits, and its button names the scripted order', async ({ page, server }) => {
  const table = tableOf(page);
  await page.goto(server.link);
  await table.button('Play: A delay').click();
  await expect(page.getByText('Tactics paused')).toBeVisible();
  await expect(table.now.locator('.suggestion .primary')).toHaveText('Suggested: Delay');
  await decide(page, () => page.keyboard.press('Enter'));
  await page.getByLabel('Declarations').check();
  await expect(table.log).toContainText('Nimble declares: Delay.');
});
