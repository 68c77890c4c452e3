import { MOST_CARRIED_BYTES } from '../../host/room/carrier.js';

/** docs/relay.md lists these. */
export const LIMITS = {
  /** A table takes one for each device. */
  connections: 4000,
  /** A club's tables may all share one address. */
  connectionsPerAddress: 200,
  newConnectionsPerSecond: 20,
  subscriptions: 200,
  /** A message and its topic. */
  packetBytes: MOST_CARRIED_BYTES + 512,
  /** A browser may put a few packets in one frame. */
  frameBytes: 512 * 1024,
  packetsPerSecond: 2000,
  bytesPerSecond: 8 * 1024 * 1024,
  /** What may wait for a reader before it is cut off. */
  backlogBytes: 2 * 1024 * 1024,
  /** To send a request's headers, and then to say CONNECT. */
  greetingMs: 10_000,
  /** Less than the minute after which proxies close a quiet socket. Browsers answer even from a hidden tab. */
  pingMs: 25_000,
};

export type Limits = typeof LIMITS;
