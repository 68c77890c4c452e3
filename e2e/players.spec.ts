import { betweenTaps } from './support/gestures.js';
import { expect, expectAccessible, test } from './support/index.js';
import { rule, SCREENS } from './support/screens.js';

const SECRETS = /Acechador|lurker|traidor|424242/;

const SHEETS = {
  'espacio-salvaje': {
    hero: { actions: 2, vac: 9, vdc: 5, hp: 200, weapons: [{ id: 'sword', damage: '1d6+4' }] },
    enemy: { actions: 1, vac: 25, vdc: 2, hp: 14, weapons: [{ id: 'axe', damage: '1d4' }] },
  },
  '12plus': {
    hero: { reflexes: 8, constitution: 60, power: 9, weapons: [{ id: 'sword', damage: '1d6+4' }] },
    enemy: { reflexes: 4, constitution: 5, power: 9, weapons: [{ id: 'axe', damage: '1d4' }] },
  },
};

function encounter(ruleset) {
  const { hero, enemy } = SHEETS[ruleset];
  const lurker = { id: 'lurker', name: 'Acechador', hidden: true, tactic: 'passive', at: [9, 9] };
  return {
    ruleset,
    name: 'El puente',
    seed: 424242,
    combatants: [
      { ...hero, name: 'Iria', team: 'Héroes', control: 'person', at: [0, 0] },
      { ...hero, name: 'Brais', team: 'Héroes', control: 'person', at: [0, 1] },
      {
        ...enemy,
        name: 'Orco',
        count: 2,
        team: 'Horda',
        control: 'person',
        tactic: 'aggressive',
        notes: 'traidor',
        at: [1, 0.5],
      },
      { ...hero, ...lurker, team: 'Héroes' },
    ],
  };
}

/** A device of its own, which notes all that its sockets receive and any script error. */
async function openDevice(browser, link, options) {
  const page = await (await browser.newContext(options)).newPage();
  const [received, faults] = [[], []];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(payload)));
  page.on('pageerror', (error) => faults.push(error));
  await page.goto(link);
  await page.locator('.signal').waitFor();
  return Object.assign(page, { received, faults });
}

async function expectNoSecretsOrFaultsAndClose(device) {
  expect(device.received.join()).not.toMatch(SECRETS);
  expect(device.faults).toEqual([]);
  await device.context().close();
}

/** A seat's own link, which needs no room. */
async function invite(master, name, hasDice) {
  const panel = master.locator('.invite');
  await panel.getByText('A link for one player alone').click();
  const form = panel.locator('details[open]');
  await form.getByRole('checkbox', { name }).check();
  await form.getByRole('checkbox', { name: 'Real dice' }).setChecked(hasDice);
  await form.getByRole('button', { name: 'Make the link' }).click();
  return panel
    .locator('li', { has: master.getByLabel(`${name}'s seat`) })
    .getByRole('link')
    .getAttribute('href');
}

for (const ruleset of Object.keys(SHEETS)) {
  test(`a game master and two phones fight ${ruleset} to the end`, async ({
    page: master,
    browser,
    server,
  }) => {
    const id = await server.openFight(master, encounter(ruleset));
    await master.getByRole('button', { name: 'Invite the players' }).click();
    const iria = await openDevice(browser, await invite(master, 'Iria', true), {
      ...SCREENS.phone,
      locale: 'es-ES',
    });
    const brais = await openDevice(browser, await invite(master, 'Brais', false), SCREENS.phone);
    await expect(master.getByText('1 connected')).toHaveCount(2);
    await expectAccessible(master);
    await master.keyboard.press('Escape');

    const look = () => server.api('GET', `fights/${id}`);
    const phones = { iria, brais };
    /** Whoever is asked answers on their own device. */
    async function answer({ id: asked, by, kind, max }) {
      const page = phones[by] ?? master;
      const panel = page.locator('[data-decision]');
      const shown = await panel.getAttribute('data-decision');
      if (page !== master) await betweenTaps(page);
      if (page === master) await master.locator(`[data-decision="${asked}"] .suggestion .primary`).click();
      else if (kind === 'roll') await panel.getByRole('button', { name: String(max), exact: true }).tap();
      else await panel.locator('.option:enabled').first().tap();
      await expect(page.locator(`[data-decision="${page === master ? asked : shown}"]`)).toHaveCount(0);
    }
    async function playUntil(isDone) {
      for (let { decision } = await look(); decision && !isDone(decision); { decision } = await look())
        await answer(decision);
    }

    await playUntil(({ by, kind }) => by === 'iria' && kind === 'order');
    await expect(iria.locator('.signal')).toContainText('¡Te toca!');
    await expect(brais.locator('.signal')).toContainText('Iria is deciding');
    await expect(iria.locator('section.now')).not.toContainText('%');
    await expectAccessible(iria);

    // Iria drops out and taps in vain; the game master answers for her, and she catches up.
    const missed = (await look()).decision;
    await iria.context().setOffline(true);
    await expect(iria.locator('.signal')).toContainText('Sin conexión');
    await betweenTaps(iria);
    await iria.locator('.option:enabled').first().tap();
    await expect(iria.getByRole('alert')).toBeVisible();
    expect((await look()).decision).toEqual(missed);
    await master.locator(`[data-decision="${missed.id}"] .suggestion .primary`).click();
    await expect(master.locator(`[data-decision="${missed.id}"]`)).toHaveCount(0);
    const answered = (await look()).decision;
    await iria.context().setOffline(false);
    await expect(iria.locator('.signal')).toContainText('Asalto 1');
    expect((await look()).decision).toEqual(answered);

    await playUntil(({ by }) => by === 'brais');
    await server.kill();
    await expect(brais.locator('.signal')).toContainText('Offline');
    await server.start();
    await expect(brais.locator('.signal')).toContainText('Your move!');
    await expect(iria.locator('.signal')).toContainText('Decide Brais');
    await expect(master.locator('.offline')).toHaveCount(0);

    await playUntil(() => false);
    await expect(iria.locator('.signal')).toContainText('Gana el bando Héroes');
    await expect(brais.locator('.signal')).toContainText('Victory for Héroes');
    for (const phone of [iria, brais]) {
      expect(phone.received.join()).toContain('Orco 2');
      await expectNoSecretsOrFaultsAndClose(phone);
    }
  });
}

