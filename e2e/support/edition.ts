/** What tests do alike with the server and with a table inside the page. Each gives `origin`, `link` and `api`. */
export class Edition {
  async example(id, lang = 'en') {
    return (await this.api('GET', `examples?lang=${lang}`)).find((example) => example.id === id).file;
  }

  /** Starts a fight, opens its table, and returns its id. */
  async openFight(page, encounter) {
    const { id } = await this.api('POST', 'fights', encounter);
    await page.goto(`${this.link}&fight=${id}`);
    await page.locator('section.now').waitFor();
    return id;
  }
}
