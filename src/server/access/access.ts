import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import type { Viewer } from '../../host/host.js';
import { RateLimit } from '../../host/session/rate-limit.js';
import { refuse } from '../../schema/problem.js';

/** Who besides this machine can reach the server. */
export interface Exposure {
  readonly lan?: boolean;
  /** An origin: no path, and no slash at the end. */
  readonly publicUrl?: string;
}

const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];

/** This machine's addresses, those of a home network first. */
function lanAddresses(): string[] {
  const rank = (address: string) => (address.startsWith('192.168.') ? 0 : address.startsWith('10.') ? 1 : 2);
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}

/** Where players can find this server, the likeliest first. */
export function addressesOf({ lan, publicUrl }: Exposure, port: number): string[] {
  const local = lan ? lanAddresses().map((address) => `http://${address}:${port}`) : [];
  return publicUrl ? [publicUrl, ...local] : local;
}

/** Decides who gets in, the same way for requests and for sockets. */
export class Access {
  private readonly wrongTokens = new RateLimit(60, 1);
  /** Each open connection, and whether it was last used by the game master: a proxy uses one for several people. */
  private readonly connections = new Map<Socket, boolean>();

  constructor(
    private readonly ownerOf: (token: string) => Viewer | undefined,
    private readonly exposure: Exposure,
  ) {}

  /** Keeps out other sites' pages, even one whose name has been pointed at this machine. */
  checkSite({ headers: { host = '', origin }, socket }: IncomingMessage): void {
    const name = /^([\w.-]+|\[::1\])(:\d+)?$/.exec(host)?.[1]?.toLowerCase();
    if (!name || !(name === socket.localAddress || this.isOurs(name))) refuse('foreign-host');
    if (origin !== undefined && origin !== `http://${host}` && origin !== this.exposure.publicUrl)
      refuse('foreign-origin');
  }

  /** A right token always gets in, so that nobody can lock the others out from behind the same proxy. */
  identify({ socket }: IncomingMessage, token: string | null | undefined): Viewer {
    const viewer = token ? this.ownerOf(token) : undefined;
    if (!this.connections.has(socket)) socket.once('close', () => this.connections.delete(socket));
    this.connections.set(socket, viewer === 'master');
    if (viewer) return viewer;
    return refuse(!token || this.wrongTokens.allows(socket.remoteAddress ?? '') ? 'bad-token' : 'too-fast');
  }

  /** Ends the game master's sockets and unfinished requests, but for this one. */
  cutOffMaster(spared: IncomingMessage): void {
    for (const [socket, isMasters] of this.connections)
      if (isMasters && socket !== spared.socket) socket.destroy();
  }

  private isOurs(name: string): boolean {
    const { lan, publicUrl } = this.exposure;
    if (LOOPBACK.includes(name) || (publicUrl && new URL(publicUrl).hostname === name)) return true;
    const machine = hostname().toLowerCase();
    return lan === true && [machine, `${machine}.local`, ...lanAddresses()].includes(name);
  }
}
