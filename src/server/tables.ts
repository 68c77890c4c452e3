import { randomInt } from 'node:crypto';
import { Fight } from '../engine/fight.js';
import { refuse } from '../engine/problem.js';
import { readEncounter } from '../formats/encounter-file.js';
import { isData } from '../formats/reader.js';
import { openSaveData } from '../formats/save.js';
import { rulesetOf } from '../games/index.js';
import type { FightSummary } from '../table/protocol.js';
import type { FaultListener } from './failures.js';
import type { FightStore, Settings } from './fight-store.js';
import { Table } from './table.js';

/** Too many for a player to find the seed by trying them against the rolls seen. */
const SEEDS = 2 ** 48 - 1;

export const isSave = (data: unknown): boolean => isData(data) && 'asaltoSave' in data;

/** A new fight from an encounter, or the one in a save. */
export function fightFrom(data: unknown): Fight {
  if (isSave(data)) return openSaveData(data);
  const { encounter } = readEncounter(data);
  return Fight.start(rulesetOf(encounter.ruleset), encounter, encounter.seed ?? randomInt(SEEDS));
}

/** Tactics wait if playing on would drop what a save can still redo. */
export const firstSettings = (fight: Fight): Settings => ({
  pause: fight.canRedo && fight.isAutomatic ? 'undo' : null,
  opened: [],
});

/** Every fight, each opened the first time that it is asked for. */
export class Tables {
  private readonly open = new Map<string, Table>();
  private readonly damaged = new Set<string>();

  constructor(
    readonly store: FightStore,
    private readonly onFault: FaultListener,
  ) {}

  list(): FightSummary[] {
    return this.store
      .list()
      .map((fight) => (this.damaged.has(fight.id) ? { ...fight, damaged: true } : fight));
  }

  add(fight: Fight): Table {
    const settings = firstSettings(fight);
    const id = this.store.add(fight, settings);
    const table = new Table(id, fight, settings, this.store, fight.journal.entries.length, this.onFault);
    this.open.set(id, table);
    table.begin();
    return table;
  }

  get(id: string): Table {
    const table = this.open.get(id) ?? this.load(id);
    this.open.set(id, table);
    return table;
  }

  ifOpen(id: string): Table | undefined {
    return this.open.get(id);
  }

  setDeleted(id: string, deleted: boolean): void {
    this.store.setDeleted(id, deleted);
    if (deleted) this.open.delete(id);
  }

  private load(id: string): Table {
    // It counts as damaged until it has opened.
    if (this.store.has(id)) this.damaged.add(id);
    const { save, settings } = this.store.read(id);
    let fight: Fight;
    try {
      fight = openSaveData(save);
    } catch {
      return refuse('fight-damaged');
    }
    this.damaged.delete(id);
    // Opening may have carried the last standing entry further, so that one is written again.
    const table = new Table(id, fight, settings, this.store, fight.journal.position - 1, this.onFault);
    // What was wrong with a script is not stored, so it is met again.
    if (settings.pause === 'script') table.settings = { ...settings, pause: 'unattended' };
    return table;
  }
}
