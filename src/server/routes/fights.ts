import { refuseLargeEncounter } from '../../formats/encounter-text.js';
import { saveOf } from '../../formats/save.js';
import type { Hall } from '../hall.js';
import type { Seating } from '../seating.js';
import type { Sockets } from '../sockets.js';
import { fightFrom, isSave } from '../tables.js';
import { type App, download, MAX_BYTES, parseJson, readText } from './context.js';

/** The game master's routes for whole fights. */
export function addFightRoutes(app: App, { tables }: Hall, seating: Seating, sockets: Sockets): void {
  app.get('/api/fights', (c) => c.json(tables.list()));

  app.post('/api/fights', async (c) => {
    const text = await readText(c, MAX_BYTES.archive);
    const data = parseJson(text);
    if (!isSave(data)) refuseLargeEncounter(Buffer.byteLength(text));
    const table = tables.add(fightFrom(data));
    seating.follow(c.req.query('after') ?? '', table);
    return c.json({ id: table.id });
  });

  app.get('/api/fights/:id/save', (c) => {
    const { id, fight } = tables.get(c.req.param('id'));
    return download(c, `${id}.asalto.json`, saveOf(fight));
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
