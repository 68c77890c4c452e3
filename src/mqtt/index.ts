/** The way out to the relays, for the server and the page alike. The MQTT library is loaded by the first carrier. */
import type { OpenCarrier } from '../host/room/carrier.js';
import { RelayLink } from './relay-link.js';

declare const BUILT_SITE: string | undefined;

/** Where the players' page is published, if the build was told: see `ASALTO_SITE` in docs/relay.md. */
export const PUBLISHED_SITE = (typeof BUILT_SITE === 'string' && BUILT_SITE) || undefined;

export const openCarrier: OpenCarrier = (addresses, listener) => {
  const topics = new Set<string>();
  const states = () => links.map(({ address, state }) => ({ address, state }));
  const links: readonly RelayLink[] = addresses.map(
    (address) =>
      new RelayLink(address, topics, {
        hear: (topic, bytes) => listener.hear(topic, bytes),
        changed: (state) => listener.changed(states(), state === 'up'),
      }),
  );
  return {
    get relays() {
      return states();
    },
    publish(topic, bytes) {
      for (const link of links) link.publish(topic, bytes);
    },
    subscribe(topic) {
      if (topics.has(topic)) return;
      topics.add(topic);
      for (const link of links) link.subscribe(topic);
    },
    unsubscribe(topic) {
      if (topics.delete(topic)) for (const link of links) link.unsubscribe(topic);
    },
    wake() {
      for (const link of links) link.wake();
    },
    close() {
      for (const link of links) link.close();
    },
  };
};
