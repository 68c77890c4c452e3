import { refuse } from '../engine/problem.js';
import { refuseLargeEncounter } from '../formats/encounter-text.js';
import { isData } from '../formats/reader.js';
import { rulesetOf } from '../games/index.js';
import type { Revision, Stored } from '../table/protocol.js';
import type { Database } from './database.js';
import { newId } from './ids.js';

export const COLLECTIONS = ['encounters', 'library'] as const;
type CollectionName = (typeof COLLECTIONS)[number];

const SELECT =
  'SELECT id, updated_at AS updatedAt, data FROM documents WHERE collection = ? AND deleted_at IS NULL';

/** Encounters or library sheets. Half-made drafts are kept too: they are validated when a fight starts. */
export class Collection {
  constructor(
    private readonly database: Database,
    readonly name: CollectionName,
  ) {}

  list(): Stored[] {
    return this.select(`${SELECT} ORDER BY updated_at DESC, rowid DESC`);
  }

  get(id: string): Stored {
    return this.select(`${SELECT} AND id = ?`, id)[0] ?? refuse('not-found');
  }

  add(data: unknown): string {
    const id = newId();
    const sql = 'INSERT INTO documents VALUES (?, ?, ?, ?, NULL)';
    this.database.run(sql, this.name, id, this.textOf(data), Date.now());
    return id;
  }

  /**
   * With `since`, the `updatedAt` that the writer last saw: if someone else has changed or deleted it meanwhile, this
   * version is added beside that one, so that neither is lost.
   */
  replace(id: string, data: unknown, since?: number): Revision {
    const text = this.textOf(data);
    const [stored] = this.select(`${SELECT} AND id = ?`, id);
    const isRepeated = JSON.stringify(stored?.data) === text;
    if (since !== undefined && since !== stored?.updatedAt && !isRepeated) {
      const copy = this.get(this.add(data));
      return { id: copy.id, updatedAt: copy.updatedAt };
    }
    if (!stored) refuse('not-found');
    // Always later than the last, so that two writes in one millisecond can be told apart.
    const updatedAt = Math.max(Date.now(), stored.updatedAt + 1);
    const sql = 'UPDATE documents SET data = ?, updated_at = ? WHERE collection = ? AND id = ?';
    this.database.run(sql, text, updatedAt, this.name, id);
    return { id, updatedAt };
  }

  setDeleted(id: string, deleted: boolean): void {
    const sql = 'UPDATE documents SET deleted_at = ? WHERE collection = ? AND id = ?';
    if (this.database.run(sql, deleted ? Date.now() : null, this.name, id) === 0) refuse('not-found');
  }

  private textOf(data: unknown): string {
    if (!isData(data)) refuse('expected-record');
    if (typeof data.ruleset !== 'string') refuse('missing', { key: 'ruleset' }, ['ruleset']);
    rulesetOf(data.ruleset);
    if (this.name === 'library' && !isData(data.combatant)) refuse('expected-record', {}, ['combatant']);
    const text = JSON.stringify(data);
    refuseLargeEncounter(Buffer.byteLength(text));
    return text;
  }

  /** A damaged row is left where it is, and does not hide the others. */
  private select(sql: string, ...ids: string[]): Stored[] {
    return this.database.all<Stored<string>>(sql, this.name, ...ids).flatMap((row) => {
      try {
        return [{ ...row, data: JSON.parse(row.data) }];
      } catch {
        return [];
      }
    });
  }
}
