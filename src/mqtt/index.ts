/** The way out to the relays, for the server and the page alike. The MQTT library is loaded by the first carrier. */
import type { OpenCarrier } from '../host/room/carrier.js';
import { RelayLink } from './relay-link.js';

declare const BUILT_SITE: string | undefined;

/** Where the players' page is published, if the build was told: see `ASALTO_SITE` in docs/relay.md. */
export const PUBLISHED_SITE = (typeof BUILT_SITE === 'string' && BUILT_SITE) || undefined;

export const openCarrier: OpenCarrier = (addresses, listener) => {
  const links = addresses.map((address) => new RelayLink(address, listener));
  return {
    get relays() {
      return links.map(({ address, state }) => ({ address, state }));
    },
    publish(topic, bytes) {
      for (const link of links) link.publish(topic, bytes);
    },
    wake() {
      for (const link of links) link.wake();
    },
    close() {
      for (const link of links) link.close();
    },
  };
};
