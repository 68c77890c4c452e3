/** Phones that reach their game master only through relays. */
import { hashOf, png } from '../src/testing/pictures.js';
import { button } from './support/forms.js';
import { expect, expectAccessible } from './support/index.js';
import { test as base, startRelay } from './support/relay.js';
import { ask, join, letIn, openPhone, openRoom, tapFirstOption } from './support/room.js';
import { hostSite, Standalone } from './support/standalone.js';
import { tableOf } from './support/table.js';

const test = base.extend({
  /** Opens phones, and closes them when the test ends. */
  phoneAt: async ({ browser, faults }, use) => {
    const phones = [];
    await use(async (link, options) => {
      phones.push(await openPhone(browser, link, faults, options));
      return phones.at(-1);
    });
    for (const phone of phones) await phone.context().close();
  },
});

// With 25 against a defence of 2 nobody misses, and every blow does 5: the orc falls to the fourth.
const hero = { team: 'Heroes', control: 'person', actions: 1, vac: 25, vdc: 5, hp: 30 };
const weapons = [{ id: 'sword', damage: '5' }];
const BRIDGE = {
  ruleset: 'espacio-salvaje',
  name: 'The bridge',
  seed: 1,
  combatants: [
    { ...hero, name: 'Iria', weapons },
    { ...hero, name: 'Brais', weapons },
    { name: 'Orc', team: 'Horde', tactic: 'passive', actions: 1, vac: 1, vdc: 2, hp: 20 },
  ],
};

const signalOf = (phone) => phone.locator('.signal');

/** A fight, its open room, and a phone for each hero. */
async function seatHeroes({ page, edition, relays, site, phoneAt }) {
  const id = await edition.openFight(page, BRIDGE);
  const link = await openRoom(page, edition, relays, site);
  const phones = { iria: await phoneAt(link), brais: await phoneAt(link) };
  await join(page, phones.iria, 'Iria');
  await join(page, phones.brais, 'Brais');
  const look = () => edition.api('GET', `fights/${id}`);
  const strike = async () => tapFirstOption(phones[(await look()).decision.by]);
  async function finish() {
    while ((await look()).decision) await strike();
    for (const phone of Object.values(phones))
      await expect(signalOf(phone)).toContainText('Victory for Heroes');
    const { events } = await look();
    expect(events.filter(({ type }) => type === 'damage').map(({ amount }) => amount)).toEqual([5, 5, 5, 5]);
  }
  return { id, link, ...phones, strike, finish };
}

test('a whole fight from the server, with one of two relays killed, then both, and one back @relay', async ({
  page,
  server,
  relay,
  phoneAt,
}) => {
  const other = await startRelay();
  try {
    const table = await seatHeroes({
      page,
      edition: server,
      relays: [relay, other],
      site: relay.site,
      phoneAt,
    });
    await table.strike();
    await other.kill();
    await table.strike();
    await relay.kill();
    await expect(signalOf(table.iria)).toContainText('No connection to the relay');
    await expect(page.getByRole('complementary', { name: 'The room' })).toContainText('No relay answers');
    await other.restart();
    for (const phone of [table.iria, table.brais]) await expect(signalOf(phone)).toContainText('Round 2');
    await table.finish();
  } finally {
    await other.close();
  }
});

test('a whole fight from the site, whose tab is left and reloaded @relay @standalone', async ({
  page,
  relay,
  phoneAt,
}) => {
  const site = await hostSite();
  try {
    const edition = new Standalone(page, site.origin);
    const table = await seatHeroes({ page, edition, relays: [relay], phoneAt });
    expect(table.link.split('#')[0]).toBe(`${site.origin}/`);
    await expect(page.getByText('Keep this tab open')).toBeVisible();
    await table.strike();

    await page.goto('about:blank');
    await expect(signalOf(table.iria)).toContainText('The game master does not answer');
    await page.goto(`${site.origin}/`);
    await expect(signalOf(table.iria)).toContainText('Round 1');
    await page.getByRole('link', { name: 'Rules' }).click();
    await page.reload();
    await table.iria.reload();
    await table.finish();

    const held = await table.iria.evaluate(async () => ({
      databases: (await indexedDB.databases()).map(({ name }) => name),
      locks: (await navigator.locks.query()).held,
    }));
    expect(held).toEqual({ databases: [], locks: [] });
  } finally {
    site.close();
  }
});

