import type { Fight } from '../../engine/history/fight.js';
import { openSaveData, saveOf } from '../../formats/saves/save.js';
import { type Data, isData } from '../../schema/data.js';
import type { Carried } from '../../schema/pictures.js';
import { InputError, refuse, under, withProblems } from '../../schema/problem.js';
import {
  type BackedUpCampaign,
  campaignRestorer,
  campaignsBackedUp,
  contentOf,
} from '../campaigns/backup.js';
import type { Campaigns } from '../campaigns/campaigns.js';
import { firstSettings, summaryOf } from '../fights/table.js';
import type { Tables } from '../fights/tables.js';
import { newId } from '../ids.js';
import { mapPaced } from '../pacing.js';
import { PAUSES, type Restored, SHELVES, type Shelf } from '../protocol.js';
import { checkCarried, type Pictures } from './pictures.js';
import { checkDocument, type Shelves } from './shelves.js';
import type { FightWrite, Save, Store, TableSettings } from './store.js';

const BACKUP_FORMAT = 2;
/** Campaigns come last, since they point at fights. */
const PARTS = [...SHELVES, 'fights', 'campaigns'] as const;

/** Everything but the seats, oldest first. */
export interface Backup extends Record<Shelf, readonly unknown[]> {
  readonly asaltoBackup: number;
  /** Since format 2. Their encounters are not among the loose ones. */
  readonly campaigns: readonly BackedUpCampaign[];
  readonly fights: readonly Save[];
  /** For each of `fights`, how its table stood. The first release did not write it. */
  readonly tables: readonly (TableSettings & { readonly updatedAt: number })[];
  /** The ids of the fights that had to be left out. */
  readonly damaged: readonly string[];
  /** Since format 2: those that anything in it shows, each once. */
  readonly pictures?: Carried;
}

interface Sources {
  readonly store: Store;
  readonly tables: Tables;
  readonly shelves: Shelves;
  readonly campaigns: Campaigns;
  readonly pictures: Pictures;
}

export const backupOf = async (sources: Sources): Promise<Backup> =>
  sources.pictures.packed((await survey(sources)).backup);

async function survey({ store, tables, campaigns }: Sources) {
  const damaged: string[] = [];
  const read = await mapPaced((await store.listFights()).reverse(), async ({ id, updatedAt }) => {
    try {
      const { fight, settings } = await tables.read(id);
      return [{ id, save: saveOf(fight), table: { ...settings, updatedAt } }];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error.problems[0]?.code !== 'not-found') damaged.push(id);
      return [];
    }
  });
  const fightIds = read.flat().map(({ id }) => id);
  const owned = await campaignsBackedUp(campaigns, fightIds);
  const dataOf = async (shelf: Shelf) =>
    (await store.listDocuments(shelf))
      .flatMap(({ id, data }) => (owned.encounterIds.has(id) ? [] : data))
      .reverse();
  const backup: Backup = {
    asaltoBackup: BACKUP_FORMAT,
    encounters: await dataOf('encounters'),
    library: await dataOf('library'),
    campaigns: owned.backedUp,
    fights: read.flat().map(({ save }) => save),
    tables: read.flat().map(({ table }) => table),
    damaged,
  };
  return { backup, fightIds, ownedFights: owned.fightIds };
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
  const { backup: here, fightIds, ownedFights } = await survey(sources);
  const counts = { fights: 0, encounters: 0, library: 0, campaigns: 0, skipped: 0 };
  const writes: (() => Promise<unknown>)[] = [];
  /** The id that each of the backup's fights has here. */
  const restoredIds: (string | undefined)[] = [];
  const freeFightAt = (position: number) => {
    const id = restoredIds[position];
    return id !== undefined && !ownedFights.has(id) && ownedFights.add(id) ? id : undefined;
  };

  const prepare = (part: (typeof PARTS)[number], item: unknown, index: number) => {
    if (part === 'campaigns') return campaignRestorer(sources.campaigns, item, freeFightAt);
    if (part !== 'fights') {
      checkDocument(part, item);
      return { content: item, write: () => sources.shelves.add(part, item) };
    }
    const write = writeOf(openSaveData(item), Array.isArray(backup.tables) && backup.tables[index]);
    restoredIds[index] = write.summary.id;
    return { content: write.save, write: () => sources.store.writeFight(write) };
  };
  for (const part of PARTS) {
    const items = part === 'campaigns' && backup.asaltoBackup < 2 ? [] : backup[part];
    if (!Array.isArray(items)) refuse('expected-list', {}, [part]);
    const contents: readonly unknown[] = part === 'campaigns' ? here.campaigns.map(contentOf) : here[part];
    const known = new Map(
      (await mapPaced(contents, (item) => JSON.stringify(item))).map((text, at) => [text, at]),
    );
    await mapPaced(items.entries(), ([index, item]) => {
      const { content, write } = withProblems(
        (problems) => problems.map((fault) => under([part, index], fault)),
        () => prepare(part, item, index),
      );
      const twin = known.get(JSON.stringify(content));
      counts[twin === undefined ? part : 'skipped']++;
      if (twin === undefined) writes.push(write);
      else if (part === 'fights') restoredIds[index] = fightIds[twin];
    });
  }
  await sources.pictures.addChecked(await checkCarried(backup.pictures));
  await mapPaced(writes, (write) => write());
  return counts;
}
