import { boarding } from './support/crowded.js';
import { decide, expect, expectAccessible, test } from './support/index.js';
import { atEachPhoneSize, brawl, expectInSight, openSeat, rule, SCREENS } from './support/screens.js';
import { tableOf } from './support/table.js';

const PHONE = { ...SCREENS.phone, viewport: { width: 390, height: 720 } };

const button = (page, name) => page.getByRole('button', { name });

/** A second tap that comes sooner would be taken for a double one. */
async function tap(locator) {
  await locator.page().waitForTimeout(450);
  await locator.first().tap();
}

async function start(server, encounter) {
  const { id } = await server.api('POST', 'fights', encounter);
  const look = () => server.api('GET', `fights/${id}`);
  const answer = async (order) =>
    server.api('POST', `fights/${id}/commands`, {
      type: 'answer',
      decision: (await look()).decision.id,
      order,
    });
  return { id, look, answer, planOf: async (owner) => (await look()).plans?.[owner] };
}

// PLAN_SEEDS=1,2,3 prints the counts for other dice.
for (const seed of (process.env.PLAN_SEEDS ?? '3').split(',').map(Number)) {
  test(`five phones plan two rounds against eight at once: two taps each, and one for each order spoilt (seed ${seed})`, async ({
    browser,
    server,
  }) => {
    test.slow();
    const { id, look, planOf } = await start(server, { ...boarding, seed });
    const heroes = boarding.combatants.flatMap((each) => each.id ?? []);
    const phones = {};
    for (const hero of heroes) {
      phones[hero] = await (await browser.newContext({ ...PHONE, locale: 'en' })).newPage();
      await openSeat(phones[hero], server, id, [hero]);
    }
    // As players do who talk to each other, each takes an enemy that nobody else has, if one is in reach.
    const chosen = new Set();
    async function plan(hero) {
      const options = phones[hero].locator('.option:enabled:not(.doubtful) .option-text > b');
      await tap(button(phones[hero], 'Whatever happens'));
      await expect(button(phones[hero], 'Keep on')).toHaveAttribute('aria-pressed', 'true');
      const names = await options.allTextContents();
      const free = Math.max(
        0,
        names.findIndex((name) => !chosen.has(name)),
      );
      chosen.add(names[free]);
      await tap(options.nth(free));
    }

    // Nobody waits: four have chosen before the one who is being asked has touched the phone.
    const { decision: first } = await look();
    const waiting = heroes.filter((hero) => hero !== first.by);
    await Promise.all(waiting.map(plan));
    for (const hero of waiting)
      await expect.poll(() => planOf(hero)).toMatchObject({ repeat: true, regardless: true });
    expect((await look()).decision).toEqual(first);
    await plan(first.by);

    const extras = [];
    const taps = [2, 0].map((count) => Object.fromEntries(heroes.map((hero) => [hero, count])));
    await expect.poll(async () => (await look()).decision?.id).not.toBe(first.id);
    // The switches must outlast this.
    await phones[first.by].reload();
    for (let last = first; ; ) {
      await expect.poll(async () => (await look()).decision?.id).not.toBe(last.id);
      const { state, decision, plans } = await look();
      if (!decision || state.round > 2) break;
      const { by, kind } = decision;
      extras.push(`${by}: ${kind === 'order' ? plans?.[by]?.stopped?.code : kind}`);
      taps[state.round - 1][by]++;
      const panel = phones[by].locator(
        kind === 'order' ? '[data-decision]:has(.plan-stopped)' : '.yes-or-no',
      );
      await tap(kind === 'order' ? panel.locator('.option:enabled') : button(panel, 'Never'));
      last = decision;
    }
    if (process.env.PLAN_SEEDS) console.log(`Seed ${seed}, taps by round:`, taps, 'Asked for:', extras);
    // Only an order that is no use any more asks for another tap; a parry is asked about once at most.
    const USELESS = /: (target-out|plan-target-unseen|too-far|behind-wall|weapon-empty|plan-arrived|parry)$/;
    expect(extras.filter((extra) => !USELESS.test(extra))).toEqual([]);
    const parries = extras.filter((extra) => extra.endsWith('parry'));
    expect(parries).toEqual([...new Set(parries)]);

    const phone = phones[first.by];
    const next = await start(server, boarding);
    await phone.goto('about:blank');
    await openSeat(phone, server, next.id, ['captain']);
    await tap(phone.locator('.option:enabled'));
    await expect.poll(() => next.planOf('captain')).toMatchObject({ repeat: true, regardless: true });
    for (const each of Object.values(phones)) await each.context().close();
  });
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, locale: 'es' });

  test('a waiting one has its targets where its turn will, and a finger that is down loses nothing', async ({
    page,
    server,
  }) => {
    const { id, look, answer } = await start(server, boarding);
    await openSeat(page, server, id, ['captain']);
    const first = page.locator('.options > li:nth-child(-n + 3) > .option');
    await expect(page.locator('.planning')).toContainText('Plan para el segundo 4');
    await expectAccessible(page);
    await atEachPhoneSize(page, () => expectInSight(first.or(page.locator('.plan-bar button'))));
    await expect(first.locator('.distance')).toHaveCount(3);
    expect((await page.locator('.map').boundingBox()).height).toBeGreaterThanOrEqual(0.4 * 720);
    const labels = await page.locator('button:visible').allInnerTexts();
    expect(labels.filter((label, index) => label && labels.indexOf(label) !== index)).toEqual([]);

    await tap(button(page, /sable/));
    const before = await first.first().boundingBox();
    while ((await look()).decision.by !== 'captain') await answer({ do: 'pass' });
    await expect(page.locator('[data-decision]')).toBeVisible();
    await expect(button(page, /sable/)).toHaveAttribute('aria-pressed', 'true');
    expect((await first.first().boundingBox()).y).toBe(before.y);

    // Her next turn comes between the press and the release.
    await tap(button(page, /pistola/));
    await page.waitForTimeout(500);
    await answer({ do: 'pass' });
    await expect(page.locator('.planning')).toBeVisible();
    const name = await first.first().locator('b').innerText();
    await first.first().hover();
    await page.mouse.down();
    while ((await look()).decision.by !== 'captain') await answer({ do: 'pass' });
    await page.mouse.up();
    await expect(page.locator('.own-standing')).toContainText(name);
  });

  test('a plan is added to, changed, stopped and taken up again', async ({ page, server }) => {
    const { id, look, answer, planOf } = await start(server, brawl({ actions: 1 }, { actions: 2 }));
    await openSeat(page, server, id, ['ana']);
    const targets = async () => (await planOf('ana'))?.orders.map(({ target }) => target);
    await tap(page.locator('.option', { hasText: 'Orc' }));
    await tap(button(page, 'Otra vez'));
    await expect.poll(targets).toEqual(['orc', 'orc']);
    await tap(button(page, /Plan hecho/));
    await expectAccessible(page);
    await tap(page.locator('.plan-steps li:nth-child(2) button'));
    await tap(page.locator('.option', { hasText: 'Ogre' }));
    await expect.poll(targets).toEqual(['orc', 'ogre']);
    await expect(page.locator('.planned .arrow')).toHaveCount(2);

    await rule(server, id, { do: 'damage', targets: ['ana'], amount: 3 });
    while ((await look()).decision.by !== 'ana') await answer({ do: 'pass' });
    await expect(page.getByRole('alert')).toContainText('Plan parado. Ha recibido daño');
    await expectAccessible(page);
    await tap(button(page, 'Orden'));
    await expect(page.getByRole('img', { name: /^Plan parado:/ })).toBeVisible();
    await tap(button(page, 'Ahora'));
    await tap(button(page, 'Adelante'));
    await expect.poll(targets).toEqual(['ogre']);
    await tap(button(page, 'Borrar el plan'));
    await expect.poll(targets).toBeUndefined();

    // With the switch left on, passing once is not passing for two rounds.
    await tap(button(page, 'Seguir así'));
    await tap(button(page, 'Borrar el plan'));
    await expect.poll(targets).toBeUndefined();
    while ((await look()).decision.by !== 'ana') await answer({ do: 'pass' });
    await expect(page.locator('[data-decision]')).toBeVisible();
    await expect(button(page, 'Seguir así')).toHaveAttribute('aria-pressed', 'true');
    await tap(button(page, 'Todas'));
    await tap(button(page, 'Pasar'));
    await decide(page, () => tap(page.locator('.option')));
    expect(await targets()).toBeUndefined();
  });
});

