import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import { Queue } from '../../host/pacing.js';
import { refuse } from '../../schema/problem.js';
import type { Exposure } from './access.js';

const HERE = '127.0.0.1';

const isFromHere = ({ localAddress, remoteAddress }: Socket) =>
  localAddress === HERE && remoteAddress === HERE;

/** Gives the port that it got, which for 0 is any free one. */
export async function listenOn(server: Server, port: number, host: string): Promise<number> {
  await once(server.listen(port, host), 'listening').catch(({ code, syscall }) => {
    if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo') refuse('bad-host', {}, ['--host']);
    refuse(code === 'EADDRINUSE' ? 'port-busy' : 'port-refused', { port: String(port), reason: code });
  });
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}

/** Where the server listens. While the network is off, the port is not even open to it. */
export class Network implements Exposure {
  lan: boolean;
  readonly publicUrl: string | undefined;
  port: number;
  private readonly visitors = new Set<Socket>();
  private readonly queue = new Queue();

  constructor(
    private readonly server: Server,
    { lan = false, publicUrl, port }: Exposure & { readonly port: number },
  ) {
    this.lan = lan;
    this.publicUrl = publicUrl;
    this.port = port;
    server.on('connection', (socket) => {
      if (isFromHere(socket)) return;
      this.visitors.add(socket);
      socket.on('close', () => this.visitors.delete(socket));
    });
  }

  async listen(lan = this.lan): Promise<void> {
    this.port = await listenOn(this.server, this.port, lan ? '0.0.0.0' : HERE);
    this.lan = lan;
  }

  /** Behind a proxy, everyone seems to be at this machine. */
  canSwitch({ socket }: IncomingMessage): boolean {
    return this.publicUrl === undefined && isFromHere(socket);
  }

  /** This machine's own sockets, and its requests under way, go on. */
  turn(lan: boolean): Promise<void> {
    return this.queue.run(async () => {
      if (lan === this.lan) return;
      this.server.close();
      if (!lan) for (const socket of this.visitors) socket.destroy();
      await this.listen(lan).catch(async (error) => {
        await this.listen();
        throw error;
      });
    });
  }
}
