import { createServer, type IncomingMessage } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Fight } from '../engine/history/fight.js';
import { saveOf } from '../formats/saves/save.js';
import { type FaultListener, rewriting } from '../host/faults.js';
import { fightFrom } from '../host/fights/tables.js';
import type { Environment } from '../host/host.js';
import type { RoomView } from '../host/room/types.js';
import { openCarrier } from '../mqtt/index.js';
import { Access, addressesOf, type Exposure } from './access/access.js';
import { masterLink } from './access/master-link.js';
import { Network } from './access/network.js';
import { createApp } from './http/app.js';
import { serveSockets } from './sockets.js';
import { leaveNote, readNote } from './storage/data-folder.js';
import { openData } from './storage/open-data.js';

export interface ServerOptions extends Exposure, Pick<Environment, 'relays' | 'site' | 'fetch'> {
  readonly folder: string;
  readonly port: number;
  /** A fight to add, with the pictures that it carries, which the link then opens. */
  readonly fight?: Fight;
  readonly onFault: FaultListener;
  /** The game master's link has been replaced by this one. */
  onNewLink?(link: string): void;
}

export interface RunningServer {
  /** The game master's. */
  readonly link: string;
  /** Where players can find it. */
  readonly addresses: readonly string[];
  readonly room: RoomView;
  close(): void;
}

/** Discord asks every program but a browser to name itself in this form. */
const fetchAsBot: Environment['fetch'] = (address, request) =>
  fetch(address, { ...request, headers: { 'user-agent': 'DiscordBot (asalto, 1)' } });

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { folder, fight, onFault, relays, site, fetch = fetchAsBot } = options;
  const server = createServer();
  const network = new Network(server, options);
  const addresses = () => addressesOf(network, network.port);
  const data = await openData(folder, { onFault, addresses, openCarrier, fetch, relays, site }).catch(
    rewriting((fault) => ({ ...fault, params: { ...fault.params, link: readNote(folder) } })),
  );
  const { host, tokens } = data;
  const access = new Access((token) => tokens.ownerOf(token, host.seats.all()), network);
  const closeSockets = serveSockets(server, host, access);
  const replaceToken = (asking: IncomingMessage) => {
    tokens.replaceMaster();
    access.cutOffMaster(asking);
    const link = masterLink(network.port, tokens.master);
    leaveNote(folder, link);
    options.onNewLink?.(link);
    return tokens.master;
  };
  server.on('request', getRequestListener(createApp(host, access, network, folder, replaceToken).fetch));
  const close = () => {
    closeSockets();
    server.close().closeAllConnections();
    leaveNote(folder, null);
    data.close();
  };
  try {
    await network.listen();
    const home = masterLink(network.port, tokens.master);
    leaveNote(folder, home);
    await host.tables.resumeTimeLimits();
    const table = fight && (await host.tables.add(await host.pictures.unpacking(saveOf(fight), fightFrom)));
    const link = table ? `${home}&fight=${table.id}` : home;
    if (table && host.room.view.isOpen) await host.room.change({ fight: table.id });
    return {
      link,
      addresses: addresses(),
      get room() {
        return host.room.view;
      },
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}
