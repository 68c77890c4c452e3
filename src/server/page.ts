import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Context, MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { refuse } from '../schema/problem.js';

const BUILT = fileURLToPath(new URL('../../dist/web/', import.meta.url));
const [SELF, NONE] = ["'self'", "'none'"];

/** Older Safari does not count sockets as 'self'. */
const ownSockets = ({ req }: Context) =>
  ['ws', 'wss'].map((scheme) => `${scheme}://${req.header('Host')}`).join(' ');

export const securityHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [NONE],
    scriptSrc: [SELF],
    styleSrc: [SELF],
    workerSrc: [SELF],
    manifestSrc: [SELF],
    fontSrc: [SELF, 'data:'],
    imgSrc: [SELF, 'data:', 'blob:'],
    connectSrc: [SELF, ownSockets],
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
