import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import { MAX_ENCOUNTER_BYTES, refuseLargeEncounter } from '../../formats/encounters/encounter-text.js';
import { isSave } from '../../host/fights/tables.js';
import type { Host, Viewer } from '../../host/host.js';
import { operationsOf } from '../../host/operations.js';
import { SHELVES } from '../../host/protocol.js';
import type { Room } from '../../host/room/room.js';
import { OPERATIONS, ROUTES, type Route } from '../../host/routes.js';
import { obeySeat } from '../../host/seat-campaign/commands.js';
import { MAX_MESSAGE_BYTES } from '../../host/session/channels/channel.js';
import { readJson } from '../../host/session/read-json.js';
import { Refusal } from '../../host/views/refusal.js';
import { wordsOf } from '../../host/views/words.js';
import { isData } from '../../schema/data.js';
import { refuse } from '../../schema/problem.js';
import type { Access } from '../access/access.js';
import type { Network } from '../access/network.js';
import { securityHeaders, servePage } from '../page.js';
import { addBackupRoutes } from './backup-routes.js';
import { failureBody, languageAsked, statusOf } from './failures.js';
import { jsonStream } from './json-stream.js';
import { addPictureReading, addPictureWriting } from './picture-routes.js';

export interface Env {
  Bindings: HttpBindings;
  /** `ruleset` words the problems in a game's own terms. */
  Variables: { viewer: Viewer; ruleset?: string };
}

const MAX_BYTES = { document: MAX_ENCOUNTER_BYTES, archive: 400 * 1024 * 1024 };

function limited(kind: Route['body'] = 'command'): MiddlewareHandler<Env> {
  return (c, next) => {
    const sender = c.get('viewer') === 'master' ? 'master' : 'seat';
    const maxSize = kind === 'command' ? MAX_MESSAGE_BYTES[sender] : MAX_BYTES[kind];
    return bodyLimit({ maxSize, onError: () => refuse('body-too-large', { max: maxSize / 1024 }) })(c, next);
  };
}

const answer = (c: Context<Env>, value: unknown) =>
  c.body(jsonStream(value), 200, { 'Content-Type': 'application/json' });

/** The routes that a seat's token opens too. */
function addFightRoutes(app: Hono<Env>, host: Host): void {
  app.get('/api/fights/:id', async (c) => {
    const participant = await host.join(c.get('viewer'), c.req.param('id'));
    const { view, events } = await participant.look();
    host.sessions.countLog(c.get('viewer'), events.length);
    const lang = c.req.query('lang');
    const words = lang ? await wordsOf(languageAsked(lang), view, events) : undefined;
    return answer(c, { ...view, events, words });
  });
  app.get('/api/sheets', async (c) => c.json(await host.campaignOf(c.get('viewer'))));
  app.post('/api/sheets', limited(), async (c) => {
    await obeySeat(host, c.get('viewer'), readJson(await c.req.text()));
    return c.json(await host.campaignOf(c.get('viewer')));
  });
  app.post('/api/fights/:id/commands', limited(), async (c) => {
    const command = readJson(await c.req.text());
    const participant = await host.join(c.get('viewer'), c.req.param('id'));
    c.set('ruleset', participant.table.fight.ruleset.id);
    await participant.command(command);
    return c.json((await participant.look()).view);
  });
}

function addOperations(app: Hono<Env>, host: Host): void {
  const operations = operationsOf(host);
  for (const name of OPERATIONS.filter((each) => each !== 'command')) {
    const { method, path, body: size, download } = ROUTES[name];
    for (const shelf of path.includes(':shelf') ? SHELVES : ['']) {
      app.on(method, `/api${path.replace(':shelf', shelf)}`, limited(size), async (c) => {
        const text = size ? await c.req.text() : '';
        const body = text === '' && (!size || name === 'moveSeat') ? undefined : readJson(text);
        if (name === 'startFight' && !isSave(body)) refuseLargeEncounter(Buffer.byteLength(text));
        const lang = languageAsked(c.req.query('lang') ?? c.req.header('Accept-Language'));
        const input = { ...c.req.query(), ...c.req.param(), shelf, lang, body };
        // The route's path holds the inputs that its operation needs, which the compiler cannot see.
        const result: unknown = await Reflect.apply(operations[name], undefined, [input]);
        if (download)
          c.header(
            'Content-Disposition',
            `attachment; filename="${download.replace(':id', c.req.param('id') ?? '')}"`,
          );
        return answer(c, result);
      });
    }
  }
}

function addNetworkRoutes(app: Hono<Env>, network: Network, room: Room): void {
  const status = (c: Context<Env>) =>
    c.json({ open: network.lan, canSwitch: network.canSwitch(c.env.incoming) });
  app.get('/api/network', status);
  app.put('/api/network', limited(), async (c) => {
    if (!network.canSwitch(c.env.incoming)) refuse('not-at-the-machine');
    const body = readJson(await c.req.text());
    if (!isData(body)) refuse('expected-record');
    if (typeof body.open !== 'boolean') refuse('expected-flag', { value: String(body.open) }, ['open']);
    await network.turn(body.open);
    room.refresh();
    return status(c);
  });
}

export function createApp(
  host: Host,
  access: Access,
  network: Network,
  folder: string,
  replaceToken: (asking: HttpBindings['incoming']) => string,
): Hono<Env> {
  const app = new Hono<Env>();
  app.onError((error, c) => {
    // A request that its sender gave up on is nobody's fault, and nobody is there to read the answer.
    const onFault = c.env.incoming.errored ? () => {} : host.environment.onFault;
    const refusal = Refusal.of(error, c.get('viewer'), onFault);
    return c.json(failureBody(refusal, c.req.header('Accept-Language'), c.get('ruleset')), statusOf(refusal));
  });
  app.use((c, next) => {
    access.checkSite(c.env.incoming);
    return next();
  });
  app.use(securityHeaders, compress());
  app.use('/api/*', (c, next) => {
    const token = /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
    c.header('Cache-Control', 'no-store');
    c.set('viewer', access.identify(c.env.incoming, token));
    host.sessions.countMessage(c.get('viewer'));
    return next();
  });
  addFightRoutes(app, host);
  addPictureReading(app, host);

  // Whatever is added below this line is the game master's alone.
  app.use('/api/*', (c, next) => (c.get('viewer') === 'master' ? next() : refuse('not-allowed')));
  app.post('/api/token', (c) => c.json({ token: replaceToken(c.env.incoming) }));
  addNetworkRoutes(app, network, host.room);
  addPictureWriting(app, host);
  addBackupRoutes(app, host, folder);
  addOperations(app, host);

  app.get('*', servePage());
  app.all('*', () => refuse('not-found'));
  return app;
}
