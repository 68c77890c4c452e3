import type { Fight } from '../engine/fight.js';
import { InputError, refuse, under, withProblems } from '../engine/problem.js';
import { type Data, isData } from '../formats/reader.js';
import { openSaveData, saveOf } from '../formats/save.js';
import { newId } from './ids.js';
import { mapPaced } from './pacing.js';
import { PAUSES, type Restored, SHELVES, type Shelf } from './protocol.js';
import { checkDocument, type Shelves } from './shelves.js';
import type { FightWrite, Save, Settings, Store } from './store.js';
import { firstSettings, summaryOf } from './table.js';
import type { Tables } from './tables.js';

const BACKUP_FORMAT = 1;

/** Everything but the seats, oldest first. */
export interface Backup extends Record<Shelf, readonly unknown[]> {
  readonly asaltoBackup: number;
  readonly fights: readonly Save[];
  /** For each of `fights`, how its table stood. The first release did not write it. */
  readonly tables: readonly (Settings & { readonly updatedAt: number })[];
  /** The ids of the fights that had to be left out. */
  readonly damaged: readonly string[];
}

interface Sources {
  readonly store: Store;
  readonly tables: Tables;
  readonly shelves: Shelves;
}

export async function backupOf({ store, tables }: Sources): Promise<Backup> {
  const damaged: string[] = [];
  const read = await mapPaced((await store.listFights()).reverse(), async ({ id, updatedAt }) => {
    try {
      const { fight, settings } = await tables.read(id);
      return [{ save: saveOf(fight), table: { ...settings, updatedAt } }];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error.problems[0]?.code !== 'not-found') damaged.push(id);
      return [];
    }
  });
  const dataOf = async (shelf: Shelf) => (await store.listDocuments(shelf)).map(({ data }) => data).reverse();
  return {
    asaltoBackup: BACKUP_FORMAT,
    encounters: await dataOf('encounters'),
    library: await dataOf('library'),
    fights: read.flat().map(({ save }) => save),
    tables: read.flat().map(({ table }) => table),
    damaged,
  };
}

function writeOf(fight: Fight, table: unknown): FightWrite {
  const { pause, opened, updatedAt }: Data = isData(table) ? table : {};
  return {
    save: saveOf(fight),
    unchanged: 0,
    settings: {
      pause: PAUSES.find((known) => known === pause) ?? firstSettings(fight).pause,
      opened: fight.state.combatants.flatMap(({ id }) =>
        Array.isArray(opened) && opened.includes(id) ? id : [],
      ),
    },
    summary: summaryOf(
      newId(),
      fight,
      typeof updatedAt === 'number' && updatedAt > 0 && updatedAt < Date.now() ? updatedAt : undefined,
    ),
  };
}

/** Adds what is not here already; if any of it is faulty, adds nothing. One that is cut short can be repeated. */
export async function restoreBackup(sources: Sources, backup: unknown): Promise<Restored> {
  if (!isData(backup) || typeof backup.asaltoBackup !== 'number') refuse('not-a-backup');
  if (backup.asaltoBackup > BACKUP_FORMAT)
    refuse('format-too-new', { found: backup.asaltoBackup, known: BACKUP_FORMAT });
  const here = await backupOf(sources);
  const counts = { fights: 0, encounters: 0, library: 0, skipped: 0 };
  const writes: (() => Promise<unknown>)[] = [];

  const prepare = (part: Shelf | 'fights', item: unknown, index: number) => {
    if (part !== 'fights') {
      checkDocument(part, item);
      return { content: item, write: () => sources.shelves.add(part, item) };
    }
    const write = writeOf(openSaveData(item), Array.isArray(backup.tables) && backup.tables[index]);
    return { content: write.save, write: () => sources.store.writeFight(write) };
  };
  for (const part of [...SHELVES, 'fights'] as const) {
    const items = backup[part];
    if (!Array.isArray(items)) refuse('expected-list', {}, [part]);
    const known = new Set(await mapPaced(here[part], (item) => JSON.stringify(item)));
    await mapPaced([...items.entries()], ([index, item]) => {
      const { content, write } = withProblems(
        (problems) => problems.map((fault) => under([part, index], fault)),
        () => prepare(part, item, index),
      );
      const isKnown = known.has(JSON.stringify(content));
      counts[isKnown ? 'skipped' : part]++;
      if (!isKnown) writes.push(write);
    });
  }
  await mapPaced(writes, (write) => write());
  return counts;
}
