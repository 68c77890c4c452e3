/** The table and the rules, which Home does without: they are loaded when something first needs them. */
import { getOrAdd } from '../../../collections/maps.js';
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
  fetch: (address, request) => fetch(address, request),
  secretNumberFor: (text) => getOrAdd(secretNumbers, text, secretSeed),
};

/** `site` is the page's own address, if phones can load it. */
export async function openHost(store: Store, site = PUBLISHED_SITE) {
  const host = await Host.open(store, { ...ENVIRONMENT, site });
  return { host, operations: operationsOf(host), hearWindow: busHost(host) };
}
