/**
 * What a relay carries: a header in the clear, a nonce, and a sealed body. The header, `hello` and `welcome` must stay
 * as they are in every version, since they are how two versions find out that they differ.
 */

import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { concatBytes, randomBytes } from '@noble/hashes/utils.js';
import { derive, toText } from './keys.js';

/** With its topic it is under 4 kB, past which mosquitto sends ten slices a second. */
const MOST_PACKET_BYTES = 4000;
/** The part of a device's fresh value that names its topic. */
export const INBOX_BYTES = 9;
export const FRESH_BYTES = { device: INBOX_BYTES + 16, host: 16 };
const NONCE_BYTES = 24;
/** Bodies grow in steps of this, so that a size says little of what is inside. */
const PADDING_BYTES = 128;

const KINDS = ['hello', 'welcome', 'frame', 'cut'] as const;
type Kind = (typeof KINDS)[number];

/** The host's answer to a packet that belongs to none of its connections. */
export interface Welcome {
  readonly version: number;
  readonly fresh: string;
  readonly relays: readonly string[];
}

/** The host's last word on a connection. */
export interface Goodbye {
  readonly reason?: string;
  /** Where it listens from now on: nowhere, if the room has closed. */
  readonly relays?: readonly string[];
}

export const topics = {
  host: (room: string) => `asalto/${room}/h`,
  /** The host says here that it has arrived. Nothing on it is trusted: it only makes devices try sooner. */
  beacon: (room: string) => `asalto/${room}/b`,
  device: (fresh: Uint8Array) => `asalto/${toText(fresh.subarray(0, INBOX_BYTES))}/d`,
};

/** It names one connection. Until the host has given its fresh value, that is zeros. */
export const headerOf = (
  caller: Uint8Array,
  device: Uint8Array,
  host: Uint8Array = new Uint8Array(FRESH_BYTES.host),
) => concatBytes(Uint8Array.of(caller.length), caller, device, host);

/** Undefined if it is not the size of a packet. */
export function readHeader(packet: Uint8Array) {
  const deviceAt = 1 + (packet[0] ?? 0);
  const hostAt = deviceAt + FRESH_BYTES.device;
  const end = hostAt + FRESH_BYTES.host;
  if (packet.length > MOST_PACKET_BYTES || packet.length < end + NONCE_BYTES + PADDING_BYTES)
    return undefined;
  return {
    header: packet.slice(0, end),
    caller: packet.subarray(1, deviceAt),
    device: packet.subarray(deviceAt, hostAt),
    host: packet.subarray(hostAt, end),
  };
}

export type Seal = ReturnType<typeof sealOf>;

/** One end's keys for one connection: each direction has its own, and both depend on the whole header. */
export function sealOf(secret: Uint8Array, header: Uint8Array, end: 'host' | 'device') {
  const keys = derive(secret, 'connection', header, 64);
  const [fromHost, fromDevice] = [keys.subarray(0, 32), keys.subarray(32)];
  const [own, other] = end === 'host' ? [fromHost, fromDevice] : [fromDevice, fromHost];
  return {
    seal(kind: Kind, bytes: Uint8Array = new Uint8Array()): Uint8Array {
      const body = new Uint8Array(Math.ceil((3 + bytes.length) / PADDING_BYTES) * PADDING_BYTES);
      body.set([KINDS.indexOf(kind), bytes.length >> 8, bytes.length & 255]);
      body.set(bytes, 3);
      const nonce = randomBytes(NONCE_BYTES);
      return concatBytes(header, nonce, xchacha20poly1305(own, nonce).encrypt(body));
    },
    /** Undefined unless the other end sealed it, for this connection. */
    open(packet: Uint8Array): { kind: Kind | undefined; bytes: Uint8Array } | undefined {
      if (packet.length > MOST_PACKET_BYTES || header.some((byte, at) => packet[at] !== byte))
        return undefined;
      const bodyAt = header.length + NONCE_BYTES;
      try {
        const body = xchacha20poly1305(other, packet.slice(header.length, bodyAt)).decrypt(
          packet.slice(bodyAt),
        );
        const [kind = 0, high = 0, low = 0] = body;
        return { kind: KINDS[kind], bytes: body.subarray(3, 3 + high * 256 + low) };
      } catch {
        return undefined;
      }
    },
  };
}
