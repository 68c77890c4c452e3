import { button } from './forms.js';
import { betweenTaps } from './gestures.js';
import { expect } from './index.js';
import { SCREENS } from './screens.js';

/** Opens the room from its panel, through these relays in place of the public ones, and returns the table's link. */
export async function openRoom(master, edition, relays, site?) {
  await edition.api('PUT', 'room', { relays: relays.map(({ address }) => address), site });
  await button(master, 'Invite the players').click();
  await button(master, 'Open the room').click();
  const link = await master.locator('.invitation a').getAttribute('href');
  await master.keyboard.press('Escape');
  return link;
}

/** A phone that can load the link's page, and open a socket to the link's relays, and nothing else. */
export async function openPhone(browser, link, faults, options = {}) {
  const context = await browser.newContext({ ...SCREENS.phone, ...options });
  const { origin, hash } = new URL(link);
  const relays = new URLSearchParams(hash.slice(1)).getAll('via');
  const isAllowed = (url) => url.origin === origin && !url.pathname.includes('/api/');
  await context.route(
    (url) => !isAllowed(url),
    (route) => {
      faults.push(`A phone asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  await context.routeWebSocket(
    ({ href }) => !relays.includes(href),
    (socket) => {
      faults.push(`A phone dialled ${socket.url()}`);
      return socket.close();
    },
  );
  context.on('weberror', (error) => faults.push(String(error.error())));
  const phone = await context.newPage();
  await phone.goto(link);
  return phone;
}

/** On the joining screen, in either language. */
export async function ask(phone, name, hasDice = false) {
  await phone.getByRole('checkbox', { name }).check();
  if (hasDice) await phone.getByRole('checkbox', { name: /dice|dados/ }).check();
  await phone.getByRole('button', { name: /^(Ask to join|Pedir entrar)$/ }).click();
}

export async function letIn(master, phone, name) {
  const code = await phone.locator('.join-code').innerText();
  await expect(master.locator('.join-request').last()).toContainText(code);
  // With the panel open, the strip is behind it.
  await button(master, `Let in: ${name}`).last().click();
  await phone.locator('.join-code').waitFor({ state: 'detached' });
}

export async function join(master, phone, name, hasDice = false) {
  await ask(phone, name, hasDice);
  await letIn(master, phone, name);
}

/** Takes the first option of the decision that a phone shows, and waits until that has gone. */
export async function tapFirstOption(phone) {
  const panel = phone.locator('[data-decision]');
  const shown = await panel.getAttribute('data-decision');
  await betweenTaps(phone);
  await panel.locator('.option:enabled').first().tap();
  await expect(phone.locator(`[data-decision="${shown}"]`)).toHaveCount(0);
}
