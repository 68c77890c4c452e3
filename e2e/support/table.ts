import { decide } from './index.js';

/** The table as its game master works it, in English. */
export function tableOf(page) {
  const now = page.locator('section.now');
  const dialog = page.getByRole('dialog');
  const button = (name) => page.getByRole('button', { name, exact: true });
  return {
    now,
    dialog,
    button,
    question: now.getByRole('heading', { level: 2 }),
    log: page.getByRole('log'),
    member: (name) => page.locator('.member', { has: page.getByText(name, { exact: true }) }),
    choose: (text) => decide(page, () => now.locator('.option', { hasText: text }).first().click()),
    /** An action, which may be among the rare ones. */
    async pick(action) {
      const chip = now.locator('.actions').getByRole('button', { name: action, exact: true });
      const more = now.locator('.actions .more');
      await more.waitFor();
      if (!(await chip.isVisible())) await more.press('Enter');
      await chip.click();
    },
    async order(action, option = action) {
      await this.pick(action);
      await this.choose(option);
    },
    async roll(...totals) {
      for (const total of totals) {
        await decide(page, async () => {
          await now.getByLabel('Sum of the dice').fill(`${total}`);
          await page.keyboard.press('Enter');
        });
      }
    },
    async more(name) {
      await page.locator('.table-bar .more').click();
      await button(name).click();
    },
    async ruling(name) {
      await button('Overrule').click();
      await dialog.getByRole('searchbox').fill(name);
      await dialog.getByRole('button', { name, exact: true }).click();
    },
  };
}
