import { loadEncounter, runFight, simulate, simulatedEncounter } from '../dist/index.js';
import { downloaded } from './support/files.js';
import { decide, expect, expectAccessible, test } from './support/index.js';

async function openLab(page, server, source) {
  await page.goto(server.link);
  await page.goto(`${server.origin}/#/lab/${source}`);
}

const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test("the browser gives the library's figures, and opens one of the fights at the table @both", async ({
  page,
  server,
}) => {
  const joust = loadEncounter(await server.example('joust'));
  const { teams } = await simulate(joust, { fights: 200, seed: 7 });
  await openLab(page, server, 'example/joust');
  await box(page, 'Fights').fill('200');
  await box(page, 'Seed').fill('7');
  await press(page, 'Run');
  await expect(page.locator('.lab-chance strong').first()).toHaveText(
    `${Math.round(teams[0].chance * 1000) / 10}%`,
  );
  await expect(page.locator('.lab-chart rect').first()).toBeVisible();
  await expectAccessible(page);

  await box(page, 'Fight number').fill('42');
  await press(page, 'Open at the table');
  await page.waitForURL(/#\/fight\//);
  const fight = await server.api('GET', `fights/${page.url().split('/').at(-1)}`);
  expect((fight.view ?? fight).master.seed).toBe(
    runFight(simulatedEncounter(joust, { seed: 7, fight: 42 })).seed,
  );
  await page.goBack();
  await expect(page.locator('.lab-chart rect').first()).toBeVisible();
  await page.evaluate(() => location.assign('#/'));
  await expect(page.getByRole('heading', { name: /^Simulated no\. 42: / })).toBeVisible();
});

test('a bad number is explained, and a long run stops with what it has', async ({ page, server }) => {
  await openLab(page, server, 'example/boarding');
  await box(page, 'Fights').fill('2,5');
  await press(page, 'Run');
  await expect(page.getByRole('alert')).toContainText('Fights:');
  await box(page, 'Fights').fill('100000000');
  await press(page, 'Run');
  await expect(page.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await press(page, 'Stop');
  await expect(page.getByText(/Cancelled after [1-9]/)).toBeVisible();
});

test('a sweep is drawn and exported, and a balance is found', async ({ page, server }) => {
  const raider = (name) => ({ name, team: name, from: 'raider', hp: 30 });
  const { id } = await server.api('POST', 'encounters', {
    ruleset: 'espacio-salvaje',
    seed: 1,
    combatants: [raider('<b>Ana'), raider('Foe')],
  });
  await openLab(page, server, `encounter/${id}`);
  await press(page, 'Sweep');
  await box(page, 'Values').fill('1..3');
  await box(page, 'Fights').fill('100');
  await press(page, 'Run');
  await expect(page.getByRole('heading', { name: 'Chance that <b>Ana wins' })).toBeVisible();
  await expect(page.locator('.lab-chart svg')).toBeVisible();
  await expectAccessible(page);
  const csv = await downloaded(page, page.getByRole('button', { name: 'Download CSV', exact: true }));
  expect(csv.trim().split('\r\n')).toHaveLength(1 + 3 * 2);

  await press(page, 'Balance');
  await box(page, 'Should win (%)').fill('50');
  await press(page, 'Run');
  await expect(page.getByText(/Leave it as it is|to win about 50%, give Foe/)).toBeVisible();
  await page.getByRole('combobox', { name: 'Whose' }).selectOption('team Foe');
  await page.getByRole('combobox', { name: 'What to vary' }).selectOption('actions');
  await press(page, 'Run');
  // An even fight takes the same two actions.
  await expect(page.getByText(/to win about 50%: .* = 2 \(/)).toBeVisible();
});

test("a row is applied to a campaign's encounter as it is now, and undone; results survive Back", async ({
  page,
  server,
}) => {
  const combatants = [
    { member: 'ana' },
    { name: 'Raider', team: 'Band', from: 'raider', count: 2 },
    { name: 'Dr. No', team: 'Band', from: 'corsair' },
  ];
  const party = [{ id: 'ana', name: 'Ana', team: 'Crew', from: 'soldier' }];
  await server.api('POST', 'campaigns', {
    ruleset: 'espacio-salvaje',
    party,
    encounters: [{ name: 'Dock', combatants }],
  });
  const [{ id }] = await server.api('GET', 'encounters');
  const stored = async () => (await server.api('GET', `encounters/${id}`)).data;
  const roster = async () => (await stored()).combatants.map(({ member, count = 1 }) => member ?? count);
  await openLab(page, server, `encounter/${id}`);
  await press(page, 'Sweep');
  await box(page, 'Values').fill('1; 4');
  await box(page, 'Fights').fill('20');
  await press(page, 'Run');
  await expect(page.getByRole('row').last()).toContainText('Raider ×3, Dr. No');
  await page.getByRole('link', { name: 'Open the encounter' }).click();
  await page.goBack();

  await server.api('PUT', `encounters/${id}`, { ...(await stored()), name: 'Renamed' });
  await page.getByRole('button', { name: /^Apply: .* = 1$/ }).click();
  await expect.poll(roster).toEqual(['ana', 1]);
  await page.getByRole('button', { name: /^Apply: .* = 4$/ }).click();
  await expect(page.getByRole('row').last()).toContainText('4 (now)');
  expect(await roster()).toEqual(['ana', 3, 1]);
  await expect(page.getByText('has changed since')).toHaveCount(0);
  await press(page, 'Undo');
  await expect(page.getByRole('row').nth(1)).toContainText('1 (now)');
  expect(page.url()).toContain(id);
  expect(await roster()).toEqual(['ana', 1]);
  expect((await stored()).name).toBe('Renamed');
});

test('the editor gauges an encounter', async ({ page, server }) => {
  const combatants = [
    { name: 'Ogre', team: 'Party', from: 'ogre', count: 3 },
    { name: 'Villager', team: 'Village', from: 'villager' },
  ];
  const { id } = await server.api('POST', 'encounters', { ruleset: '12plus', combatants });
  await page.goto(server.link);
  await page.goto(`${server.origin}/#/encounter/${id}`);
  await expect(page.getByText('A walkover for Party')).toBeVisible();
});

test('the table gives chances and advice without touching the fight', async ({ page, server }) => {
  const joust = await server.example('joust');
  const combatants = joust.combatants.map((line) => ({ ...line, control: 'person' }));
  const id = await server.openFight(page, { ...joust, combatants, seed: 1 });
  const before = await server.api('GET', `fights/${id}`);
  await press(page, 'Forecast and advice');
  await press(page, 'Who is winning?');
  await expect(page.getByRole('list', { name: 'Chance of winning' })).toBeVisible();
  await press(page, 'Advice');
  const options = page.getByRole('list', { name: 'Options, best first' });
  await expect(options).toBeVisible({ timeout: 120_000 });
  await expectAccessible(page);
  expect(await server.api('GET', `fights/${id}`)).toEqual(before);
  await decide(page, () => options.getByRole('button').first().click());
  await expect(options).toHaveCount(0);
});
