import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Fight } from '../engine/fight.js';
import { refuse } from '../engine/problem.js';
import { type FaultListener, rewriting } from '../table/faults.js';
import { Access, addressesOf, type Exposure } from './access.js';
import { createApp } from './app.js';
import { leaveNote, readNote } from './data-folder.js';
import { openData } from './open-data.js';
import { Sockets } from './sockets.js';

export interface ServerOptions extends Exposure {
  readonly folder: string;
  readonly port: number;
  /** A fight to add, which the link then opens. */
  readonly fight?: Fight;
  readonly onFault: FaultListener;
}

export interface RunningServer {
  /** The game master's. */
  readonly link: string;
  /** Where players can find it. */
  readonly addresses: readonly string[];
  close(): void;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { folder, fight, onFault } = options;
  const server = createServer();
  const port = () => {
    const address = server.address();
    return typeof address === 'object' && address ? address.port : options.port;
  };
  const addresses = () => addressesOf(options, port());
  const data = await openData(folder, { onFault, addresses }).catch(
    rewriting((fault) => ({ ...fault, params: { ...fault.params, link: readNote(folder) } })),
  );
  const { backend, tokens } = data;
  const access = new Access((token) => tokens.ownerOf(token, backend.seats.all()), options);
  const sockets = new Sockets(backend, access);
  server.on('request', getRequestListener(createApp(backend, access).fetch));
  server.on('upgrade', (request, stream, head) => sockets.upgrade(request, stream, head));
  const close = () => {
    sockets.close();
    server.close().closeAllConnections();
    leaveNote(folder, null);
    data.close();
  };
  try {
    await once(server.listen(options.port, options.lan ? '0.0.0.0' : '127.0.0.1'), 'listening').catch(
      ({ code }) =>
        refuse(code === 'EADDRINUSE' ? 'port-busy' : 'port-refused', {
          port: String(options.port),
          reason: code,
        }),
    );
    const home = `http://127.0.0.1:${port()}/#token=${tokens.master}`;
    leaveNote(folder, home);
    const link = fight ? `${home}&fight=${(await backend.tables.add(fight)).id}` : home;
    return { link, addresses: addresses(), close };
  } catch (error) {
    close();
    throw error;
  }
}
