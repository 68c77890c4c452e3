import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'libsql';
import { getOrAdd } from '../../collections/maps.js';
import { pacer } from '../../host/pacing.js';
import { type Data, isData } from '../../schema/data.js';
import { InputError, problem, refuse } from '../../schema/problem.js';
import { DATABASE_FILE } from './data-folder.js';

// It is a native module, and some systems have no build of it.
const { default: Connection } = await import('libsql').catch(() =>
  refuse('no-database-driver', { system: `${process.platform} ${process.arch}` }),
);

/** Each item takes the schema one version further. Add to the list; never change an item. */
const MIGRATIONS = [
  `CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE fights (
     id TEXT PRIMARY KEY, name TEXT NOT NULL, ruleset TEXT NOT NULL,
     progress TEXT NOT NULL, summary TEXT NOT NULL, updated_at INTEGER NOT NULL, deleted_at INTEGER);
   CREATE TABLE starts (fight TEXT PRIMARY KEY, start TEXT NOT NULL);
   CREATE TABLE entries (
     fight TEXT NOT NULL, position INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (fight, position));
   CREATE TABLE documents (
     collection TEXT NOT NULL, id TEXT NOT NULL, data TEXT NOT NULL,
     updated_at INTEGER NOT NULL, deleted_at INTEGER, PRIMARY KEY (collection, id));
   CREATE TABLE seats (
     id TEXT PRIMARY KEY, token TEXT NOT NULL UNIQUE, fight TEXT NOT NULL, combatants TEXT NOT NULL);`,
  `ALTER TABLE seats ADD COLUMN characters TEXT;
   ALTER TABLE seats ADD COLUMN party TEXT;
   CREATE TABLE pictures (hash TEXT NOT NULL, size TEXT NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (hash, size));`,
  // The earliest files of schema 2 have no table of pictures.
  // SQLite reads a value whole, so a picture's row keeps only its first megabyte, and the rest is in pieces.
  // A seat becomes one document. Its old columns are joined as text, so that a damaged row stops nothing.
  `CREATE TABLE IF NOT EXISTS pictures (
     hash TEXT NOT NULL, size TEXT NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (hash, size));
   CREATE TABLE picture_pieces (
     hash TEXT NOT NULL, size TEXT NOT NULL, position INTEGER NOT NULL, bytes BLOB NOT NULL,
     PRIMARY KEY (hash, size, position));
   CREATE TRIGGER picture_deleted AFTER DELETE ON pictures BEGIN
     DELETE FROM picture_pieces WHERE hash = old.hash AND size = old.size; END;
   WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 105)
     INSERT INTO picture_pieces SELECT hash, size, n, substr(bytes, n * 1000000 + 1, 1000000)
     FROM pictures CROSS JOIN numbers WHERE length(bytes) > n * 1000000;
   UPDATE pictures SET bytes = substr(bytes, 1, 1000000) WHERE length(bytes) > 1000000;
   ALTER TABLE seats RENAME TO older_seats;
   CREATE TABLE seats (id TEXT PRIMARY KEY, token TEXT NOT NULL UNIQUE, details TEXT NOT NULL);
   INSERT INTO seats SELECT id, token, '{"fight":"' || fight || '","combatants":' || combatants ||
     ',"characters":' || coalesce(characters, 'null') || ',"party":' || coalesce(party, 'null') || '}'
     FROM older_seats ORDER BY rowid;
   DROP TABLE older_seats;`,
];

/** How SQLite numbers `auto_vacuum = INCREMENTAL`. */
const INCREMENTAL = 2;
const PAGES_A_STEP = 256;

/** The driver aborts the process on a boolean, so the type leaves it out. */
type Value = string | number | Buffer | null;

export type DatabaseRow = Data;

const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** A column of text that was selected as a BLOB. It throws if the bytes are damaged. */
export function textOf(value: unknown): string {
  if (value instanceof ArrayBuffer || value instanceof Uint8Array) return UTF8.decode(value);
  throw new TypeError('Not text');
}

const codeOf = (error: unknown) => String((isData(error) && error.code) || error);

