import type { IncomingMessage } from 'node:http';
import { hostname, networkInterfaces } from 'node:os';
import { refuse } from '../engine/problem.js';
import type { Bearer, Keys } from './keys.js';
import { RateLimit } from './rate-limit.js';

export interface Reach {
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

/** Decides who gets in, the same way for requests and for sockets. */
export class Gate {
  private readonly wrongTokens = new RateLimit(60, 1);
  private readonly seatMessages = new RateLimit(60, 20);

  constructor(
    private readonly keys: Keys,
    readonly reach: Reach,
  ) {}

  /** Where players can find this server, the likeliest first. */
  addresses(port: number): string[] {
    const { lan, publicUrl } = this.reach;
    const local = lan ? lanAddresses().map((address) => `http://${address}:${port}`) : [];
    return publicUrl ? [publicUrl, ...local] : local;
  }

  /** Keeps out other sites' pages, even one whose name has been pointed at this machine. */
  checkSite({ headers: { host = '', origin } }: IncomingMessage): void {
    const name = /^([\w.-]+|\[::1\])(:\d+)?$/.exec(host)?.[1]?.toLowerCase();
    if (!name || !this.isOurs(name)) refuse('foreign-host');
    if (origin !== undefined && origin !== `http://${host}` && origin !== this.reach.publicUrl)
      refuse('foreign-origin');
  }

  /** A right token always gets in, so that nobody can lock the others out from behind the same proxy. */
  identify({ socket }: IncomingMessage, token: string | null | undefined): Bearer {
    const bearer = token ? this.keys.bearerOf(token) : undefined;
    if (bearer) return bearer;
    return refuse(!token || this.wrongTokens.allows(socket.remoteAddress ?? '') ? 'bad-token' : 'too-fast');
  }

  countMessage(bearer: Bearer): void {
    if (bearer !== 'master' && !this.seatMessages.allows(bearer.id)) refuse('too-fast');
  }

  private isOurs(name: string): boolean {
    const { lan, publicUrl } = this.reach;
    if (LOOPBACK.includes(name) || (publicUrl && new URL(publicUrl).hostname === name)) return true;
    const machine = hostname().toLowerCase();
    return lan === true && [machine, `${machine}.local`, ...lanAddresses()].includes(name);
  }
}
