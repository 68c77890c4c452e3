import { readFields } from '../../formats/commands/commands.js';
import { type Data, isData } from '../../schema/data.js';
import { whole } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import type { Host } from '../host.js';
import { replaceNotes } from '../own-sheets/notes.js';
import { mapPaced } from '../pacing.js';
import type { Deleted, Store } from '../storage/store.js';
import type { Binned, BinOperations, Purged } from './types.js';

/** One line of the bin, and all that is stored of it: a campaign's encounters are nothing without it. */
interface BinEntry {
  readonly shown: Binned;
  readonly parts: readonly Deleted[];
}

// What is in the bin may be half typed, or damaged.
const recordOf = (value: unknown): Data => (isData(value) ? value : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

function titleOf({ kind, data }: Deleted): Pick<Binned, 'name' | 'ruleset'> {
  const record = recordOf(kind === 'campaigns' ? recordOf(data).file : data);
  const { name, from } = kind === 'library' ? recordOf(record.combatant) : record;
  return { name: textOf(name ?? from), ruleset: textOf(record.ruleset) };
}

const encountersIn = (campaign: Deleted) => listOf(recordOf(campaign.data).encounters);

async function entriesIn(store: Store): Promise<BinEntry[]> {
  const deleted = await store.listDeleted();
  const encounters = deleted.filter(({ kind }) => kind === 'encounters');
  const contents = new Map(
    deleted
      .filter(({ kind }) => kind === 'campaigns')
      .map((campaign) => [campaign, encounters.filter(({ id }) => encountersIn(campaign).includes(id))]),
  );
  const contained = new Set([...contents.values()].flat());
  const owners = new Map(
    (await store.listDocuments('campaigns')).flatMap(({ data }) =>
      [...data.encounters, ...data.fights.map(({ id }) => id)].map((id) => [id, data.file.name ?? '']),
    ),
  );
  return deleted
    .filter((thing) => !contained.has(thing))
    .sort((a, b) => b.deletedAt - a.deletedAt)
    .map((thing) => {
      const { kind, id, deletedAt } = thing;
      const own = contents.get(thing);
      const shown = {
        kind,
        id,
        ...titleOf(thing),
        deletedAt,
        campaign: owners.get(id),
        encounters: own?.length,
      };
      // The campaign goes last, so that a purge that is cut short leaves no encounter without it.
      return { shown, parts: [...(own ?? []), thing] };
    });
}

/** Those with neither a fight nor a campaign, even in the bin. */
async function revokeStraySeats({ store, seats }: Host): Promise<void> {
  // Taken first, since a seat given out meanwhile may be at a fight that the lists lack.
  const known = seats.all();
  const lists = await Promise.all([
    store.listFights(),
    store.listDocuments('campaigns'),
    store.listDeleted(),
  ]);
  const places = new Set(lists.flatMap((list) => list.map(({ id }) => id)));
  for (const seat of known) {
    const leadsTo = [seat.fight, 'campaign' in seat ? seat.campaign : undefined];
    if (!leadsTo.some((id) => id && places.has(id)) && seats.find(seat.id) === seat)
      await seats.revoke(seat.id, (now) => now === seat);
  }
}

/** No campaign is changed: what a fight did to a party is in that campaign's ledger, and stays there. */
async function purge(host: Host, entries: readonly BinEntry[]): Promise<Purged> {
  const { store, holds } = host;
  const things = entries.flatMap(({ parts }) => parts);
  // First, so that a purge that is cut short leaves no secret without its owner.
  await host.posting.forget(things.map(({ id }) => id));
  await mapPaced(things, async (thing) => holds.release(thing, await store.purge(thing.kind, thing.id)));
  for (const { kind, id } of things) if (kind === 'fights') await replaceNotes(store, id, {});
  await revokeStraySeats(host);
  await holds.releaseExpired();
  return { things: entries.length, pictures: await store.purgeUnusedPictures() };
}

export function binOperations(host: Host): BinOperations {
  const purgeChosen = (choose: (entries: BinEntry[]) => BinEntry[]) =>
    host.restoringOrPurging.run(async () => purge(host, choose(await entriesIn(host.store))));
  return {
    listBin: async () => (await entriesIn(host.store)).map(({ shown }) => shown),
    async emptyBin(input) {
      const { until = Number.POSITIVE_INFINITY } = readFields(
        { until: whole(0, Number.MAX_SAFE_INTEGER) },
        { until: input?.until },
      );
      return purgeChosen((entries) => entries.filter(({ shown }) => shown.deletedAt <= until));
    },
    purgeFromBin: ({ kind, id }) =>
      purgeChosen((entries) => [
        entries.find(({ shown }) => shown.kind === kind && shown.id === id) ?? refuse('not-found'),
      ]),
  };
}
