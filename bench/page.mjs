import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { runnerImport } from 'vite';
import { findBrowser } from '../scripts/browser.mjs';
import { foggedFight } from './dungeon.mjs';
import { percentile, Server } from './support.mjs';

const CLICKS = 200;
const WARM_UP = 20;

const crowd = (team, x) =>
  Array.from({ length: 25 }, (_, index) => ({
    id: `${team}-${index}`,
    team,
    control: 'person',
    hp: 100_000,
    at: [x + (index % 5), Math.floor(index / 5) * 2],
  }));
const FIGHTS = { 'espacio-salvaje': 'soldier', '12plus': 'archer' };

/** In the page: from a click on the first option to the frame after its decision has given way to what follows. */
function timeOneClick() {
  const decision = () => document.querySelector('[data-decision]')?.dataset.decision;
  const before = decision();
  const start = performance.now();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (decision() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(document.body, { childList: true, subtree: true });
    document.querySelector('.option:enabled').click();
  });
}

async function timeClicks(page) {
  const times = [];
  for (let click = 0; click < WARM_UP + CLICKS; click++) {
    await page.locator('.option:enabled').first().waitFor();
    times.push(await page.evaluate(timeOneClick));
  }
  const [median, slow] = [0.5, 0.95].map((share) => percentile(times.slice(WARM_UP), share).toFixed(0));
  return `click to screen ${median} ms, 95th percentile ${slow} ms`;
}

/** Everything that a browser with an empty cache transfers, fonts and headers included. */
async function firstLoad(browser, link, ready) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 800 } });
  await page.goto(link);
  await page.locator(ready).first().waitFor();
  const transferred = () =>
    page.evaluate(() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0));
  // Icons and maps are asked for once the screen is drawn, which may be after the network first falls idle.
  let bytes = 0;
  while (bytes < (await transferred())) {
    bytes = await transferred();
    await page.waitForTimeout(1000);
  }
  return { page, kilobytes: Math.round(bytes / 1000) };
}

/** Five against eight, each with its icon: on a map under fog, and with riders and flyers. */
async function weighCrowded(browser, server, link) {
  const { module } = await runnerImport(fileURLToPath(new URL('../e2e/support/crowded.ts', import.meta.url)));
  for (const fight of [module.boarding, module.melee]) {
    const { id } = await server.post('fights', fight);
    const { page, kilobytes } = await firstLoad(browser, `${link}&fight=${id}`, '[data-decision]');
    console.log(`${fight.ruleset}, a crowded fight: first load ${kilobytes} kB`);
    await page.close();
  }
}

/** A phone plays one side, and tactics the other. */
async function timeUnderFog(browser, server) {
  for (const [ruleset, from] of Object.entries(FIGHTS)) {
    const fight = foggedFight(ruleset, from);
    const { id } = await server.post('fights', fight);
    const party = fight.combatants.filter(({ team }) => team === 'a').map((each) => each.id);
    const { token } = await server.post(`fights/${id}/seats`, { combatants: party });
    const page = await browser.newPage({ viewport: { width: 390, height: 780 } });
    await page.goto(`${server.origin}/#seat=${token}`);
    await page.locator('.fog .veil').waitFor();
    console.log(`${ruleset}, a phone under fog, 20 combatants: ${await timeClicks(page)}`);
    await page.close();
  }
}

export default async function run() {
  const server = new Server();
  await server.start();
  const link = `${server.origin}/#token=${server.token}`;
  // Drawn by the processor alone, so the figures do not depend on a graphics card or on its emulation.
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-gpu'] });
  try {
    console.log(`First load of Home: ${(await firstLoad(browser, link, '.card')).kilobytes} kB`);
    await weighCrowded(browser, server, link);
    for (const [ruleset, from] of Object.entries(FIGHTS)) {
      const combatants = [...crowd('a', 0), ...crowd('b', 12)].map((combatant) => ({ ...combatant, from }));
      const { id } = await server.post('fights', { ruleset, seed: 1, combatants });
      const { page, kilobytes } = await firstLoad(browser, `${link}&fight=${id}`, '.option');
      console.log(`${ruleset}, 50 combatants: first load ${kilobytes} kB; ${await timeClicks(page)}`);
      await page.close();
    }
    await timeUnderFog(browser, server);
  } finally {
    await browser.close();
    await server.dispose();
  }
}
