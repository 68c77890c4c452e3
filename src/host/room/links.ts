/** The links that players are given. All that matters is after the `#`, which a browser sends to nobody. */

/** With no relays, the way in is the server that the page came from. */
export interface TableLink {
  readonly role: 'join';
  /** The host's public key and then the invitation's secret. */
  readonly key: string;
  readonly relays: readonly string[];
}

export interface SeatLink {
  readonly role: 'seat' | 'screen';
  readonly token: string;
  /** Where its host listens. Only a link with relays needs it. */
  readonly room: string;
  readonly relays: readonly string[];
}

export type RoomLink = TableLink | SeatLink;

/** It is the start of the host's public key, so it outlasts the table's link. */
export const roomOf = (tableKey: string): string => tableKey.slice(0, 12);

const MOST_RELAYS = 8;
/** A link names these by their place, to keep its QR code small. Links outlast releases, so the list may only grow. */
const NUMBERED = ['wss://broker.emqx.io:8084/mqtt', 'wss://test.mosquitto.org:8081/mqtt'];

/** From the `#` on. */
export function writeLink(link: RoomLink): string {
  const via = link.relays.map(
    (relay) =>
      `via=${NUMBERED.indexOf(relay) + 1 || encodeURIComponent(relay).replace(/%3A|%2F/g, decodeURIComponent)}`,
  );
  if (link.role === 'join') return [`#join=${link.key}`, ...via].join('&');
  return [`#${link.role}=${link.token}`, ...(via.length > 0 ? [`room=${link.room}`, ...via] : [])].join('&');
}

/** Undefined if it is no player's link. One that was cut short is still read, and fails `isWhole`. */
export function readLink(hash: string): RoomLink | undefined {
  const params = new URLSearchParams(hash.replace(/^#/, ''));
  const relays = params
    .getAll('via')
    .slice(0, MOST_RELAYS)
    .map((via) => NUMBERED[Number(via) - 1] ?? via);
  const key = params.get('join');
  if (key !== null) return { role: 'join', key, relays };
  for (const role of ['seat', 'screen'] as const) {
    const token = params.get(role);
    if (token !== null) return { role, token, room: params.get('room') ?? '', relays };
  }
  return undefined;
}

export const isWhole = (link: RoomLink): boolean =>
  link.relays.every((relay) => /^wss?:\/\/./.test(relay)) &&
  (link.role === 'join'
    ? /^[\w-]{64}$/.test(link.key)
    : link.relays.length === 0 || /^[\w-]{12}$/.test(link.room));
