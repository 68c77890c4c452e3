import { expect, onTestFinished } from 'vitest';
import { openCarrier } from '../../mqtt/index.js';
import { until } from '../channel-contract.js';

/** A real carrier that lasts for one test, and all that it is told. */
export function carrierOn(addresses, ...topics) {
  const carrier = openCarrier(addresses, {
    topics,
    hear: (_, bytes) => end.heard.push(bytes),
    changed(cameUp) {
      if (cameUp) end.comings++;
    },
  });
  onTestFinished(() => carrier.close());
  const end = {
    carrier,
    heard: [],
    comings: 0,
    texts: () => end.heard.map((bytes) => new TextDecoder().decode(bytes)),
    say: (topic, text) => carrier.publish(topic, new TextEncoder().encode(text)),
    becomes: (...states) => until(() => expect(carrier.relays.map(({ state }) => state)).toEqual(states)),
  };
  return end;
}
