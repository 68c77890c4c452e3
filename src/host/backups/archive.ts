/**
 * Backup 3: a zip with a JSON file for each thing, named by its id, and each picture as it was given. Its index says
 * the format, and what it holds.
 */

import { mapValues } from '../../collections/records.js';
import { MOST_MAP_BYTES } from '../../formats/pictures/picture.js';
import { BACKUP_FOLDER } from '../../formats/reading/file-kinds.js';
import { asRecord, type Data } from '../../schema/data.js';
import { problem, refuse } from '../../schema/problem.js';
import { rewriting } from '../faults.js';
import { mapPaced } from '../pacing.js';
import { DELETABLE } from '../storage/store.js';
import type { Ancestry } from './ancestry.js';
import { BACKUP_FORMAT, INDEX_FILE, indexIn, jsonIn } from './archive-index.js';
import type { LargeFile } from './large-file.js';
import { keyOf, type OpenBackup, outlineOf, type Thing, thingFrom, writtenOf } from './things.js';
import type { BackupContents } from './types.js';
import type { FileToZip, ZippedFile } from './zip.js';

const THING_FILE = /^(\w+)\/([\w-]{1,60})\.json$/;
const PICTURE_FILE = /^pictures\/([0-9a-f]{64})\.\w+$/;

const jsonFile = (name: string, value: unknown): FileToZip => ({
  name: BACKUP_FOLDER + name,
  bytes: new TextEncoder().encode(JSON.stringify(value)),
  compress: true,
});

export const thingFile = (thing: Thing, ancestry: Ancestry) =>
  jsonFile(`${keyOf(thing)}.json`, { ancestry, ...writtenOf(thing) });

export const pictureFile = (hash: string, mediaType: string, bytes: FileToZip['bytes']): FileToZip => ({
  name: `${BACKUP_FOLDER}pictures/${hash}.${mediaType.replace('image/', '')}`,
  bytes,
  compress: false,
});

export const indexFile = (contents: BackupContents) =>
  jsonFile(INDEX_FILE, { asaltoBackup: BACKUP_FORMAT, ...contents });

const ancestryIn = ({ ancestry }: Data): Ancestry =>
  mapValues(asRecord(ancestry), (change) => Number(change) || refuse('expected-record'));

async function offeredIn(file: ZippedFile, path: string) {
  const [, folder, id = ''] = THING_FILE.exec(path) ?? [];
  const kind = DELETABLE.find((known) => known === folder);
  if (!kind) return [];
  const written = await jsonIn(file);
  const load = async () => thingFrom({ kind, id }, await jsonIn(file));
  return { ...outlineOf(await thingFrom({ kind, id }, written)), ancestry: ancestryIn(written), load };
}

/** Files that are none of ours, such as those that a system adds to a folder, are passed over. */
export async function openArchive(archive: LargeFile): Promise<OpenBackup> {
  const { files } = await indexIn(archive);
  const pictures = new Map<string, ZippedFile['read']>();
  const things = await mapPaced(files, ([path, file]) => {
    const damaged = problem('backup-part-damaged', { name: file.name });
    const hash = PICTURE_FILE.exec(path)?.[1];
    if (hash && file.size > MOST_MAP_BYTES) refuse('backup-part-damaged', { name: file.name });
    if (hash) pictures.set(hash, file.read);
    return offeredIn(file, path).catch(
      rewriting((fault) => (fault.code === 'format-too-new' ? fault : damaged)),
    );
  });
  return { things: things.flat(), pictures, keptIds: true };
}
