import type { IncomingMessage } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { RateLimit } from '../../host/session/rate-limit.js';
import type { Limits } from './limits.js';

const LOOPBACK = /^(127\.|::1$)/;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|f[cd]\w\w:)/;

const plain = (address = '') => address.replace(/^::ffff:(?=\d+\.)/i, '');

/** A TLS proxy is on this machine or its private network. Nobody else is believed about whom it speaks for. */
const mayBeProxy = (address: string) => LOOPBACK.test(address) || PRIVATE.test(address);

/** One household has a whole /64 of IPv6. */
function householdOf(address: string): string {
  if (isIP(address) !== 6) return address;
  const [before = [], after = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...before, ...Array(8 - before.length - after.length).fill('0'), ...after];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(':');
}

/** Counts connections by where they come from. */
export class Visitors {
  private readonly open = new Map<string, number>();
  private readonly arrivals: RateLimit;

  constructor(private readonly limits: Limits) {
    this.arrivals = new RateLimit(2 * limits.connectionsPerAddress, limits.newConnectionsPerSecond);
  }

  /** A stranger is counted as soon as it connects, and a proxy's client once its request has named it. */
  admitsSocket(socket: Socket): boolean {
    const address = plain(socket.remoteAddress);
    return mayBeProxy(address) || this.admits(address, socket);
  }

  admitsRequest({ socket, headers }: IncomingMessage): boolean {
    const peer = plain(socket.remoteAddress);
    if (!mayBeProxy(peer)) return true;
    // The last is the proxy's own word. Those before it are the client's.
    const named = plain(String(headers['x-forwarded-for']).split(',').at(-1)?.trim());
    if (isIP(named)) return this.admits(named, socket);
    // Behind a proxy that names nobody, everyone would share one address's allowance.
    return LOOPBACK.test(peer) || this.admits(peer, socket);
  }

  private admits(address: string, socket: Socket): boolean {
    const key = householdOf(address);
    const count = this.open.get(key) ?? 0;
    if (count >= this.limits.connectionsPerAddress || !this.arrivals.allows(key)) return false;
    this.open.set(key, count + 1);
    socket.once('close', () => {
      const left = (this.open.get(key) ?? 1) - 1;
      if (left > 0) this.open.set(key, left);
      else this.open.delete(key);
    });
    return true;
  }
}
