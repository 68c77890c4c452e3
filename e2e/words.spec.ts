import { button, edit, field } from './support/forms.js';
import { expect, test } from './support/index.js';

test.use({ locale: 'es-ES' });

const PLATFORM = {
  ruleset: '12plus',
  map: {
    size: [30.008, 20],
    areas: [
      {
        kind: 'raised',
        height: 2.5,
        outline: [
          [2, 2],
          [8, 2],
          [8, 8],
          [2, 8],
        ],
      },
    ],
  },
  combatants: [
    { name: 'Ana', from: 'archer', team: 'A', control: 'person', at: [5, 5] },
    { name: 'Bo', from: 'villager', team: 'B', control: 'person', at: [20, 5] },
  ],
};

test('a token on a platform shows its height to the decimal', async ({ page, server }) => {
  await server.openFight(page, PLATFORM);
  await expect(page.locator('.token .height')).toHaveText('▲2,5 m');
});

test("the editor's errors name labels, and its boxes take the decimals that they show", async ({
  page,
  server,
}) => {
  const [ana, bo] = PLATFORM.combatants;
  const stored = await edit(page, server, { ...PLATFORM, combatants: [ana, { ...bo, altitude: 9 }] });
  await expect(page.locator('.readiness')).toContainText('dale «Velocidad de vuelo»');

  await button(page, 'Mapa').click();
  const width = field(page, 'Ancho (m)');
  await expect(width).toHaveValue('30,008');
  await width.fill('30,009');
  await width.press('Enter');
  await expect.poll(async () => (await stored()).map.size).toEqual([30.009, 20]);
});
