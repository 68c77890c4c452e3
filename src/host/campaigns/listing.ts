import type { Store } from '../storage/store.js';
import { RunningTotals, type Shift, writtenValue } from './ledger.js';
import type { Campaign, KeptCampaign, PartyChange } from './types.js';
import { upgraded } from './versions.js';

export const partyChanges = ({ party = [] }: KeptCampaign['file'], shifts: readonly Shift[]): PartyChange[] =>
  shifts.map(({ member, keys, from, to }) => ({
    member,
    name: party.find(({ id }) => id === member)?.name ?? member,
    keys,
    from: writtenValue(keys, from),
    to: writtenValue(keys, to),
  }));

/** In place of its ledger, what each fight and the last rest come to. */
export function shownOf({
  file,
  encounters,
  formerMembers,
  fights,
  ledger,
}: KeptCampaign): Omit<Campaign, 'id' | 'updatedAt'> {
  const balance = new RunningTotals();
  const done = ledger
    .map((entry) => ({ ...entry, changes: partyChanges(file, balance.enter(entry)) }))
    .filter(({ kind }) => kind !== 'edit');
  const last = done.at(-1);
  return {
    file,
    encounters,
    ...(formerMembers && { formerMembers }),
    fights: fights.map((fight) => {
      const sent = done.find((entry) => entry.fight === fight.id);
      return sent ? { ...fight, returned: sent.changes } : fight;
    }),
    ...(last?.kind === 'rest' && { rested: last.changes }),
  };
}

/** The id of its latest fight that is no copy. */
export const latestFightOf = ({ fights }: Pick<KeptCampaign, 'fights'>): string | undefined =>
  fights.findLast(({ isCopy }) => !isCopy)?.id;

export const storedCampaigns = async (store: Store) =>
  (await store.listDocuments('campaigns')).map((stored) => ({ ...stored, data: upgraded(stored.data) }));

/** What is deleted is left out here but stays listed in the store, so that it comes back to its place. */
export async function campaignsIn(store: Store): Promise<Campaign[]> {
  const idsOf = (all: readonly { id: string }[]) => new Set(all.map(({ id }) => id));
  const encounters = idsOf(await store.listDocuments('encounters'));
  const fights = idsOf(await store.listFights());
  return (await storedCampaigns(store)).map(({ data, ...revision }) => ({
    ...revision,
    ...shownOf({
      ...data,
      encounters: data.encounters.filter((id) => encounters.has(id)),
      fights: data.fights.filter(({ id }) => fights.has(id)),
    }),
  }));
}