test.describe('through a relay that drops, repeats and delays', () => {
  test.use({ mischief: { seed: 1, drop: 0.1, repeat: 0.3, delayMs: 150 } });

  test('a whole fight from the one file, once it is told of a page @relay @standalone', async ({
    page,
    server,
    relay,
    phoneAt,
  }) => {
    await server.openFight(page, BRIDGE);
    await button(page, 'Invite the players').click();
    await expect(page.getByRole('dialog')).toContainText('this Asalto knows of none');
    await page.getByText('Connection', { exact: true }).click();
    await page.getByLabel("Address of the players' page").fill('https://asalto.example/');
    await button(page, 'Save').click();
    await expect(page.getByRole('dialog')).toContainText("strangers' free services with no guarantee");
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    const table = await seatHeroes({ page, edition: server, relays: [relay], site: relay.site, phoneAt });
    await table.finish();
  });
});

test('a player is turned away, let in, changes character and is revoked; the link and the room end @relay', async ({
  page,
  server,
  relay,
  phoneAt,
}) => {
  await server.openFight(page, BRIDGE);
  const link = await openRoom(page, server, [relay], relay.site);
  const phone = await phoneAt(link);
  await expect(phone.getByRole('checkbox')).toHaveCount(3);
  await expectAccessible(phone);
  const before = await page.locator('section.now').boundingBox();
  await ask(phone, 'Iria');
  await button(page, 'Turn away: Iria').waitFor();
  expect(await page.locator('section.now').boundingBox()).toEqual(before);
  await expectAccessible(page);
  await button(page, 'Turn away: Iria').click();
  await expect(phone.getByRole('alert')).toBeVisible();
  // A request can be answered over a dialog, which stays open.
  await tableOf(page).more('Rules');
  await join(page, phone, 'Iria');
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

  // Its address holds no seat, and leads it back to its own.
  expect(phone.url()).toBe(link);
  await phone.goto('about:blank');
  await phone.goto(link);
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Iria');
  await phone.getByRole('button', { name: 'Sheet' }).click();
  await button(phone, 'Choose another character').click();
  await join(page, phone, 'Brais');
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Brais');

  await button(page, 'Invite the players').click();
  await expect(page.getByText('1 connected')).toHaveCount(1);
  await expect(button(page, "Revoke Iria's seat")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Revoke Brais's seat").click();
  await expect(phone.getByRole('alert')).toContainText('revoked your seat');
  await button(page, 'Replace the link').click();
  const shown = page.locator('.invitation a');
  await expect(shown).not.toHaveText(link);
  await phone.reload();
  await expect(phone.getByRole('alert')).toContainText("replaced the table's link");

  await phone.goto(await shown.getAttribute('href'));
  await button(phone, 'Be the shared screen').click();
  await letIn(page, phone, 'Shared screen');
  await expect(signalOf(phone)).toContainText('Round 1');
  await button(page, 'Close the room').click();
  await expect(signalOf(phone)).toContainText('closed the room');
  await button(page, 'Open the room').click();
  await expect(signalOf(phone)).toContainText('Round 1');
});

test("a campaign's link shows a member's sheet @relay", async ({ page, server, relay, phoneAt }) => {
  const [iria] = BRIDGE.combatants;
  const { id } = await server.api('POST', 'campaigns', {
    ruleset: BRIDGE.ruleset,
    party: [{ ...iria, id: 'iria' }],
  });
  await page.goto(server.link);
  await page.goto(`${server.origin}/#/campaign/${id}`);
  const phone = await phoneAt(await openRoom(page, server, [relay], relay.site));
  await join(page, phone, 'Iria');
  await expect(phone.locator('.between-fights')).toContainText('30/30');
});

test('pictures come through the relay, before a reload and after it @relay', async ({
  page,
  server,
  relay,
  phoneAt,
}) => {
  const picture = png(480, 240);
  const image = hashOf(picture);
  await server.openFight(page, {
    ...BRIDGE,
    map: { size: [24, 12], image, fog: true },
    combatants: BRIDGE.combatants.map((each, index) => ({ ...each, at: [11 + index, 6] })),
    pictures: { [image]: picture.toString('base64') },
  });
  const phone = await phoneAt(await openRoom(page, server, [relay], relay.site));
  await join(page, phone, 'Iria');
  // On open ground she sees it all, and a patch is 12 m a side.
  await expect(phone.locator('.terrain image')).toHaveCount(2);
  await phone.reload();
  await expect(phone.locator('.terrain image')).toHaveCount(2);
});
