import type { FightSummary, Stored } from '../../../host/protocol.js';
import { currentSeat, type Seat } from '../../../host/seats/seat.js';
import { hashesIn } from '../../../host/storage/hashes.js';
import { PICTURE_SIZES, type PictureSize, type Tiles } from '../../../host/storage/picture-sizes.js';
import {
  DELETABLE,
  type Deletable,
  type Deleted,
  type Documents,
  type FightWrite,
  type Store,
  type StoredFight,
} from '../../../host/storage/store.js';
import { refuse } from '../../../schema/problem.js';
import type { BrowserDatabase, Listed } from './database.js';

/** The keys that begin with this. A list sorts after every number and text. */
const within = (first: string, from: number = 0) => IDBKeyRange.bound([first, from], [first, []]);

const latestFirst = <T extends Listed>(rows: T[]): T[] =>
  rows.filter(({ deleted }) => !deleted).sort((a, b) => b.updatedAt - a.updatedAt || b.added - a.added);

const documentIn = ({ id, updatedAt, data }: Stored<string>) => ({ id, updatedAt, data: JSON.parse(data) });

const deletedIn = (
  kind: Deletable,
  id: string,
  { updatedAt, deletedAt = updatedAt }: Listed,
  data: unknown,
): Deleted => ({ kind, id, updatedAt, deletedAt, data });

/** A record for each entry of a journal, so that a command writes only what it added. */
export class BrowserStore implements Store {
  private lastAdded = 0;

  constructor(private readonly database: BrowserDatabase) {}

  async listFights(): Promise<FightSummary[]> {
    const fights = await this.database.read((all) => all.objectStore('fights').getAll());
    return latestFirst(fights).map(({ summary }) => summary);
  }

  async readFight(id: string): Promise<StoredFight | undefined> {
    const [fight, start, entries] = await this.database.read((all) =>
      Promise.all([
        all.objectStore('fights').get(id),
        all.objectStore('starts').get(id),
        all.objectStore('entries').getAll(within(id)),
      ]),
    );
    if (!fight || fight.deleted) return undefined;
    try {
      const { settings, ...progress } = JSON.parse(fight.progress);
      const parsed = entries.map((entry) => JSON.parse(entry));
      return { save: { ...JSON.parse(start ?? ''), ...progress, entries: parsed }, settings };
    } catch {
      return refuse('fight-damaged');
    }
  }

  writeFight({ save, unchanged, settings, summary }: FightWrite): Promise<void> {
    const { asaltoSave, encounter, seed, entries, ...rest } = save;
    const { id, updatedAt } = summary;
    return this.database.write(async (all) => {
      const [fights, journal] = [all.objectStore('fights'), all.objectStore('entries')];
      const before = (await fights.get(id)) ?? this.newListing();
      const progress = JSON.stringify({ ...rest, settings });
      if (unchanged === 0)
        await all.objectStore('starts').put(JSON.stringify({ asaltoSave, encounter, seed }), id);
      await journal.delete(within(id, unchanged));
      await Promise.all(
        entries
          .slice(unchanged)
          .map(async (entry, at) => journal.put(JSON.stringify(entry), [id, unchanged + at])),
      );
      await fights.put({ ...before, updatedAt, summary, progress }, id);
    });
  }

  async listPictureSizes(hash: string): Promise<PictureSize[]> {
    const keys = await this.database.read((all) => all.objectStore('pictures').getAllKeys(within(hash)));
    return PICTURE_SIZES.filter((size) => keys.some(([, stored]) => stored === size));
  }

  readPicture(hash: string, size: PictureSize | Tiles): Promise<Uint8Array<ArrayBuffer> | undefined> {
    return this.database.read((all) => all.objectStore('pictures').get([hash, size]));
  }

  async writePicture(hash: string, size: PictureSize | Tiles, bytes: Uint8Array): Promise<void> {
    // A copy, or the whole buffer that it is a part of would be stored.
    await this.database.write((all) => all.objectStore('pictures').put(new Uint8Array(bytes), [hash, size]));
  }

  async listDocuments<S extends keyof Documents>(shelf: S): Promise<Stored<Documents[S]>[]> {
    const documents = await this.database.read((all) => all.objectStore('documents').getAll(within(shelf)));
    return latestFirst(documents).map(documentIn);
  }

