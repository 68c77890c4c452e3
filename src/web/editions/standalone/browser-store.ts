import type { FightSummary, Stored } from '../../../host/protocol.js';
import type { PictureSize } from '../../../host/storage/picture-sizes.js';
import type { Documents, FightWrite, Seat, Store, StoredFight } from '../../../host/storage/store.js';
import { refuse } from '../../../schema/problem.js';
import type { BrowserDatabase, Listed } from './database.js';

/** The keys that begin with this. A list sorts after every number and text. */
const within = (first: string, from: number = 0) => IDBKeyRange.bound([first, from], [first, []]);

const latestFirst = <T extends Listed>(rows: T[]): T[] =>
  rows.filter(({ deleted }) => !deleted).sort((a, b) => b.updatedAt - a.updatedAt || b.added - a.added);

const documentIn = ({ id, updatedAt, data }: Stored<string>) => ({ id, updatedAt, data: JSON.parse(data) });

/** A record for each entry of a journal, so that a command writes only what it added. */
export class BrowserStore implements Store {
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
      const { added, deleted } = (await fights.get(id)) ?? { added: await fights.count(), deleted: false };
      const progress = JSON.stringify({ ...rest, settings });
      if (unchanged === 0)
        await all.objectStore('starts').put(JSON.stringify({ asaltoSave, encounter, seed }), id);
      await journal.delete(within(id, unchanged));
      await Promise.all(
        entries
          .slice(unchanged)
          .map(async (entry, at) => journal.put(JSON.stringify(entry), [id, unchanged + at])),
      );
      await fights.put({ added, deleted, updatedAt, summary, progress }, id);
    });
  }

  async listPictureSizes(hash: string): Promise<PictureSize[]> {
    const keys = await this.database.read((all) => all.objectStore('pictures').getAllKeys(within(hash)));
    return keys.map(([, size]) => size);
  }

  readPicture(hash: string, size: PictureSize): Promise<Uint8Array<ArrayBuffer> | undefined> {
    return this.database.read((all) => all.objectStore('pictures').get([hash, size]));
  }

  async writePicture(hash: string, size: PictureSize, bytes: Uint8Array): Promise<void> {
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
    return this.database.write(async (all) => {
      const documents = all.objectStore('documents');
      const before = (await documents.get([shelf, id])) ?? { added: await documents.count(), deleted: false };
      await documents.put({ ...before, id, updatedAt, data: text }, [shelf, id]);
    });
  }

  setDeleted(kind: keyof Documents | 'fights', id: string, deleted: boolean): Promise<boolean> {
    return this.database.write(async (all) => {
      if (kind === 'fights') {
        const fight = await all.objectStore('fights').get(id);
        if (fight) await all.objectStore('fights').put({ ...fight, deleted }, id);
        return fight !== undefined;
      }
      const found = await all.objectStore('documents').get([kind, id]);
      if (found) await all.objectStore('documents').put({ ...found, deleted }, [kind, id]);
      return found !== undefined;
    });
  }

  async listSeats(): Promise<Seat[]> {
    return [...((await this.database.read((all) => all.objectStore('seats').get('all'))) ?? [])];
  }

  writeSeat(seat: Seat): Promise<void> {
    return this.replaceSeat(seat.id, [seat]);
  }

  deleteSeat(id: string): Promise<void> {
    return this.replaceSeat(id, []);
  }

  private replaceSeat(id: string, replacement: readonly Seat[]): Promise<void> {
    return this.database.write(async (all) => {
      const seats = all.objectStore('seats');
      const others = ((await seats.get('all')) ?? []).filter((seat) => seat.id !== id);
      await seats.put([...others, ...replacement], 'all');
    });
  }
}
