/** How a room's sealed bytes travel: by topic, through relays that nobody trusts. */

/** Every topic is `asalto/` and then up to six levels of letters, digits, `-` and `_`. There are no wildcards. */
export const TOPIC = /^asalto(?:\/[\w-]{1,64}){1,6}$/;
/** `asalto relay` cuts off whoever sends more, and a carrier hears no more. */
export const MOST_CARRIED_BYTES = 66 * 1024;

export interface RelayState {
  readonly address: string;
  /**
   * `connecting` until the first attempt ends. `up` once the relay has granted every subscription. `down` (no answer)
   * and `refused` (it answered no) last until a later attempt works.
   */
  readonly state: 'connecting' | 'up' | 'down' | 'refused';
}

export interface CarrierListener {
  /** It is subscribed to these at every connection. */
  readonly topics: readonly string[];
  hear(topic: string, bytes: Uint8Array): void;
  /** A relay's state changed. `cameUp` says that it can now carry: what was published before did not go through it. */
  changed(cameUp: boolean): void;
}

/**
 * Publishes and subscribes through all its relays together, so a message comes once by each. It may also be dropped,
 * repeated, reordered or forged. Nothing is kept for a relay that is down, nor for whoever subscribes later.
 */
export interface Carrier {
  readonly relays: readonly RelayState[];
  /** Whoever subscribes to the topic hears it, the publisher too. */
  publish(topic: string, bytes: Uint8Array): void;
  /** Tries the relays that are down without waiting: the device has woken, or its network is back. */
  wake(): void;
  /** What was just published still leaves. The listener is told nothing more. */
  close(): void;
}

/** Returns at once, with every relay `connecting`. The listener is never called from within a call to the carrier. */
export type OpenCarrier = (relays: readonly string[], listener: CarrierListener) => Carrier;