  async readDocument<S extends keyof Documents>(
    shelf: S,
    id: string,
  ): Promise<Stored<Documents[S]> | undefined> {
    const found = await this.database.read((all) => all.objectStore('documents').get([shelf, id]));
    return found && !found.deleted ? documentIn(found) : undefined;
  }

  writeDocument(shelf: keyof Documents, { id, updatedAt, data }: Stored): Promise<void> {
    const text = JSON.stringify(data);
    // A backup writes ancestries itself, and holds no room and no posts: it is not behind for those.
    const isNews = !['ancestries', 'rooms', 'webhooks', 'outboxes'].includes(shelf);
    return this.database.write(async (all) => {
      const documents = all.objectStore('documents');
      const before = (await documents.get([shelf, id])) ?? this.newListing();
      await documents.put({ ...before, id, updatedAt, data: text }, [shelf, id]);
    }, isNews);
  }

  setDeleted(kind: Deletable, id: string, deleted: boolean): Promise<boolean> {
    const mark = { deleted, deletedAt: deleted ? Date.now() : undefined };
    return this.database.write(async (all) => {
      if (kind === 'fights') {
        const fight = await all.objectStore('fights').get(id);
        if (fight) await all.objectStore('fights').put({ ...fight, ...mark }, id);
        return fight !== undefined;
      }
      const found = await all.objectStore('documents').get([kind, id]);
      if (found) await all.objectStore('documents').put({ ...found, ...mark }, [kind, id]);
      return found !== undefined;
    });
  }

  listDeleted(): Promise<Deleted[]> {
    return this.database.read(async (all) => {
      const lists = DELETABLE.map(async (kind) =>
        kind === 'fights'
          ? (await all.objectStore('fights').getAll()).flatMap((row) =>
              row.deleted ? deletedIn(kind, row.summary.id, row, row.summary) : [],
            )
          : (await all.objectStore('documents').getAll(within(kind))).flatMap((row) =>
              row.deleted ? deletedIn(kind, row.id, row, JSON.parse(row.data)) : [],
            ),
      );
      return (await Promise.all(lists)).flat();
    });
  }

  purge(kind: Deletable, id: string): Promise<ReadonlySet<string>> {
    return this.database.write(async (all) => {
      if (kind !== 'fights') {
        const found = await all.objectStore('documents').get([kind, id]);
        if (!found?.deleted) return new Set();
        await all.objectStore('documents').delete([kind, id]);
        return hashesIn([found.data]);
      }
      const [fights, starts, entries] = [
        all.objectStore('fights'),
        all.objectStore('starts'),
        all.objectStore('entries'),
      ];
      if (!(await fights.get(id))?.deleted) return new Set();
      const texts = [...(await starts.getAll(id)), ...(await entries.getAll(within(id)))];
      await Promise.all([fights.delete(id), starts.delete(id), entries.delete(within(id))]);
      return hashesIn(texts);
    });
  }

  purgeUnusedPictures(): Promise<number> {
    return this.database.write(async (all) => {
      const shown = hashesIn([
        ...(await all.objectStore('documents').getAll()).map(({ data }) => data),
        ...(await all.objectStore('fights').getAll()).map(({ progress }) => progress),
        ...(await all.objectStore('starts').getAll()),
        ...(await all.objectStore('entries').getAll()),
      ]);
      const pictures = all.objectStore('pictures');
      const unused = new Set(
        (await pictures.getAllKeys()).flatMap(([hash]) => (shown.has(hash) ? [] : hash)),
      );
      await Promise.all([...unused].map((hash) => pictures.delete(within(hash))));
      return unused.size;
    });
  }

  async listSeats(): Promise<Seat[]> {
    return ((await this.database.read((all) => all.objectStore('seats').get('all'))) ?? []).map(currentSeat);
  }

  writeSeat(seat: Seat): Promise<void> {
    return this.replaceSeat(seat.id, [seat]);
  }

  deleteSeat(id: string): Promise<void> {
    return this.replaceSeat(id, []);
  }

  private newListing(): Pick<Listed, 'added' | 'deleted'> {
    this.lastAdded = Math.max(Date.now(), this.lastAdded + 1);
    return { added: this.lastAdded, deleted: false };
  }

  private replaceSeat(id: string, replacement: readonly Seat[]): Promise<void> {
    return this.database.write(async (all) => {
      const seats = all.objectStore('seats');
      const others = ((await seats.get('all')) ?? []).filter((seat) => seat.id !== id);
      await seats.put([...others, ...replacement], 'all');
    });
  }
}
