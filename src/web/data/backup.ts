import type { Speaker } from '../../text/speaker.js';
import { countsOf, describeBackup, LEFT_OUT } from '../../text/storage/backup.js';
import { client } from './client.js';
import { download } from './download.js';

/** Resolves to a sentence that says what it holds. */
export async function downloadBackup(speaker: Speaker): Promise<string> {
  const backup = await client.takeBackup();
  const file = `asalto-${new Date().toISOString().slice(0, 10)}.json`;
  download(file, JSON.stringify(backup), 'application/json');
  const counts = countsOf(backup);
  return `${describeBackup(speaker, file, counts)} ${counts.damaged > 0 ? speaker.say(LEFT_OUT, counts) : ''}`;
}
