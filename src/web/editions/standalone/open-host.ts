/** The table and the rules, which Home does without: they are loaded when something first needs them. */
import { type Environment, Host } from '../../../host/host.js';
import { secretSeed } from '../../../host/ids.js';
import { operationsOf } from '../../../host/operations.js';
import { busHost } from '../../../host/session/channels/bus-host.js';
import type { Store } from '../../../host/storage/store.js';
import { openCarrier, PUBLISHED_SITE } from '../../../mqtt/index.js';

const secretNumbers = new Map<string, number>();

const ENVIRONMENT: Environment = {
  onFault: (error) => reportError(error),
  // The build has read them already: see `listings.ts`.
  exampleText: () => undefined,
  addresses: () => [],
  openCarrier,
  // A file has no address that a phone could load.
  site: location.protocol === 'file:' ? PUBLISHED_SITE : location.origin + location.pathname,
  secretNumberFor(text) {
    const number = secretNumbers.get(text) ?? secretSeed();
    secretNumbers.set(text, number);
    return number;
  },
};

export async function openHost(store: Store) {
  const host = await Host.open(store, ENVIRONMENT);
  // So that phones know at once. A page that the browser keeps for Back may yet go on.
  addEventListener('pagehide', ({ persisted }) => persisted || host.room.stop());
  return { host, operations: operationsOf(host), hearWindow: busHost(host) };
}
