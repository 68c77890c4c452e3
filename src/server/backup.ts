import { InputError, refuse, under, withProblems } from '../engine/problem.js';
import { isData } from '../formats/reader.js';
import { openSaveData, saveOf } from '../formats/save.js';
import type { Restored } from '../table/protocol.js';
import type { Hall } from './hall.js';
import { digest } from './ids.js';
import { firstSettings } from './tables.js';

const BACKUP_FORMAT = 1;

function soundSaves({ tables }: Hall) {
  const damaged: string[] = [];
  const fights = tables.list().flatMap(({ id }) => {
    try {
      return [saveOf(tables.get(id).fight)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      damaged.push(id);
      return [];
    }
  });
  return { fights: fights.reverse(), damaged };
}

/** Everything but the tokens, oldest first. `damaged` lists the fights that had to be left out. */
export function backupOf(hall: Hall) {
  const dataOf = (name: keyof Hall['collections']) =>
    hall.collections[name]
      .list()
      .map(({ data }) => data)
      .reverse();
  return {
    asaltoBackup: BACKUP_FORMAT,
    encounters: dataOf('encounters'),
    library: dataOf('library'),
    ...soundSaves(hall),
  };
}

/** Adds what is not here already; if any of it is faulty, adds nothing. */
export function restoreBackup(hall: Hall, backup: unknown): Restored {
  if (!isData(backup) || typeof backup.asaltoBackup !== 'number') refuse('not-a-backup');
  if (backup.asaltoBackup > BACKUP_FORMAT)
    refuse('format-too-new', { found: backup.asaltoBackup, known: BACKUP_FORMAT });
  const here = backupOf(hall);
  const counts = { fights: 0, encounters: 0, library: 0, skipped: 0 };
  const add = (part: 'fights' | 'encounters' | 'library', item: unknown) => {
    if (part !== 'fights') return hall.collections[part].add(item);
    const fight = openSaveData(item);
    return hall.tables.store.add(fight, firstSettings(fight));
  };
  hall.database.write(() => {
    for (const part of ['encounters', 'library', 'fights'] as const) {
      const items = backup[part];
      if (!Array.isArray(items)) refuse('expected-list', {}, [part]);
      const known = new Set(here[part].map((item) => digest(JSON.stringify(item))));
      for (const [index, item] of items.entries()) {
        const isKnown = known.has(digest(JSON.stringify(item)));
        counts[isKnown ? 'skipped' : part]++;
        if (isKnown) continue;
        withProblems(
          (problems) => problems.map((fault) => under([part, index], fault)),
          () => add(part, item),
        );
      }
    }
  });
  return counts;
}
