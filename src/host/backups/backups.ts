import { picturesIn } from '../../formats/pictures/carried.js';
import { isZip } from '../../formats/reading/file-kinds.js';
import { refusalCode } from '../../schema/problem.js';
import type { Language } from '../../text/language.js';
import type { Host } from '../host.js';
import { mapPaced, pacer, Queue } from '../pacing.js';
import { checkPicture } from '../storage/pictures.js';
import { Ancestries } from './ancestry.js';
import { indexFile, openArchive, pictureFile, thingFile } from './archive.js';
import { openJsonBackup } from './json-backup.js';
import type { LargeFile } from './large-file.js';
import { Restore } from './restore.js';
import { fingerprintOf, keyOf, partsOf, thingAt, thingsAt, writtenOf } from './things.js';
import { type BackupContents, noCounts, type Restored } from './types.js';
import { type FileToZip, zipped } from './zip.js';

/** Backing up and restoring, for every edition. Neither holds more than one fight or picture at a time. */
export class Backups {
  /** A thing and its ancestry are read and written together. */
  private readonly queue = new Queue();
  private readonly ancestries: Ancestries;

  constructor(private readonly host: Host) {
    this.ancestries = new Ancestries(host.store);
  }

  /** Everything but the seats and the bin, as a zip that is made as it is read. */
  take(): AsyncGenerator<Uint8Array<ArrayBuffer>> {
    return zipped(this.files());
  }

  /** Of any format. If any of it is faulty, nothing is restored. One that is cut short can be repeated. */
  restore(file: LargeFile, language: Language): Promise<Restored> {
    return this.host.restoringOrPurging.run(() => this.restoreNow(file, language));
  }

  private async restoreNow(file: LargeFile, language: Language): Promise<Restored> {
    const { pictures } = this.host;
    const backup = await (isZip(await file.read(0, 4)) ? openArchive(file) : openJsonBackup(file));
    const lacking = await mapPaced(backup.pictures, async ([hash, read]) => {
      if ((await pictures.sizesOf(hash)).includes('original')) return [];
      await checkPicture(hash, await read());
      return { hash, read };
    });
    await mapPaced(lacking.flat(), async ({ hash, read }) =>
      pictures.addChecked(new Map([[hash, await read()]])),
    );
    return this.queue.run(() => new Restore(this.host, this.ancestries, language).of(backup));
  }

  private async *files(): AsyncGenerator<FileToZip> {
    const { host } = this;
    const rest = pacer();
    const contents: BackupContents = { ...noCounts(), damaged: [] };
    const [hashes, owned] = [new Set<string>(), new Set<string>()];
    for (const listed of await thingsAt(host)) {
      await rest();
      const file = await this.queue.run(async () => {
        const thing = await thingAt(host, listed, listed.updatedAt);
        if (thing === 'damaged') contents.damaged.push(listed.id);
        if (typeof thing !== 'object') return undefined;
        await rest();
        if (thing.kind === 'campaigns') for (const part of partsOf(thing.data)) owned.add(keyOf(part));
        if (thing.kind === 'fights' || !owned.has(keyOf(thing))) contents[thing.kind]++;
        picturesIn(writtenOf(thing), hashes);
        return thingFile(thing, await this.ancestries.of(keyOf(thing), fingerprintOf(thing)));
      });
      if (file) yield file;
    }
    for (const hash of hashes) {
      const picture = await host.pictures.read(hash, 'original').catch((error) => {
        // An encounter may name a picture that was never here.
        if (!refusalCode(error)?.match(/^(not-found|picture-)/)) throw error;
      });
      if (picture) yield pictureFile(hash, picture.mediaType, picture.bytes);
    }
    yield indexFile(contents);
  }
}
