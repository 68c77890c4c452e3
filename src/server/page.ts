import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { refuse } from '../schema/problem.js';

const BUILT = fileURLToPath(new URL('../../dist/web/', import.meta.url));
const [SELF, NONE] = ["'self'", "'none'"];

export const securityHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [NONE],
    scriptSrc: [SELF],
    styleSrc: [SELF],
    workerSrc: [SELF],
    manifestSrc: [SELF],
    fontSrc: [SELF, 'data:'],
    imgSrc: [SELF, 'data:', 'blob:'],
    // A room's relays are whichever its link names.
    connectSrc: [SELF, 'ws:', 'wss:'],
    baseUri: [NONE],
    formAction: [NONE],
    frameAncestors: [NONE],
  },
  // Phones come in over plain HTTP, where browsers complain of these; TLS is a proxy's business.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  // For browsers and plug-ins too old to run the page, and they would go with every file.
  xDownloadOptions: false,
  xFrameOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
});

export function servePage(): MiddlewareHandler {
  if (!existsSync(BUILT)) return () => refuse('page-missing');
  const serve = serveStatic({ root: BUILT, precompressed: true, onNotFound: () => refuse('not-found') });
  return async (c, next) => {
    const response = await serve(c, next);
    const isHashed = c.req.path.startsWith('/assets/');
    response?.headers.set('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    return response;
  };
}

/** The same page, marked as having no server behind it: it opens only a room's links. */
export function playersPage(): string {
  if (!existsSync(BUILT)) refuse('page-missing');
  const html = readFileSync(`${BUILT}index.html`, 'utf8');
  return html.replace('<title>', '<meta name="asalto-players-only" />$&');
}