/** One SQLite file, held by one server. The lock is the system's own, so a killed server leaves none behind. */
export class Database {
  private readonly connection: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement<[Value[]]>>();
  private writing = false;
  private readonly file: string;

  constructor(folder: string) {
    this.file = join(folder, DATABASE_FILE);
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      closeSync(openSync(this.file, 'a', 0o600));
      this.connection = new Connection(this.file, { timeout: 0 });
    } catch (error) {
      throw this.explain(error);
    }
    try {
      this.prepareSchema();
    } catch (error) {
      this.connection.close();
      throw error instanceof InputError ? error : this.explain(error);
    }
  }

  all(sql: string, ...values: Value[]): DatabaseRow[] {
    return this.statement(sql).all(values).filter(isData);
  }

  /** Returns how many rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.write(() => this.statement(sql).run(values).changes);
  }

  /** All or nothing, and on disk when it returns. */
  write<T>(change: () => T): T {
    if (this.writing) return change();
    this.writing = true;
    try {
      this.connection.exec('BEGIN IMMEDIATE');
      const result = change();
      this.connection.exec('COMMIT');
      return result;
    } catch (error) {
      // Asking a closed connection aborts the process, and a write may come late as the server stops.
      if (this.connection.open && this.connection.inTransaction) this.connection.exec('ROLLBACK');
      // A statement that has failed may not be run again.
      this.statements.clear();
      throw codeOf(error).startsWith('SQLITE') ? this.explain(error) : error;
    } finally {
      this.writing = false;
    }
  }

  /** Gives the space of what was removed back to the system, a little at a time. */
  async shrink(): Promise<void> {
    const setting = (name: string) => Number(this.all(`PRAGMA ${name}`)[0]?.[name]);
    const rest = pacer();
    try {
      // A file from an earlier release has to be written anew, once, before it can shrink by steps.
      if (setting('auto_vacuum') !== INCREMENTAL)
        this.connection.exec('PRAGMA auto_vacuum = INCREMENTAL; VACUUM');
      for (let free = setting('freelist_count'); free > 0; free -= PAGES_A_STEP) {
        this.all(`PRAGMA incremental_vacuum(${PAGES_A_STEP})`);
        await rest();
      }
      this.connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch (error) {
      this.statements.clear();
      throw this.explain(error);
    }
  }

  /** Leaves everything in the main file, so that copying that alone is enough. */
  close(): void {
    try {
      this.connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // With a full disk the write-ahead log stays, and the next start reads it.
    }
    this.connection.close();
  }

  private statement(sql: string): Sqlite.Statement<[Value[]]> {
    return getOrAdd(this.statements, sql, () => this.connection.prepare<[Value[]]>(sql));
  }

  /** Nothing is written until the file is known to be sound, and ours. */
  private prepareSchema(): void {
    const { file } = this;
    this.connection.exec('PRAGMA locking_mode = EXCLUSIVE');
    const found = Number(this.all('PRAGMA user_version')[0]?.user_version ?? 0);
    if (found > MIGRATIONS.length) refuse('database-too-new', { file, found, known: MIGRATIONS.length });
    const isForeign = found < 1 && this.all('SELECT 1 FROM sqlite_master').length > 0;
    const [check] = this.all('PRAGMA quick_check(1)');
    if (isForeign || check?.quick_check !== 'ok') refuse('database-damaged', { file });
    if (found < 1) this.connection.exec('PRAGMA auto_vacuum = INCREMENTAL');
    // Without fullfsync, macOS leaves a commit in the drive's cache, where a power cut loses it.
    this.connection.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
    this.write(() => {
      for (const migration of MIGRATIONS.slice(found)) this.connection.exec(migration);
      if (found < MIGRATIONS.length) this.connection.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
    });
  }

  private explain(error: unknown): InputError {
    const reason = codeOf(error);
    const isDamaged = /NOTADB|CORRUPT|malformed/.test(reason);
    const code = /BUSY/.test(reason) ? 'data-in-use' : isDamaged ? 'database-damaged' : 'data-unwritable';
    return new InputError([problem(code, { file: this.file, reason, link: '' })]);
  }
}
