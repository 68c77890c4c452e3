import { readPicture } from '../dist/formats/pictures/picture.js';
import { startDiscord, WEBHOOK } from '../src/testing/discord.js';
import { decide, expect, expectAccessible, test } from './support/index.js';
import { tableOf } from './support/table.js';

const PLAYER = '111111111111111111';

test('a stop reaches Discord with its map, and costs no click @standalone', async ({
  page,
  context,
  server,
}) => {
  const discord = await startDiscord();
  await context.route('https://discord.com/**', async (route, request) => {
    const headers = { 'content-type': request.headers()['content-type'] };
    const answer = await discord.fetch(request.url(), {
      method: request.method(),
      headers,
      body: request.postDataBuffer(),
    });
    await route.fulfill({
      status: answer.status,
      headers: Object.fromEntries(answer.headers),
      body: await answer.text(),
    });
  });
  await server.openFight(page, {
    ruleset: 'espacio-salvaje',
    combatants: [
      { name: 'Iria', from: 'corsair', team: 'Crew', control: 'person', at: [0, 0] },
      { name: 'Pirate', from: 'raider', team: 'Pirates', tactic: 'passive', at: [9, 3] },
    ],
  });
  const table = tableOf(page);
  await table.more('Post and export');
  await table.dialog.getByText('Post to Discord').click();
  await table.dialog.getByLabel('Webhook URL').fill(WEBHOOK);
  await table.button('Connect').click();
  await table.dialog.getByRole('textbox', { name: 'Iria' }).fill(PLAYER);
  await expect.poll(() => discord.messages.length).toBe(1);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await decide(page, () => page.locator('.suggestion .primary').click());
  await expect.poll(() => discord.messages.length).toBe(2);
  const { content, notified, files } = discord.messages[1];
  expect(content).toContain('Iria, what do you do');
  expect(notified).toEqual([PLAYER]);
  expect(readPicture(files[0]).mediaType).toBe('image/jpeg');
  await expect(page.getByRole('button', { name: 'Discord: posted' })).toBeVisible();
  expect(discord.faults).toEqual([]);
  discord.close();
});
