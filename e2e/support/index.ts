import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { Server } from './server.js';
import { Standalone } from './standalone.js';

export { expect };

/**
 * Each test has its own `server`, or with `edition: 'file'` what stands in for one. It fails on any script error or
 * breach of the content security policy, which any request to another host would be.
 */
export const test = base.extend<{
  edition: 'server' | 'file';
  server: Server | Standalone;
  faults: string[];
}>({
  edition: ['server', { option: true }],
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on(
        'console',
        (message) => message.text().includes('Content Security Policy') && faults.push(message.text()),
      );
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  server: async ({ edition, page }, use) => {
    if (edition === 'file') return use(new Standalone(page));
    const server = new Server();
    await server.start();
    await use(server);
    await server.dispose();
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
