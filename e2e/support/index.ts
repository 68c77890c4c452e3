import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { Server } from './server.js';

export { expect };

/** Each test has its own server, and fails on any script error or breach of the content security policy. */
export const test = base.extend<{ server: Server }>({
  server: async ({ context }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on(
      'console',
      (message) => message.text().includes('Content Security Policy') && faults.push(message.text()),
    );
    const server = new Server();
    await server.start();
    await use(server);
    await server.dispose();
    expect(faults).toEqual([]);
  },
});

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(' | ')}`),
  ).toEqual([]);
}

/** Does something at the table, and waits for the decision that follows. */
export async function decide(page, act) {
  const id = await page.locator('[data-decision]').getAttribute('data-decision');
  await act();
  await expect(page.locator(`[data-decision="${id}"]`)).toHaveCount(0);
}

/** Accepts suggestions until the summary shows. */
export async function fightItOut(page) {
  const summary = page.locator('section.summary');
  await expect(async () => {
    for (let step = 0; step < 50 && !(await summary.isVisible()); step++) {
      await decide(page, () => page.locator('.suggestion .primary').click({ timeout: 2000 }));
    }
    await expect(summary).toBeVisible({ timeout: 1 });
  }).toPass({ intervals: [0], timeout: 150_000 });
}
