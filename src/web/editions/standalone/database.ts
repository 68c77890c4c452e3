import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { newId } from '../../../host/ids.js';
import type { FightSummary } from '../../../host/protocol.js';
import type { OlderSeat, Seat } from '../../../host/seats/seat.js';
import type { PictureSize, Tiles } from '../../../host/storage/picture-sizes.js';
import { InputError, problem, refuse } from '../../../schema/problem.js';

/** Raised whenever anything stored changes shape, so that an older Asalto cannot open it. */
const VERSION = 2;

export interface Listed {
  /** Higher for one that was added later. */
  readonly added: number;
  readonly updatedAt: number;
  readonly deleted: boolean;
  /** The first release did not keep it. */
  readonly deletedAt?: number;
}

/** What came from users is kept as JSON text, so that it reads back exactly as it does from the server's store. */
interface Schema extends DBSchema {
  fights: { key: string; value: Listed & { readonly summary: FightSummary; readonly progress: string } };
  starts: { key: string; value: string };
  entries: { key: [fight: string, position: number]; value: string };
  documents: {
    key: [shelf: string, id: string];
    value: Listed & { readonly id: string; readonly data: string };
  };
  pictures: { key: [hash: string, size: PictureSize | Tiles]; value: Uint8Array<ArrayBuffer> };
  seats: { key: 'all'; value: readonly (Seat | OlderSeat)[] };
  /** The window that may write. */
  owner: { key: 'id'; value: string };
  files: { key: 'backup'; value: FileSystemFileHandle };
}

const PARTS = ['fights', 'starts', 'entries', 'documents', 'pictures', 'seats', 'owner', 'files'] as const;

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof PARTS, Mode>;

export function storageFailure(error: unknown): InputError {
  if (error instanceof InputError) return error;
  const reason = error instanceof Error ? error.name : String(error);
  if (reason === 'QuotaExceededError') return new InputError([problem('browser-full')]);
  if (reason === 'VersionError') return new InputError([problem('browser-data-too-new')]);
  return new InputError([problem('browser-refuses', { reason })]);
}

/** The browser's IndexedDB. Whichever window opened it last is the only one that can write to it. */
export class BrowserDatabase {
  /** Told after each write that is news for a backup. */
  onWrite = (): void => {};
  private owner: string | undefined;
  private isOutdated = false;

  static async open(name = 'asalto'): Promise<BrowserDatabase> {
    try {
      const connection = await openDB<Schema>(name, VERSION, {
        upgrade(created, older) {
          // Version 2 has the same parts. Its seats have kinds, which older ones get as they are read.
          if (older === 0) for (const part of PARTS) created.createObjectStore(part);
        },
      });
      const database = new BrowserDatabase(connection);
      // With no room even for this, it must still open, so that a backup can be taken.
      await connection.put('owner', newId(), 'id').catch(() => {});
      database.owner = await connection.get('owner', 'id');
      return database;
    } catch (error) {
      throw storageFailure(error);
    }
  }

  private constructor(private readonly connection: IDBPDatabase<Schema>) {
    // Another window is waiting to upgrade the database or, with no new version, to delete it.
    connection.addEventListener('versionchange', ({ newVersion }) => {
      this.isOutdated = newVersion !== null;
      connection.close();
    });
  }

  async read<T>(work: (transaction: Transaction<'readonly'>) => Promise<T>): Promise<T> {
    try {
      return await work(this.current().transaction(PARTS));
    } catch (error) {
      throw storageFailure(error);
    }
  }

  /** All or nothing, and on the disk when it resolves. `work` must await nothing but the transaction's requests. */
  async write<T>(work: (transaction: Transaction<'readwrite'>) => Promise<T>, isNews = true): Promise<T> {
    let transaction: Transaction<'readwrite'> | undefined;
    try {
      transaction = this.current().transaction(PARTS, 'readwrite', { durability: 'strict' });
      const [result] = await Promise.all([this.asOwner(transaction, work), transaction.done]);
      if (isNews) this.onWrite();
      return result;
    } catch (error) {
      throw storageFailure(transaction?.error ?? error);
    }
  }

  close(): void {
    this.connection.close();
  }

  private current(): IDBPDatabase<Schema> {
    return this.isOutdated ? refuse('browser-data-too-new') : this.connection;
  }

  private async asOwner<T>(
    transaction: Transaction<'readwrite'>,
    work: (transaction: Transaction<'readwrite'>) => Promise<T>,
  ): Promise<T> {
    try {
      if ((await transaction.objectStore('owner').get('id')) !== this.owner) refuse('other-window');
      return await work(transaction);
    } catch (error) {
      // A failed request aborts it by itself; anything else that is thrown would let it commit half done.
      if (!transaction.error) transaction.abort();
      throw error;
    }
  }
}
