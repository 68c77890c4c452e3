import type { Store } from '../storage/store.js';
import type { Campaign } from './types.js';

/** What is deleted is left out here but stays listed in the store, so that it comes back to its place. */
export async function campaignsIn(store: Store): Promise<Campaign[]> {
  const idsOf = (all: readonly { id: string }[]) => new Set(all.map(({ id }) => id));
  const encounters = idsOf(await store.listDocuments('encounters'));
  const fights = idsOf(await store.listFights());
  return (await store.listDocuments('campaigns')).map(({ data, ...revision }) => ({
    ...revision,
    ...data,
    encounters: data.encounters.filter((id) => encounters.has(id)),
    fights: data.fights.filter(({ id }) => fights.has(id)),
  }));
}
