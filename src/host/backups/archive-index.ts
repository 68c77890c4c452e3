/** Finding one's way in a backup's zip. It needs none of the rules, so a page can ask what it has downloaded. */
import { type Data, isData } from '../../schema/data.js';
import { refuse } from '../../schema/problem.js';
import type { LargeFile } from './large-file.js';
import type { BackupContents } from './types.js';
import { unzipped, type ZippedFile } from './zip.js';

export const BACKUP_FORMAT = 3;
export const INDEX_FILE = 'asalto-backup.json';
/** About the longest text that JavaScript can hold. */
export const MAX_JSON_BYTES = 500 * 1024 * 1024;

export function checkFormat({ asaltoBackup: found }: Data): number {
  if (typeof found !== 'number') refuse('not-a-backup');
  return found > BACKUP_FORMAT ? refuse('format-too-new', { found, known: BACKUP_FORMAT }) : found;
}

export async function jsonIn({ name, size, read }: ZippedFile): Promise<Data> {
  try {
    const value = size <= MAX_JSON_BYTES && JSON.parse(new TextDecoder().decode(await read()));
    if (isData(value)) return value;
  } catch {
    // Any failure on the way means the same to the user.
  }
  return refuse('backup-part-damaged', { name });
}

/** The index, and the files by their paths from it: whoever packs a backup again may put it in any folder. */
export async function indexIn(archive: LargeFile) {
  const all = await unzipped(archive);
  const [found, another] = all.filter(({ name }) => `/${name}`.endsWith(`/${INDEX_FILE}`));
  if (!found) refuse('not-a-backup');
  if (another) refuse('several-backups');
  const index = await jsonIn(found);
  checkFormat(index);
  const folder = found.name.slice(0, -INDEX_FILE.length);
  const inside = all.filter(({ name }) => name.startsWith(folder));
  return { index, files: new Map(inside.map((file) => [file.name.slice(folder.length), file])) };
}

export async function contentsOf(archive: LargeFile): Promise<BackupContents> {
  const { fights, encounters, library, campaigns, damaged } = (await indexIn(archive)).index;
  return {
    fights: Number(fights),
    encounters: Number(encounters),
    library: Number(library),
    campaigns: Number(campaigns),
    damaged: Array.isArray(damaged) ? damaged : [],
  };
}
