import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { ROUTES } from '../../dist/host/routes.js';
import { Edition } from './edition.js';

export const FILE = new URL('../../dist/asalto.html', import.meta.url).href;
export const SITE = fileURLToPath(new URL('../../dist/site', import.meta.url));

/** The operation that an API route stands for, with its inputs. */
function operationAt(method, path, body) {
  const { pathname, searchParams } = new URL(path, 'file:///');
  const routes = Object.entries(ROUTES).sort(
    ([, a], [, b]) => +a.path.startsWith('/:') - +b.path.startsWith('/:'),
  );
  for (const [name, route] of routes) {
    const found = new RegExp(`^${route.path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`).exec(pathname);
    if (found && route.method === method)
      return { name, input: { lang: 'en', ...Object.fromEntries(searchParams), ...found.groups, body } };
  }
  throw new Error(`No operation at ${method} ${path}`);
}

/** The table inside a page, worked as a test works the server. */
export class Standalone extends Edition {
  /** Tests put `/#…` after the origin, which on a file's name has to fall in the query. */
  constructor(
    readonly page,
    readonly origin = `${FILE}?`,
  ) {
    super();
  }

  get link() {
    return `${this.origin}/#token=`;
  }

  async api(method, path, body?) {
    const { page } = this;
    if (page.url() === 'about:blank') await page.goto(`${this.origin}/#/library`);
    await page.waitForFunction(() => window.asalto);
    const fight = method === 'GET' && /^fights\/(\w+)$/.exec(path)?.[1];
    if (!fight)
      return page.evaluate(({ name, input }) => window.asalto[name](input), operationAt(method, path, body));
    return page.evaluate(
      (id) =>
        new Promise((resolve) => {
          const { stop } = window.asalto.follow({ fight: id }, ({ view, events }) => {
            stop();
            resolve({ ...view, events });
          });
        }),
      fight,
    );
  }
}

/** A static host with a folder under a sub-path. */
export async function hostSite(root = SITE) {
  const path = '/games/asalto';
  const app = new Hono().get(
    `${path}/*`,
    serveStatic({ root, rewriteRequestPath: (asked) => asked.slice(path.length) }),
  );
  const server = createServer(getRequestListener(app.fetch)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}${path}`,
    close: () => server.close().closeAllConnections(),
  };
}
