import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Fight } from '../engine/fight.js';
import { refuse, withProblems } from '../engine/problem.js';
import { createApp } from './app.js';
import { leaveNote, readNote } from './data-folder.js';
import type { FaultListener } from './failures.js';
import { Gate, type Reach } from './gate.js';
import { openHall } from './hall.js';
import { Sockets } from './sockets.js';

export interface ServerOptions extends Reach {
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
  const hall = withProblems(
    (problems) =>
      problems.map((fault) => ({ ...fault, params: { ...fault.params, link: readNote(folder) } })),
    () => openHall(folder, onFault),
  );
  const gate = new Gate(hall.keys, options);
  const sockets = new Sockets(hall, gate, onFault);
  const app = createApp(hall, gate, sockets, onFault);
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  server.on('upgrade', (request, stream, head) => sockets.upgrade(request, stream, head));
  const close = () => {
    sockets.close();
    server.close().closeAllConnections();
    leaveNote(folder, null);
    hall.database.close();
  };
  try {
    await once(server.listen(options.port, options.lan ? '0.0.0.0' : '127.0.0.1'), 'listening').catch(
      ({ code }) =>
        refuse(code === 'EADDRINUSE' ? 'port-busy' : 'port-refused', {
          port: String(options.port),
          reason: code,
        }),
    );
    const { port } = server.address() as AddressInfo;
    const home = `http://127.0.0.1:${port}/#token=${hall.keys.master}`;
    leaveNote(folder, home);
    const link = fight ? `${home}&fight=${hall.tables.add(fight).id}` : home;
    return { link, addresses: gate.addresses(port), close };
  } catch (error) {
    close();
    throw error;
  }
}
