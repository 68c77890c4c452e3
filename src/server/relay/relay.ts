/** `asalto relay`: MQTT over WebSockets at /mqtt, and the players' page. It holds no key and stores nothing. */
import { createServer, STATUS_CODES } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { WebSocketServer } from 'ws';
import { listenOn } from '../access/network.js';
import { playersPage, securityHeaders, servePage } from '../page.js';
import { createBroker } from './broker.js';
import { limitedStream } from './limited-stream.js';
import { LIMITS, type Limits } from './limits.js';
import { Visitors } from './visitors.js';

interface RelayOptions {
  readonly port: number;
  readonly host: string;
  readonly limits?: Limits;
}

function createApp(): Hono {
  const html = playersPage();
  return new Hono()
    .onError((_, c) => c.notFound())
    .use(securityHeaders)
    .on('GET', ['/', '/index.html'], (c) => c.html(html, 200, { 'Cache-Control': 'no-cache' }))
    .get('/assets/*', servePage());
}

export async function startRelay({ port, host, limits = LIMITS }: RelayOptions) {
  const server = createServer(
    {
      headersTimeout: limits.greetingMs,
      requestTimeout: limits.greetingMs,
      connectionsCheckingInterval: 5000,
    },
    getRequestListener(createApp().fetch),
  );
  server.maxConnections = limits.connections;
  // A download that has stalled. ws lifts this from its sockets.
  server.timeout = limits.pingMs;
  const visitors = new Visitors(limits);
  const broker = await createBroker(limits);
  const sockets = new WebSocketServer({
    noServer: true,
    path: '/mqtt',
    maxPayload: limits.frameBytes,
    handleProtocols: (offered) => offered.has('mqtt') && 'mqtt',
  });
  server.on('connection', (socket) => visitors.admitsSocket(socket) || socket.destroy());
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    if (visitors.admitsRequest(request))
      sockets.handleUpgrade(request, stream, head, (socket) => broker.handle(limitedStream(socket, limits)));
    else stream.end(`HTTP/1.1 429 ${STATUS_CODES[429]}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
  });

  async function close(): Promise<void> {
    server.close().closeAllConnections();
    for (const socket of sockets.clients) socket.terminate();
    await new Promise<void>((closed) => broker.close(closed));
  }

  try {
    return { port: await listenOn(server, port, host), close };
  } catch (error) {
    await close();
    throw error;
  }
}
