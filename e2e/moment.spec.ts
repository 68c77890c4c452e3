import { expect, test } from './support/index.js';
import { brawl, openSeat, rule } from './support/screens.js';
import { tableOf } from './support/table.js';

test('a roll shows large to those who may see it, and only as it happens', async ({
  page,
  server,
  context,
}) => {
  const id = await server.openFight(page, brawl({ id: 'ana', dice: 'real' }, { dice: 'real' }));
  const phone = await context.newPage();
  await openSeat(phone, server, id, ['ana']);
  const table = tableOf(page);
  const card = page.locator('.roll-card');

  await table.choose('Orc');
  await table.roll(8, 11);
  await Promise.all([
    expect(card).toHaveText(/Ana.*Orc.*8\+5.*13.*against 16.*Miss/),
    expect(card).toHaveCSS('pointer-events', 'none'),
    expect(phone.locator('.roll-what')).toHaveText('8Miss'),
  ]);

  await rule(server, id, { do: 'damage', targets: ['ana'], amount: '4' });
  await expect(page.locator('.roll-mark')).toHaveText('−4');
  await table.button('Undo').click();
  await expect(table.log).not.toContainText('4 damage');
  await phone.reload();
  await phone.locator('.token').first().waitFor();
  expect([await card.count(), await phone.locator('.roll-card').count()]).toEqual([0, 0]);
});
