import { contentsOf, largeFileOf } from '../../host/index.js';
import { describeBackup, LEFT_OUT, type Speaker } from '../../text/index.js';
import { client } from './client.js';
import { download } from './download.js';

/** Resolves to a sentence that says what it holds. */
export async function downloadBackup(speaker: Speaker): Promise<string> {
  const backup = await client.takeBackup();
  const file = `asalto-${new Date().toISOString().slice(0, 10)}.zip`;
  // Read back first, so that one that was cut short on its way is never saved as a backup.
  const counts = await contentsOf(largeFileOf(backup));
  const damaged = counts.damaged.length;
  download(file, backup, 'application/zip');
  return `${describeBackup(speaker, file, counts)} ${damaged > 0 ? speaker.say(LEFT_OUT, { damaged }) : ''}`;
}
