import { Fight } from '../../engine/history/fight.js';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { openingSave, openSaveData, SAVE_FORMAT } from '../../formats/saves/save.js';
import { rulesetOf } from '../../games/index.js';
import { isData } from '../../schema/data.js';
import { problem, refusalCode, refuse } from '../../schema/problem.js';
import { type FaultListener, problemsOf, rewriting, unlessGone } from '../faults.js';
import { newId, secretSeed } from '../ids.js';
import { paced, Queue } from '../pacing.js';
import type { Dismissal, FightSummary } from '../protocol.js';
import type { Store } from '../storage/store.js';
import { teamsWith } from '../views/player-view.js';
import { Table } from './table.js';

/** A fight that nobody has watched or asked for in this long leaves memory. */
export const IDLE_MS = 15_000;

export const isSave = (data: unknown): boolean => isData(data) && 'asaltoSave' in data;

/** A new fight from an encounter, or the one in a save. */
export function fightFrom(data: unknown): Fight {
  if (isSave(data)) return openSaveData(data);
  const { encounter } = readEncounter(data);
  return Fight.start(rulesetOf(encounter.ruleset), encounter, encounter.seed ?? secretSeed());
}

/** Every fight in a store, each open at one table for as long as it is in use. */
export class Tables {
  private readonly open = new Map<string, Table>();
  private readonly lastUsed = new Map<string, number>();
  private readonly damaged = new Set<string>();
  /** Opening and deleting take turns, so that no fight is ever at two tables. */
  private readonly queue = new Queue();
  private readonly sweep = setInterval(() => this.closeIdle(), IDLE_MS);

  constructor(
    private readonly store: Store,
    private readonly onFault: FaultListener,
    private readonly onStored?: (table: Table) => Promise<void>,
    private readonly seatedAt: (fight: string) => readonly string[] = () => [],
  ) {}

  async list(): Promise<FightSummary[]> {
    const fights = await this.store.listFights();
    return fights.map((fight) => (this.damaged.has(fight.id) ? { ...fight, damaged: true } : fight));
  }

  async add(fight: Fight): Promise<Table> {
    const table = new Table(fight, this.optionsFor(newId()));
    await table.begin();
    return this.keep(table);
  }

  async get(id: string): Promise<Table> {
    const table = this.open.get(id);
    if (table) return this.keep(table);
    return this.queue.run(async () => this.keep(this.open.get(id) ?? (await this.load(id))));
  }

  /** Reads a fight in its table's turn. */
  async look<T>(id: string, read: (fight: Fight) => T | Promise<T>): Promise<T> {
    const table = await this.get(id);
    return table.look(() => read(table.fight));
  }

  /** Undefined if there is none, or it is deleted or damaged. */
  async find(id: string | undefined): Promise<Table | undefined> {
    return id === undefined ? undefined : this.get(id).catch(unlessGone);
  }

  /** Opens the fights in which a player's time is running. They stay open until it stops. */
  async resumeTimeLimits(): Promise<void> {
    for (const { id, dueAt } of await this.store.listFights())
      if (dueAt !== undefined) await this.get(id).catch((error) => problemsOf(error, this.onFault));
  }

  ifOpen(id: string): Table | undefined {
    return this.open.get(id);
  }

  /** The fight as it is stored, for someone who will not change it. */
  async read(id: string) {
    try {
      const { save, settings } = (await this.store.readFight(id)) ?? refuse('not-found');
      const fight = await paced(openingSave(save)).catch(rewriting(() => problem('fight-damaged')));
      this.damaged.delete(id);
      const isCurrent = save.asaltoSave === SAVE_FORMAT;
      // Before save format 3, the players were whoever had a seat.
      const seated = isCurrent ? [] : teamsWith(fight.writtenState, this.seatedAt(id));
      if (seated.length > 0) fight.players = seated;
      return { fight, settings, isCurrent };
    } catch (error) {
      if (refusalCode(error) === 'fight-damaged') this.damaged.add(id);
      throw error;
    }
  }

  setDeleted(id: string, deleted: boolean): Promise<void> {
    return this.queue.run(async () => {
      if (!(await this.store.setDeleted('fights', id, deleted))) refuse('not-found');
      if (deleted) await this.leave(id, 'deleted');
    });
  }

  /** For a restore, which writes to the store itself. Whoever is at the table connects again, and finds the new fight. */
  replace(id: string, write: () => Promise<void>): Promise<void> {
    return this.queue.run(async () => {
      await this.leave(id, 'moved');
      await write();
      this.damaged.delete(id);
    });
  }

  close(): void {
    clearInterval(this.sweep);
    for (const table of this.open.values()) void table.close();
  }

  private async leave(id: string, reason: Dismissal): Promise<void> {
    const table = this.open.get(id);
    if (!table) return;
    this.open.delete(id);
    this.lastUsed.delete(id);
    await table.close();
    for (const watcher of table.watchers) watcher.dismiss(reason);
  }

  private keep(table: Table): Table {
    this.open.set(table.id, table);
    this.lastUsed.set(table.id, Date.now());
    return table;
  }

  private async load(id: string): Promise<Table> {
    const { fight, settings, isCurrent } = await this.read(id);
    const table = new Table(fight, {
      ...this.optionsFor(id),
      // What was wrong with a script is not stored, so it is met again.
      settings: settings.pause === 'script' ? { ...settings, pause: 'unattended' } : settings,
      // Opening may have carried the last standing entry further, so that one is written again.
      storedEntries: isCurrent ? fight.journal.position - 1 : 0,
    });
    await table.reviewTime();
    return table;
  }

  private optionsFor(id: string) {
    const { store, onFault, onStored } = this;
    return { id, store, onFault, onStored, seated: () => this.seatedAt(id) };
  }

  private closeIdle(): void {
    for (const table of this.open.values()) {
      if (!table.isIdle) this.keep(table);
      else if (Date.now() - (this.lastUsed.get(table.id) ?? 0) >= IDLE_MS) {
        this.open.delete(table.id);
        this.lastUsed.delete(table.id);
        void table.close();
      }
    }
  }
}
