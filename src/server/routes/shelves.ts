import { exampleText } from '../../examples/index.js';
import { parseEncounter } from '../../formats/encounter-text.js';
import { EXAMPLES } from '../../text/examples.js';
import { inLanguage } from '../../text/language.js';
import { backupOf, restoreBackup } from '../backup.js';
import { COLLECTIONS } from '../collection.js';
import { languageAsked } from '../failures.js';
import type { Hall } from '../hall.js';
import { type App, download, MAX_BYTES, readJson } from './context.js';

/** What the game master keeps between fights. */
export function addShelfRoutes(app: App, hall: Hall): void {
  for (const name of COLLECTIONS) {
    const collection = hall.collections[name];
    app.get(`/api/${name}`, (c) => c.json(collection.list()));
    app.post(`/api/${name}`, async (c) =>
      c.json({ id: collection.add(await readJson(c, MAX_BYTES.document)) }),
    );
    app.get(`/api/${name}/:id`, (c) => c.json(collection.get(c.req.param('id'))));
    app.put(`/api/${name}/:id`, async (c) => {
      const since = c.req.query('since');
      const data = await readJson(c, MAX_BYTES.document);
      return c.json(collection.replace(c.req.param('id'), data, since === undefined ? since : Number(since)));
    });
    app.delete(`/api/${name}/:id`, (c) => {
      collection.setDeleted(c.req.param('id'), true);
      return c.json(c.req.param());
    });
    app.post(`/api/${name}/:id/restore`, (c) => {
      collection.setDeleted(c.req.param('id'), false);
      return c.json(c.req.param());
    });
  }

  app.get('/api/examples', (c) => {
    const language = languageAsked(c.req.query('lang') ?? c.req.header('Accept-Language'));
    const examples = Object.entries(EXAMPLES).map(([id, { summary, worked = false }]) => ({
      id,
      summary: inLanguage(language, summary),
      worked,
      file: parseEncounter(exampleText(id, language) ?? '').file,
    }));
    return c.json(examples);
  });

  app.get('/api/backup', (c) => download(c, 'asalto-backup.json', backupOf(hall)));
  app.post('/api/backup', async (c) => c.json(restoreBackup(hall, await readJson(c, MAX_BYTES.archive))));
}
