import { mapPaced, pacer } from '../../host/pacing.js';
import type { FightSummary, Stored } from '../../host/protocol.js';
import { currentSeat, type Seat } from '../../host/seats/seat.js';
import { hashesIn } from '../../host/storage/hashes.js';
import { PICTURE_SIZES, type PictureSize, type Tiles } from '../../host/storage/picture-sizes.js';
import {
  DELETABLE,
  type Deletable,
  type Deleted,
  type Documents,
  type FightWrite,
  type Store,
  type StoredFight,
} from '../../host/storage/store.js';
import { refuse } from '../../schema/problem.js';
import { type Database, type DatabaseRow, textOf } from './database.js';

const jsonOf = (value: unknown) => JSON.parse(textOf(value));

/** Undefined for a damaged row, which is left where it is and does not hide the others. */
function ifSound<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Text is selected as bytes: the driver aborts the process on TEXT that is not UTF-8. */
const bytes = (...columns: string[]) => columns.map((name) => `CAST(${name} AS BLOB) AS ${name}`).join(', ');

const IS_PICTURE = 'hash = ? AND size = ?';
/** As the schema's third version cut them. */
const PIECE_BYTES = 1_000_000;

const LATEST_FIRST = 'deleted_at IS NULL ORDER BY updated_at DESC, rowid DESC';

/** Whether anything stored holds the hash `?1`. */
const IS_SHOWN = Object.entries({ documents: 'data', starts: 'start', fights: 'progress', entries: 'entry' })
  .map(
    ([table, column]) =>
      `EXISTS (SELECT 1 FROM ${table} WHERE instr(CAST(${column} AS BLOB), CAST(?1 AS BLOB)))`,
  )
  .join(' OR ');

function summaryIn(row: DatabaseRow): FightSummary | undefined {
  const [id, name, ruleset] = [row.id, row.name, row.ruleset].map((value) => ifSound(() => textOf(value)));
  if (id === undefined) return undefined;
  const known = { id, name: name ?? '', ruleset: ruleset ?? '', updatedAt: Number(row.updated_at) };
  const standing = ifSound(() => {
    const { round, teams, outcome, dueAt } = jsonOf(row.summary);
    return { round, teams: [...teams], outcome, ...(dueAt && { dueAt }) };
  });
  return { ...known, ...(standing ?? { round: 0, teams: [], outcome: null, damaged: true }) };
}

/** A row for each entry of a journal, so that a command writes only what it added. */
export class SqliteStore implements Store {
  constructor(private readonly database: Database) {}

  async listFights(): Promise<FightSummary[]> {
    const sql = `SELECT ${bytes('id', 'name', 'ruleset', 'summary')}, updated_at FROM fights WHERE ${LATEST_FIRST}`;
    return this.database.all(sql).flatMap((row) => summaryIn(row) ?? []);
  }

  async readFight(id: string): Promise<StoredFight | undefined> {
    const { database } = this;
    const [row] = database.all(
      `SELECT ${bytes('progress', 'start')} FROM fights LEFT JOIN starts ON fight = id WHERE id = ? AND deleted_at IS NULL`,
      id,
    );
    if (!row) return undefined;
    const stored = ifSound(() => {
      const { pause, opened, timing, shared, ...progress } = jsonOf(row.progress);
      const entries = database
        .all(`SELECT position, ${bytes('entry')} FROM entries WHERE fight = ? ORDER BY position`, id)
        .map(({ position, entry }, index) => jsonOf(position === index ? entry : undefined));
      return {
        save: { ...jsonOf(row.start), ...progress, entries },
        settings: {
          pause,
          opened: [...opened],
          ...(timing && { timing }),
          ...(shared !== undefined && { shared }),
        },
      };
    });
    return stored ?? refuse('fight-damaged');
  }

