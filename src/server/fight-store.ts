import type { Entry, Fight } from '../engine/fight.js';
import { refuse } from '../engine/problem.js';
import { teamsOf } from '../engine/state.js';
import { SAVE_FORMAT } from '../formats/save.js';
import type { FightSummary, Pause } from '../table/protocol.js';
import type { Database } from './database.js';
import { newId } from './ids.js';

/** What the table keeps about a fight besides its journal. */
export interface Settings {
  readonly pause: Pause | null;
  /** The sheets that the game master has opened to the players. */
  readonly opened: readonly string[];
}

interface FightRow {
  readonly id: string;
  readonly name: string;
  readonly ruleset: string;
  readonly summary: string;
  readonly updatedAt: number;
}

function summaryOf({ summary, ...row }: FightRow): FightSummary {
  try {
    const { round, teams, outcome } = JSON.parse(summary);
    return { ...row, round, teams: [...teams], outcome };
  } catch {
    return { ...row, round: 0, teams: [], outcome: null, damaged: true };
  }
}

/** A row for each entry of a journal, so that a command writes only what it added. */
export class FightStore {
  constructor(private readonly database: Database) {}

  list(): FightSummary[] {
    return this.database
      .all<FightRow>(
        `SELECT id, name, ruleset, summary, updated_at AS updatedAt FROM fights
         WHERE deleted_at IS NULL ORDER BY updated_at DESC, rowid DESC`,
      )
      .map(summaryOf);
  }

  has(id: string): boolean {
    return this.database.all('SELECT id FROM fights WHERE id = ? AND deleted_at IS NULL', id).length > 0;
  }

  add(fight: Fight, settings: Settings): string {
    const id = newId();
    const { encounter, seed } = fight;
    this.database.write(() => {
      const insert = "INSERT INTO fights VALUES (?, ?, ?, '', '', 0, NULL)";
      this.database.run(insert, id, encounter.name ?? '', encounter.ruleset);
      const start = JSON.stringify({ asaltoSave: SAVE_FORMAT, encounter, seed });
      this.database.run('INSERT INTO starts VALUES (?, ?)', id, start);
      this.update(id, fight, settings, 0);
    });
    return id;
  }

  /** The first `kept` entries are already stored. */
  update(id: string, fight: Fight, settings: Settings, kept: number): void {
    const { database } = this;
    const { serial, position, entries } = fight.journal;
    const { round, outcome } = fight.state;
    database.write(() => {
      database.run('DELETE FROM entries WHERE fight = ? AND position >= ?', id, kept);
      for (let index = kept; index < entries.length; index++)
        database.run('INSERT INTO entries VALUES (?, ?, ?)', id, index, JSON.stringify(entries[index]));
      database.run(
        'UPDATE fights SET progress = ?, summary = ?, updated_at = ? WHERE id = ?',
        JSON.stringify({ serial, position, ...settings }),
        JSON.stringify({ round, outcome, teams: teamsOf(fight.state) }),
        Date.now(),
        id,
      );
    });
  }

  /** The fight as a save, not yet validated. */
  read(id: string): { save: object; settings: Settings } {
    const [row] = this.database.all<{ progress: string; start: string }>(
      'SELECT progress, start FROM fights LEFT JOIN starts ON fight = id WHERE id = ? AND deleted_at IS NULL',
      id,
    );
    if (!row) refuse('not-found');
    try {
      const { serial, position, pause, opened } = JSON.parse(row.progress);
      const entries = this.database
        .all<{ position: number; entry: string }>(
          'SELECT position, entry FROM entries WHERE fight = ? ORDER BY position',
          id,
        )
        .map((stored, index): Entry => JSON.parse(stored.position === index ? stored.entry : ''));
      return { save: { ...JSON.parse(row.start), serial, entries, position }, settings: { pause, opened } };
    } catch {
      return refuse('fight-damaged');
    }
  }

  setDeleted(id: string, deleted: boolean): void {
    const sql = 'UPDATE fights SET deleted_at = ? WHERE id = ?';
    if (this.database.run(sql, deleted ? Date.now() : null, id) === 0) refuse('not-found');
  }
}