test('a phone moves by touch and parries, a shared screen follows, and a revoked link stops', async ({
  browser,
  server,
}) => {
  const { id } = await server.api('POST', 'fights', encounter('espacio-salvaje'));
  const seat = await server.api('POST', `fights/${id}/seats`, { combatants: ['iria'] });
  const screen = await server.api('POST', `fights/${id}/seats`, { combatants: [] });
  const phone = await openDevice(browser, `${server.origin}/#seat=${seat.token}`, SCREENS.phone);
  const television = await openDevice(browser, `${server.origin}/#screen=${screen.token}`, {});
  const look = () => server.api('GET', `fights/${id}`);
  async function answerUntil(isDone, orderFor) {
    for (let { decision } = await look(); !isDone(decision); { decision } = await look())
      await server.api('POST', `fights/${id}/commands`, {
        type: 'answer',
        decision: decision.id,
        order: orderFor(decision),
      });
  }

  await expect(phone.locator('.signal')).toContainText('Your move!');
  await rule(server, id, { do: 'edit', targets: ['iria'], changes: { speed: 100 } });
  await phone.locator('.map > svg').tap({ position: { x: 40, y: 60 } });
  await expect(phone.locator('.drafted')).toBeVisible();
  await betweenTaps(phone);
  await phone.locator('.option:enabled').first().tap();
  await expect(phone.locator('.signal')).toContainText('Brais is deciding');
  await answerUntil(
    ({ by }) => by === 'iria',
    () => ({ do: 'pass' }),
  );
  expect((await look()).state.combatants[0].x).toBeLessThan(0);
  await expect(television.locator('.latest')).toContainText('Iria moves');

  // With an attack of 25 against a defence of 5, the orc cannot miss.
  await rule(server, id, { do: 'move', target: 'iria', to: [0, 0] });
  const orderFor = ({ by }) => (by === 'orco-1' ? { do: 'attack', target: 'iria' } : { do: 'pass' });
  await answerUntil(({ kind }) => kind === 'parry', orderFor);
  await expect(phone.locator('section.now')).toContainText(`second ${(await look()).decision.second}`);
  await betweenTaps(phone);
  await phone.locator('.option').first().tap();
  await expect(television.locator('.latest')).toContainText("Iria fails to parry Orco 1's blow");
  await expectAccessible(television);

  for (const tab of ['Order', 'Sheet', 'Log']) {
    await phone.getByRole('navigation').getByRole('button', { name: tab }).tap();
    await expectAccessible(phone);
    expect(await phone.locator('main').evaluate((main) => main.scrollWidth)).toBe(360);
  }
  await server.api('DELETE', `fights/${id}/seats/${seat.id}`);
  await expect(phone.getByRole('alert')).toContainText('revoked');
  for (const device of [phone, television]) await expectNoSecretsOrFaultsAndClose(device);
});

test('a phone that is left at another fight is brought to the new one, onto whom the game master chooses', async ({
  browser,
  page,
  server,
}) => {
  const { id } = await server.api('POST', 'fights', encounter('12plus'));
  const seat = await server.api('POST', `fights/${id}/seats`, { combatants: ['iria'] });
  const phone = await openDevice(browser, `${server.origin}/#seat=${seat.token}`, SCREENS.phone);
  await rule(server, id, { do: 'damage', targets: ['iria'], amount: 1 });
  await server.openFight(page, { ...encounter('12plus'), name: 'La torre', seed: 7 });
  await page.getByRole('button', { name: 'Bring to this fight' }).click();
  await page.getByRole('checkbox', { name: 'Iria' }).check();
  await page.getByRole('button', { name: 'Bring here' }).click();
  await expect(phone).toHaveTitle('La torre · Asalto');
  await expect(phone.getByText('retold')).toHaveCount(0);
  await expect(page.locator('.stray-seats')).toBeHidden();
  await phone.context().close();
});

test("the players' team is changed at the table, and the shared screen follows", async ({
  browser,
  page,
  server,
}) => {
  const id = await server.openFight(page, encounter('12plus'));
  const { token } = await server.api('POST', `fights/${id}/seats`, { combatants: [] });
  const television = await openDevice(browser, `${server.origin}/#screen=${token}`, SCREENS.television);
  const roster = television.locator('.television-roster');
  // The rows are in the order of an initiative that is rolled, so each is looked for by itself.
  const expectRows = async (...rows) => {
    for (const row of rows) await expect(roster).toContainText(row);
  };
  await expectRows(/Iria\d+\/\d+/, 'Orco 1Unhurt');
  await page.getByRole('button', { name: "Players' team: Héroes" }).click();
  await page.getByRole('checkbox', { name: 'Horda' }).click();
  await expectRows('IriaUnhurt', 'Orco 1Unhurt');
  await page.getByRole('checkbox', { name: 'Héroes' }).click();
  await expectRows('IriaUnhurt', /Orco 1\d+\/\d+/);
  await expectAccessible(page);
  await television.context().close();
});