  async writeFight({ save, unchanged, settings, summary }: FightWrite): Promise<void> {
    const { database } = this;
    const { asaltoSave, encounter, seed, entries, ...progress } = save;
    const { id, name, ruleset, updatedAt, ...standing } = summary;
    database.write(() => {
      if (unchanged === 0)
        database.run(
          'INSERT OR REPLACE INTO starts VALUES (?, ?)',
          id,
          JSON.stringify({ asaltoSave, encounter, seed }),
        );
      database.run('DELETE FROM entries WHERE fight = ? AND position >= ?', id, unchanged);
      for (let index = unchanged; index < entries.length; index++)
        database.run('INSERT INTO entries VALUES (?, ?, ?)', id, index, JSON.stringify(entries[index]));
      database.run(
        `INSERT INTO fights VALUES (?, ?, ?, ?, ?, ?, NULL) ON CONFLICT DO UPDATE SET name = excluded.name,
         ruleset = excluded.ruleset, progress = excluded.progress, summary = excluded.summary, updated_at = excluded.updated_at`,
        id,
        name,
        ruleset,
        JSON.stringify({ ...progress, ...settings }),
        JSON.stringify(standing),
        updatedAt,
      );
    });
  }

  async listDocuments<S extends keyof Documents>(shelf: S): Promise<Stored<Documents[S]>[]> {
    return this.documents(shelf, LATEST_FIRST);
  }

  async readDocument<S extends keyof Documents>(
    shelf: S,
    id: string,
  ): Promise<Stored<Documents[S]> | undefined> {
    return this.documents(shelf, 'deleted_at IS NULL AND id = ?', id)[0];
  }

  async writeDocument(shelf: keyof Documents, { id, updatedAt, data }: Stored): Promise<void> {
    const sql = `INSERT INTO documents VALUES (?, ?, ?, ?, NULL)
      ON CONFLICT DO UPDATE SET data = excluded.data, updated_at = excluded.updated_at`;
    this.database.run(sql, shelf, id, JSON.stringify(data), updatedAt);
  }

  async setDeleted(kind: Deletable, id: string, deleted: boolean): Promise<boolean> {
    const at = deleted ? Date.now() : null;
    const changed =
      kind === 'fights'
        ? this.database.run('UPDATE fights SET deleted_at = ? WHERE id = ?', at, id)
        : this.database.run(
            'UPDATE documents SET deleted_at = ? WHERE collection = ? AND id = ?',
            at,
            kind,
            id,
          );
    return changed > 0;
  }

  async listDeleted(): Promise<Deleted[]> {
    const rowsOf = (kind: Deletable) =>
      kind === 'fights'
        ? this.database.all(
            `SELECT ${bytes('id', 'name', 'ruleset', 'summary')}, updated_at, deleted_at FROM fights WHERE deleted_at IS NOT NULL`,
          )
        : this.database.all(
            `SELECT ${bytes('id', 'data')}, updated_at, deleted_at FROM documents WHERE deleted_at IS NOT NULL AND collection = ?`,
            kind,
          );
    return DELETABLE.flatMap((kind) =>
      rowsOf(kind).flatMap(
        (row) =>
          ifSound(() => ({
            kind,
            id: textOf(row.id),
            updatedAt: Number(row.updated_at),
            deletedAt: Number(row.deleted_at),
            data: kind === 'fights' ? summaryIn(row) : ifSound(() => jsonOf(row.data)),
          })) ?? [],
      ),
    );
  }

  async purge(kind: Deletable, id: string): Promise<ReadonlySet<string>> {
    const take = (column: string, rows: string, ...values: string[]) => {
      const taken = this.database.all(`SELECT ${bytes(column)} FROM ${rows}`, ...values);
      this.database.run(`DELETE FROM ${rows}`, ...values);
      return taken.map((row) => ifSound(() => textOf(row[column])) ?? '');
    };
    const marked = 'id = ? AND deleted_at IS NOT NULL';
    return this.database.write(() => {
      if (kind !== 'fights')
        return hashesIn(take('data', `documents WHERE ${marked} AND collection = ?`, id, kind));
      if (take('progress', `fights WHERE ${marked}`, id).length === 0) return new Set();
      return hashesIn([
        ...take('start', 'starts WHERE fight = ?', id),
        ...take('entry', 'entries WHERE fight = ?', id),
      ]);
    });
  }

