import { expect } from '@playwright/test';

export const SCREENS = {
  phone: { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true },
  upright: { viewport: { width: 768, height: 1024 }, hasTouch: true },
  sideways: { viewport: { width: 1024, height: 768 }, hasTouch: true },
  laptop: { viewport: { width: 1366, height: 768 } },
  television: { viewport: { width: 1280, height: 720 } },
};

/** Checks a small phone, one held sideways and an ordinary one, and leaves the page at that last size. */
export async function atEachPhoneSize(page, check) {
  for (const [width, height] of [
    [360, 640],
    [720, 360],
    [390, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await check();
  }
}

/** Each is wholly on the screen, with nothing over it and nothing to scroll. */
export async function expectInSight(locator) {
  await locator.first().waitFor();
  const findHidden = (elements) =>
    elements
      .filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const edges = [
          [left + 2, y],
          [right - 2, y],
          [x, top + 2],
          [x, bottom - 2],
        ];
        return edges.some(([atX, atY]) => !element.contains(document.elementFromPoint(atX, atY)));
      })
      .map((element) => element.textContent || element.ariaLabel);
  await expect.poll(() => locator.evaluateAll(findHidden)).toEqual([]);
}

/** A seat's page, or with no combatants the shared screen's. */
export async function openSeat(page, server, fight, combatants) {
  const { token } = await server.api('POST', `fights/${fight}/seats`, { combatants });
  await page.goto(`${server.origin}/#${combatants.length > 0 ? 'seat' : 'screen'}=${token}`);
  await page.locator('.signal').waitFor();
}

export const rule = (server, fight, ruling) =>
  server.api('POST', `fights/${fight}/commands`, { type: 'rule', ruling });

const fighter = (name, team, at, more) => ({
  name,
  team,
  at,
  control: 'person',
  actions: 1,
  vac: 5,
  vdc: 5,
  hp: 30,
  weapons: [{ id: 'sword', damage: '1d6' }],
  ...more,
});

/** Ana, who is the fastest, between two orcs. */
export const brawl = (ana = {}, orc = {}) => ({
  ruleset: 'espacio-salvaje',
  seed: 1,
  houseRules: { askMaster: true },
  combatants: [
    fighter('Ana', 'Heroes', [0, 0], { actions: 4, ...ana }),
    fighter('Orc', 'Horde', [1, 0], orc),
    fighter('Ogre', 'Horde', [-1, 0], orc),
  ],
});

/** Two teams on a map, of either game. */
export function crowd(ruleset, count) {
  const sheet =
    ruleset === '12plus'
      ? { reflexes: 7, constitution: 7, power: 7, weapons: [{ id: 'sword', skill: 5, damage: '1d8' }] }
      : { actions: 3, vac: 5, vdc: 5, hp: 30, weapons: [{ id: 'sword', damage: '1d6' }] };
  const combatants = Array.from({ length: count }, (_, index) => ({
    ...sheet,
    id: `c${index}`,
    name: `${index % 2 ? 'Saqueador' : 'Guardia'} ${Math.floor(index / 2) + 1}`,
    team: index % 2 ? 'Horda' : 'Guardia',
    control: 'person',
    at: [(index % 2) * 1.5, Math.floor(index / 2) * 2],
  }));
  return { ruleset, seed: 1, combatants };
}
