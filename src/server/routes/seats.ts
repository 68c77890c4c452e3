import { refuse } from '../../engine/problem.js';
import type { Gate } from '../gate.js';
import type { Hall } from '../hall.js';
import type { Seating } from '../seating.js';
import { type App, MAX_BYTES, readJson } from './context.js';

export function addSeatRoutes(app: App, { tables, keys }: Hall, seating: Seating, gate: Gate): void {
  app.get('/api/fights/:id/seats', (c) =>
    c.json({
      addresses: gate.addresses(c.env.incoming.socket.localPort ?? 0),
      ...seating.invitations(tables.get(c.req.param('id'))),
    }),
  );

  app.post('/api/fights/:id/seats', async (c) => {
    const body = await readJson(c, MAX_BYTES.command);
    return c.json(seating.add(tables.get(c.req.param('id')), body));
  });

  app.put('/api/fights/:id/seats/:seat', (c) =>
    c.json(seating.move(keys.seat(c.req.param('seat')), tables.get(c.req.param('id')))),
  );

  app.delete('/api/fights/:id/seats/:seat', (c) => {
    const seat = keys.seat(c.req.param('seat'));
    if (seat.fight !== c.req.param('id')) refuse('not-found');
    seating.revoke(seat);
    return c.json({ id: seat.id });
  });
}
