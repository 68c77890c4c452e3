import { type Context, Hono } from 'hono';
import { refuse } from '../engine/problem.js';
import { wordsOf } from '../table/words.js';
import { type FaultListener, failureBody, languageAsked, problemsOf, statusOf } from './failures.js';
import type { Gate } from './gate.js';
import type { Hall } from './hall.js';
import { securityHeaders, servePage } from './page.js';
import { type App, type Env, MAX_BYTES, readJson } from './routes/context.js';
import { addFightRoutes } from './routes/fights.js';
import { addSeatRoutes } from './routes/seats.js';
import { addShelfRoutes } from './routes/shelves.js';
import { Seating } from './seating.js';
import type { Sockets } from './sockets.js';
import { viewpointOf } from './viewpoint.js';

export function createApp(hall: Hall, gate: Gate, sockets: Sockets, onFault: FaultListener): App {
  const app: App = new Hono();
  const identify = (c: Context<Env>) =>
    gate.identify(c.env.incoming, /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1]);

  app.onError((error, c) => {
    const problems = problemsOf(error, onFault);
    return c.json(
      failureBody(problems, c.req.header('Accept-Language'), c.get('ruleset')),
      statusOf(problems),
    );
  });
  app.use((c, next) => {
    gate.checkSite(c.env.incoming);
    for (const [name, value] of Object.entries(securityHeaders(c.req.header('Host')))) c.header(name, value);
    return next();
  });
  app.use('/api/*', (c, next) => {
    c.header('Cache-Control', 'no-store');
    c.set('bearer', identify(c));
    gate.countMessage(c.get('bearer'));
    return next();
  });

  app.get('/api/fights/:id', (c) => {
    const { view, events } = viewpointOf(hall, c.get('bearer'), c.req.param('id')).look();
    const lang = c.req.query('lang');
    return c.json({ ...view, events, ...(lang && { words: wordsOf(languageAsked(lang), view, events) }) });
  });
  app.post('/api/fights/:id/commands', async (c) => {
    const command = await readJson(c, MAX_BYTES.command);
    // A seat may have been revoked while its body was on the way.
    const viewpoint = viewpointOf(hall, identify(c), c.req.param('id'));
    c.set('ruleset', viewpoint.table.fight.ruleset.id);
    viewpoint.command(command);
    return c.json(viewpoint.look().view);
  });

  // Whatever is added below this line is the game master's alone.
  app.use('/api/*', (c, next) => (c.get('bearer') === 'master' ? next() : refuse('not-allowed')));
  const seating = new Seating(hall, sockets);
  addFightRoutes(app, hall, seating, sockets);
  addSeatRoutes(app, hall, seating, gate);
  addShelfRoutes(app, hall);

  app.get('*', servePage);
  app.all('*', () => refuse('not-found'));
  return app;
}