test('the game master plans for a team, and types a round in', async ({ page, server }) => {
  const { id, look, planOf } = await start(server, brawl());
  await page.goto(`${server.origin}/#token=${server.token}&fight=${id}`);
  const table = tableOf(page);
  const { decision } = await look();
  await table.member('Orc').click();
  await table.button('Plan').click();
  await table.button('Its team').click();
  await table.dialog.locator('.option', { hasText: 'Ana' }).click();
  await expect(page.getByRole('img', { name: /^Plan: Attack.*Ana/ })).toHaveCount(2);
  await expectAccessible(page);
  await table.button('Done').click();
  await expect(table.now).toHaveAttribute('data-decision', `${decision.id}`);

  await table.more('Orders from the chat');
  const box = table.dialog.getByRole('textbox');
  await box.fill('Ogre: attack Ana; keep on\nOrc: attack nobody');
  await expect(page.locator('.round-lines li')).toContainText([/Ogre: Attack.*Ana; keep on/, /nobody/]);
  await expect(table.button('Give the orders')).toBeDisabled();
  await expectAccessible(page);
  await box.fill('Ogre: attack Ana; keep on\nOrc:');
  await table.button('Give the orders').click();
  await expect.poll(() => planOf('ogre')).toMatchObject({ repeat: true });
  expect(await planOf('orc')).toBeUndefined();
});
