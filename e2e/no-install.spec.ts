/** What only the editions with no server do. The tests tagged @both are run against the file too. */
import { appendFileSync, cpSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { filesOf, indexOf } from '../src/testing/backups.js';
import { hashOf, png } from '../src/testing/pictures.js';
import { downloaded, downloadedBytes } from './support/files.js';
import { button, upload } from './support/forms.js';
import { decide, expect, expectAccessible, test } from './support/index.js';
import { Server } from './support/server.js';
import { FILE, hostSite, SITE, Standalone } from './support/standalone.js';

const sheet = { actions: 1, vac: 5, vdc: 5, hp: 500, weapons: ['sword'] };
const SKIRMISH = {
  ruleset: 'espacio-salvaje',
  name: 'Skirmish',
  seed: 424242,
  combatants: [
    { ...sheet, name: 'Ana', team: 'Crew', control: 'person' },
    { ...sheet, name: 'Orc', team: 'Orcs', hp: 7717, tactic: 'aggressive', notes: 'traitor' },
    { ...sheet, name: 'Lurker', team: 'Orcs', hidden: true, tactic: 'passive' },
  ],
};

const accept = (page) => decide(page, () => page.locator('.suggestion .primary').click());
const logOf = (page) => page.getByRole('log').innerText();

test('the file is under 6 MB, and asks for nothing beside it', async ({ page, server }) => {
  expect(statSync(new URL(FILE)).size).toBeLessThan(6_000_000);
  await page.goto(server.link);
  await expect(page.getByText('There is no backup yet.')).toBeVisible();
  await page.getByText('Everything is kept in this browser only.').click();
  await expect(page.getByText('Firefox ties it to its folder and name')).toBeVisible();
  await expectAccessible(page);
  const loaded = await page.evaluate(async () => ({
    fonts: [...(await document.fonts.ready)].map(({ status }) => status),
    pictures: [...document.images].every(({ naturalWidth }) => naturalWidth > 0),
  }));
  expect(loaded).toEqual({ fonts: ['loaded', 'loaded'], pictures: true });
});

test('the site is light, installs under a sub-path, and then works with its host gone', async ({ page }) => {
  const host = await hostSite();
  const files = [];
  page.on('request', (request) =>
    files.push(request.url().replace(host.origin, SITE).replace(/\/$/, '/index.html')),
  );
  await page.goto(`${host.origin}/`);
  await expect(page.getByText('It now works offline.')).toBeVisible({ timeout: 60_000 });
  const sizes = files.map((file) => gzipSync(readFileSync(file)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  host.close();
  await page.reload();
  await page.getByRole('button', { name: /^Try/ }).first().click();
  await accept(page);
  await page.goto(`${host.origin}/#/lab/example/joust`);
  await page.getByRole('textbox', { name: 'Fights', exact: true }).fill('20');
  await button(page, 'Run').click();
  await expect(page.locator('.lab-chance strong').first()).toContainText('%');
});

test('a new version waits until every window is closed', async ({ page, context }, { outputDir }) => {
  cpSync(SITE, outputDir, { recursive: true });
  const host = await hostSite(outputDir);
  await page.goto(`${host.origin}/`);
  await expect(page.getByText('It now works offline.')).toBeVisible({ timeout: 60_000 });
  await new Standalone(page, host.origin).openFight(page, SKIRMISH);
  appendFileSync(`${outputDir}/service-worker.js`, '\n// A later version');
  await page.evaluate(async () => {
    window.isSamePage = true;
    await (await navigator.serviceWorker.ready).update();
  });
  await accept(page);
  await page.getByRole('link', { name: 'Asalto' }).click();
  await expect(page.getByText('A new version is ready')).toBeVisible();
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);

  await page.close();
  await expect(async () => {
    const later = await context.newPage();
    await later.goto(`${host.origin}/`);
    await expect(later.getByText('It now works offline.'))
      .toBeVisible({ timeout: 5000 })
      .finally(() => later.close());
  }).toPass();
  host.close();
});

test('a browser killed in mid-fight has lost nothing that it showed', async ({ launchOptions }, {
  outputDir,
}) => {
  const launch = () => chromium.launchPersistentContext(outputDir, { ...launchOptions, locale: 'en-GB' });
  const doomed = await launch();
  const [page] = doomed.pages();
  const devtools = await doomed.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  await new Standalone(page).openFight(page, SKIRMISH);
  for (let turn = 0; turn < 3; turn++) await accept(page);
  const [address, log] = [page.url(), await logOf(page)];
  const closed = doomed.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;

  const revived = await launch();
  const [again] = revived.pages();
  await again.goto(address);
  await expect.poll(() => logOf(again)).toBe(log);
  await accept(again);
  await revived.close();
});

test('a second tab says that the first has the table, and can take it', async ({ page, context, server }) => {
  await server.openFight(page, SKIRMISH);
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.getByRole('heading', { name: 'Another window has the table' })).toBeVisible();
  await accept(page);
  const log = await logOf(page);
  await button(second, 'Go on here').dblclick();
  await expect.poll(() => logOf(second)).toBe(log);
  await expect(page.getByRole('heading', { name: 'Another window has the table' })).toBeVisible();
  await accept(second);

  await page.reload();
  await button(page, 'Go on here').waitFor();
  const later = await logOf(second);
  await second.close();
  await expect.poll(() => logOf(page)).toBe(later);
});

for (const way of ['a channel', 'its opener']) {
  test(`the players' window follows by ${way}, and is told no secret`, async ({ page, context, server }) => {
    await context.addInitScript((isByOpener) => {
      window.heard = [];
      const note = ({ data }) => window.heard.push(JSON.stringify(data));
      addEventListener('message', note);
      new BroadcastChannel('asalto-screens').onmessage = note;
      if (isByOpener) BroadcastChannel.prototype.postMessage = () => {};
      else window.opener = null;
    }, way === 'its opener');
    await server.openFight(page, SKIRMISH);
    await button(page, 'Invite the players').click();
    await button(page, "Open the players' screen").waitFor();
    await expectAccessible(page);
    const opened = context.waitForEvent('page');
    await button(page, "Open the players' screen").click();
    const screen = await opened;
    await expect(screen.locator('.signal')).toContainText('Round 1');

    await page.reload();
    await accept(page);
    await expect(page.locator('section.now')).toBeVisible();
    await accept(page);
    await expect(screen.locator('.signal')).toContainText(/Round [23]/);
    const heard = await screen.evaluate(() => window.heard.join());
    expect(heard).toContain('Orc');
    expect(heard).not.toMatch(/lurker|traitor|\b7717\b|424242/i);
    await page.close();
    await expect(screen.locator('.signal')).toContainText('Offline');
  });
}

test("a member's link is never taken for the players' screen", async ({ page, context, server }) => {
  const {
    ruleset,
    combatants: [hero],
  } = SKIRMISH;
  const { id } = await server.api('POST', 'campaigns', {
    ruleset,
    party: [{ ...hero, id: 'iria', at: undefined }],
  });
  await server.api('POST', `campaigns/${id}/party/iria/link`);
  await server.openFight(page, SKIRMISH);
  await button(page, 'Invite the players').click();
  const opened = context.waitForEvent('page');
  await button(page, "Open the players' screen").click();
  await expect((await opened).locator('.signal')).toContainText('Round 1');
});

test('a full store refuses the command, and says so', async ({ page, server }) => {
  await server.openFight(page, SKIRMISH);
  const log = await logOf(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === 'fights') throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await page.locator('.suggestion .primary').click();
  await expect(page.getByText('The browser has no room to store this')).toBeVisible();
  expect(await logOf(page)).toBe(log);
  await page.reload();
  await expect.poll(() => logOf(page)).toBe(log);
});

test('a refused store, and one from a newer version, are each explained', async ({ page, server }) => {
  await page.goto(`${server.origin}/#/rules`);
  await page.evaluate(
    () => new Promise((onsuccess) => Object.assign(indexedDB.open('asalto', 1000), { onsuccess })),
  );
  await page.goto(server.link);
  await expect(page.getByRole('alert')).toContainText('from a newer Asalto');

  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('does not let Asalto store anything (SecurityError)');
});

test('a backup is kept up to date in a new file, across reloads, and earlier ones stay', async ({ page }) => {
  const host = await hostSite();
  // The browser's own dialog cannot be driven, so it "chooses" the site's private folder.
  await page.addInitScript(() => {
    window.showDirectoryPicker = () => navigator.storage.getDirectory();
  });
  const stem = `asalto-auto-${new Date().toISOString().slice(0, 10)}`;
  const fightsIn = async (name) => {
    const bytes = await page.evaluate(async (name) => {
      const file = await (await (await window.showDirectoryPicker()).getFileHandle(name)).getFile();
      return [...new Uint8Array(await file.arrayBuffer().catch(() => []))];
    }, name);
    return bytes.length > 0 && indexOf(Uint8Array.from(bytes)).fights;
  };
  await page.goto(`${host.origin}/`);
  await button(page, 'Keep a backup up to date in a folder').click();
  await expect(page.getByText('Last backup:')).toBeVisible();
  await button(page, 'Stop doing so').click();
  await button(page, 'Keep a backup up to date in a folder').click();
  await expect(button(page, 'Stop doing so')).toBeVisible();
  await page.reload();
  await expect(page.getByText(`${stem}-2.zip is brought up to date`)).toBeVisible();
  await new Standalone(page, host.origin).openFight(page, SKIRMISH);
  await expect.poll(() => fightsIn(`${stem}-2.zip`)).toBe(1);
  expect(await fightsIn(`${stem}.zip`)).toBe(0);
  host.close();
});

test("a fight's end offers a backup while there is play that none holds", async ({ page, server }) => {
  const id = await server.openFight(page, SKIRMISH);
  const command = (body) => server.api('POST', `fights/${id}/commands`, body);
  const offer = button(page, 'Download a backup');
  await expect(offer).toHaveCount(0);
  await command({ type: 'rule', ruling: { do: 'end' } });
  expect(await downloaded(page, offer)).toBeTruthy();
  await expect(offer).toHaveCount(0);
  await page.reload();
  await expect(page.locator('section.summary')).toBeVisible();
  await expect(offer).toHaveCount(0);
  await command({ type: 'rule', ruling: { do: 'damage', targets: ['ana'], amount: '1' } });
  await expect(offer).toBeVisible();
});

test('a backup goes from the server to the file and back, whole', async ({ page, server: file }) => {
  const [first, second] = [new Server(), new Server()];
  try {
    await Promise.all([first.start(), second.start()]);
    const portrait = png(8, 8);
    const pictures = { [hashOf(portrait)]: portrait.toString('base64') };
    const { id } = await first.api('POST', 'fights', { ...SKIRMISH, pictures });
    await first.api('POST', `fights/${id}/commands`, { type: 'open-sheet', combatant: 'orc', open: true });
    await first.api('POST', 'encounters', SKIRMISH);
    await first.api('POST', 'campaigns', {
      ruleset: '12plus',
      party: [{ id: 'ana', from: 'knight', team: 'Riders', portrait: hashOf(portrait) }],
      encounters: [{ combatants: [{ member: 'ana' }, { from: 'orc', team: 'Horde' }] }],
    });
    await first.api('POST', 'library', { ruleset: '12plus', combatant: { name: 'Dragón' } });
    const backup = await first.backup();
    expect(Object.keys(filesOf(backup))).toContain(`pictures/${hashOf(portrait)}.png`);

    await page.goto(file.link);
    await upload(page, 'backup.zip', backup);
    await button(page, 'Restore it').click();
    await expect(page.getByRole('dialog').getByRole('status')).toContainText('1 fight');
    await page.keyboard.press('Escape');
    await button(page, 'Backup').click();
    await second.restore(await downloadedBytes(page, button(page, 'Download a backup')));
    expect(filesOf(await second.backup())).toEqual(filesOf(backup));
    await expect(page.getByText('Last backup:')).toBeVisible();
  } finally {
    await Promise.all([first.dispose(), second.dispose()]);
  }
});