  async purgeUnusedPictures(): Promise<number> {
    const { database } = this;
    const hashes = database
      .all(`SELECT ${bytes('hash')} FROM pictures GROUP BY pictures.hash`)
      .flatMap((row) => ifSound(() => textOf(row.hash)) ?? []);
    // One statement looks and removes, so that no write can come between the two.
    const removed = await mapPaced(hashes, (hash) =>
      database.run(`DELETE FROM pictures WHERE hash = ?1 AND NOT (${IS_SHOWN})`, hash),
    );
    await database.shrink();
    return removed.filter((rows) => rows > 0).length;
  }

  async listSeats(): Promise<Seat[]> {
    const seatIn = ({ id, token, details }: DatabaseRow) =>
      currentSeat({ ...jsonOf(details), id: textOf(id), token: textOf(token) });
    return this.database
      .all(`SELECT ${bytes('id', 'token', 'details')} FROM seats ORDER BY rowid`)
      .flatMap((row) => ifSound(() => seatIn(row)) ?? []);
  }

  async writeSeat({ id, token, ...details }: Seat): Promise<void> {
    this.database.run('INSERT OR REPLACE INTO seats VALUES (?, ?, ?)', id, token, JSON.stringify(details));
  }

  async deleteSeat(id: string): Promise<void> {
    this.database.run('DELETE FROM seats WHERE id = ?', id);
  }

  async listPictureSizes(hash: string): Promise<PictureSize[]> {
    const sql = 'SELECT 1 FROM pictures WHERE hash = ? AND size = ?';
    return PICTURE_SIZES.filter((size) => this.database.all(sql, hash, size).length > 0);
  }

  async readPicture(hash: string, size: PictureSize | Tiles): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const { database } = this;
    const bytesFrom = (rest: string, ...values: number[]) => {
      const found = database.all(`SELECT ${bytes('bytes')} FROM ${rest}`, hash, size, ...values)[0]?.bytes;
      return found instanceof ArrayBuffer || found instanceof Uint8Array ? new Uint8Array(found) : undefined;
    };
    const first = bytesFrom(`pictures WHERE ${IS_PICTURE}`);
    const [more] = database.all(
      `SELECT total(length(bytes)) AS length FROM picture_pieces WHERE ${IS_PICTURE}`,
      hash,
      size,
    );
    if (!first || !more?.length) return first;
    const whole = new Uint8Array(first.length + Number(more.length));
    whole.set(first);
    const rest = pacer();
    for (let position = 1; position * PIECE_BYTES < whole.length; position++) {
      await rest();
      const piece = bytesFrom(`picture_pieces WHERE ${IS_PICTURE} AND position = ?`, position);
      // It has been purged meanwhile.
      if (!piece) return undefined;
      whole.set(piece, position * PIECE_BYTES);
    }
    return whole;
  }

  async writePicture(hash: string, size: PictureSize | Tiles, picture: Uint8Array): Promise<void> {
    const { database } = this;
    const pieceAt = (position: number) =>
      Buffer.from(picture.subarray(position * PIECE_BYTES, (position + 1) * PIECE_BYTES));
    database.write(() => {
      database.run(`DELETE FROM pictures WHERE ${IS_PICTURE}`, hash, size);
      database.run('INSERT INTO pictures VALUES (?, ?, ?)', hash, size, pieceAt(0));
      for (let position = 1; position * PIECE_BYTES < picture.length; position++)
        database.run(
          'INSERT INTO picture_pieces VALUES (?, ?, ?, ?)',
          hash,
          size,
          position,
          pieceAt(position),
        );
    });
  }

  private documents<S extends keyof Documents>(
    shelf: S,
    where: string,
    ...values: string[]
  ): Stored<Documents[S]>[] {
    const sql = `SELECT ${bytes('id', 'data')}, updated_at FROM documents WHERE collection = ? AND ${where}`;
    return this.database.all(sql, shelf, ...values).flatMap(
      (row) =>
        ifSound(() => ({
          id: textOf(row.id),
          updatedAt: Number(row.updated_at),
          data: jsonOf(row.data),
        })) ?? [],
    );
  }
}
