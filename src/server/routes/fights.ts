import { refuseLargeEncounter } from '../../formats/encounter-text.js';
import { saveOf } from '../../formats/save.js';
import type { Hall } from '../hall.js';
import type { Sockets } from '../sockets.js';
import { fightFrom, isSave } from '../tables.js';
import { type App, download, MAX_BYTES, parseJson, readText } from './context.js';

/** The game master's routes for whole fights. */
export function addFightRoutes(app: App, { tables }: Hall, sockets: Sockets): void {
  app.get('/api/fights', (c) => c.json(tables.list()));

  app.post('/api/fights', async (c) => {
    const text = await readText(c, MAX_BYTES.archive);
    const data = parseJson(text);
    if (!isSave(data)) refuseLargeEncounter(Buffer.byteLength(text));
    return c.json({ id: tables.add(fightFrom(data)).id });
  });

  app.get('/api/fights/:id/save', (c) => {
    const { id, fight } = tables.get(c.req.param('id'));
    return download(c, `${id}.save.json`, saveOf(fight));
  });

  app.delete('/api/fights/:id', (c) => {
    const id = c.req.param('id');
    tables.setDeleted(id, true);
    sockets.dismiss(({ table }) => table.id === id, 'deleted');
    return c.json({ id });
  });

  app.post('/api/fights/:id/restore', (c) => {
    tables.setDeleted(c.req.param('id'), false);
    return c.json(c.req.param());
  });
}
