import { expect, expectAccessible, test } from './support/index.js';
import { tableOf } from './support/table.js';

/** Ana goes first, with real dice; the orc stands and takes it. */
async function start({ page, server }, ana, gap) {
  const sheet = { reflexes: 7, constitution: 7, power: 7, weapons: ['lance'] };
  await server.openFight(page, {
    ruleset: '12plus',
    seed: 1,
    combatants: [
      { id: 'ana', team: 'a', ...sheet, reflexes: 30, control: 'person', dice: 'real', at: [0, 0], ...ana },
      { id: 'orc', team: 'b', ...sheet, hp: 60, tactic: 'passive', at: [gap, 0] },
    ],
  });
  const table = tableOf(page);
  await table.roll(6);
  return table;
}

test('a run to a place that a move cannot reach, then a push', async ({ page, server }) => {
  const table = await start({ page, server }, {}, 11);
  await table.now.getByText('To move, tap the map').click();
  await table.now.getByLabel('Toward').selectOption('orc');
  await table.order('Run');
  await expect(table.log).toContainText('ana runs 9 m');

  await table.button('Grab').click();
  await table.button('Push').click();
  await table.choose('orc');
  await table.roll(12);
  await expect(table.log).toContainText('orc staggers back 2 m');
  await expect(table.button('Charge (lance)')).toBeVisible();
  await expectAccessible(page);
});

test("a trample backs up, and doubles the rider's lance", async ({ page, server }) => {
  const table = await start({ page, server }, { mount: 'warhorse' }, 3);
  await table.button('Trample (mount)').click();
  await table.order('Trample (lance)', 'orc');
  await expect(table.log).toContainText('ana backs up 7 m');
  await table.roll(12, 5);
  await expect(table.member('orc')).toContainText('50/60');
});

test('a dive climbs before it comes down', async ({ page, server }) => {
  const table = await start({ page, server }, { mount: 'griffin', altitude: 2 }, 9);
  await table.order('Dive (mount)', 'orc');
  await expect(table.log).toContainText('ana climbs 8 m');
  await table.roll(12, 4);
  await expect(table.member('orc')).toContainText('52/60');
});
