import { expect, expectAccessible, test } from './support/index.js';
import { openSeat, SCREENS } from './support/screens.js';
import { tableOf } from './support/table.js';

const SHEETS = {
  'espacio-salvaje': [
    { actions: 12, vac: 30, vdc: 5 },
    { actions: 1, vac: 1, vdc: 1 },
  ],
  '12plus': [
    { reflexes: 40, constitution: 5, power: 5 },
    { reflexes: 1, constitution: 5, power: 5 },
  ],
};

function encounter(ruleset) {
  const [hero, other] = SHEETS[ruleset];
  const weapons = [
    { id: 'pistol', ammo: 6, spare: 12 },
    { id: 'grenade', name: 'Granada', damage: 7, range: 20, blast: 3, ammo: 1, spare: 1 },
  ];
  const bystander = (name, team, at, more = {}) => ({
    ...other,
    name,
    team,
    at,
    hp: 20,
    tactic: 'passive',
    ...more,
  });
  return {
    ruleset,
    seed: 1,
    combatants: [
      { ...hero, name: 'Iria', team: 'a', hp: 20, control: 'person', at: [0, 0], weapons },
      bystander('Brais', 'a', [8, 0], { stun: 12, stunLost: 2 }),
      bystander('Orco', 'b', [10, 2]),
      bystander('Trol', 'b', [10, -2]),
      bystander('Acechador', 'b', [12.5, 0], { hidden: true }),
    ],
  };
}

/** The point of the map halfway between two tokens. */
async function between(map, ...names) {
  const boxes = await Promise.all(
    names.map((name) => map.locator('.token', { hasText: name }).locator('.halo').boundingBox()),
  );
  const mean = (of) => (of(boxes[0]) + of(boxes[1])) / 2;
  return [mean(({ x, width }) => x + width / 2), mean(({ y, height }) => y + height / 2)];
}

for (const ruleset of Object.keys(SHEETS)) {
  test(`a grenade is placed from a phone in ${ruleset}, and a ruling picks its victims the same way`, async ({
    page,
    browser,
    server,
  }) => {
    const id = await server.openFight(page, encounter(ruleset));
    const table = tableOf(page);
    await table.button('Attack (Granada)').click();
    await page.mouse.click(...(await between(page.locator('.map'), 'Orco', 'Trol')));
    await expect(page.locator('.blast-form .victim')).toHaveText([
      /Brais \(its own side\): 100% to hit, 7 mean/,
      /Orco/,
      /Trol/,
      /Acechador/,
    ]);
    await expectAccessible(page);

    const phone = await (await browser.newContext({ ...SCREENS.phone, locale: 'es-ES' })).newPage();
    await openSeat(phone, server, id, ['iria']);
    await phone
      .getByRole('button', { name: /\(Granada\)/ })
      .first()
      .tap();
    await phone.touchscreen.tap(...(await between(phone.locator('.map'), 'Orco', 'Trol')));
    await expect(phone.locator('.blast-form .victim')).toHaveText([
      /Brais \(de los suyos\): 100/,
      'Orco',
      'Trol',
    ]);
    await phone.getByRole('button', { name: 'Lanzar ahí' }).tap();
    await expect(table.member('Acechador')).toContainText('13/20');
    await expect(table.member('Iria')).toContainText('Granada 0/1 +1');
    await expect(phone.locator('body')).not.toContainText('Acechador');
    await phone.context().close();

    await table.order('Reload (Granada)', 'Reload');
    await expect(table.member('Iria')).toContainText('Granada 1/1');
    await table.ruling('Damage');
    await table.dialog.getByText('Pick them with a blast').click();
    await page.locator('.token', { hasText: 'Orco' }).click();
    await table.dialog.getByLabel('Amount').fill('3');
    await table.dialog.getByRole('button', { name: 'Apply' }).click();
    await expect(table.member('Brais')).toContainText('10/20');
    await expect(table.member('Trol')).toContainText('13/20');
  });
}
