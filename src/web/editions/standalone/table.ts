/** The table and the rules, which Home does without: they are loaded when something first needs them. */
import { Backend, type Surroundings } from '../../../host/host.js';
import { secretSeed } from '../../../host/ids.js';
import { operationsOf } from '../../../host/operations.js';
import type { Store } from '../../../host/storage/store.js';

const disguises = new Map<string, number>();

const SURROUNDINGS: Surroundings = {
  onFault: (error) => reportError(error),
  // The build has read them already: see `listings.ts`.
  exampleText: () => undefined,
  addresses: () => [],
  disguise(text) {
    const number = disguises.get(text) ?? secretSeed();
    disguises.set(text, number);
    return number;
  },
};

export async function openTable(store: Store) {
  const backend = await Backend.open(store, SURROUNDINGS);
  return { backend, operations: operationsOf(backend) };
}
