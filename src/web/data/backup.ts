import { largeFileOf } from '../../host/backups/large-file.js';
import type { Speaker } from '../../text/speaker.js';
import { describeBackup, LEFT_OUT } from '../../text/storage/backup.js';
import { client } from './client.js';
import { download } from './download.js';

/** Resolves to a sentence that says what it holds. */
export async function downloadBackup(speaker: Speaker): Promise<string> {
  const backup = await client.takeBackup();
  const file = `asalto-${new Date().toISOString().slice(0, 10)}.zip`;
  const { contentsOf } = await import('../../host/backups/archive-index.js');
  // Read back first, so that one that was cut short on its way is never saved as a backup.
  const counts = await contentsOf(largeFileOf(backup));
  const damaged = counts.damaged.length;
  download(file, backup, 'application/zip');
  return `${describeBackup(speaker, file, counts)} ${damaged > 0 ? speaker.say(LEFT_OUT, { damaged }) : ''}`;
}
