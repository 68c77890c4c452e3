import { Download } from 'lucide-react';
import { useState } from 'react';
import { type Problem, refuse } from '../../../schema/problem.js';
import { describeRestored } from '../../../text/storage/backup.js';
import { downloadBackup } from '../../data/backup.js';
import { client } from '../../data/client.js';
import { announceWrite } from '../../data/documents/news.js';
import { problemsOf } from '../../data/problems.js';
import { useSpeaker } from '../../preferences.js';
import { Button } from '../../ui/Button.js';
import { FilePicker } from '../../ui/FilePicker.js';
import { Problems } from '../../ui/Problems.js';
import '../../files/files.css';

async function backupIn(file: File): Promise<unknown> {
  const { decode } = await import('../../../formats/reading/decode.js');
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return JSON.parse(decode(bytes));
  } catch {
    return refuse('not-a-backup');
  }
}

/** Takes a backup or restores one. Given a `file`, it only offers to restore that. */
export default function BackupForm({ file: given }: { file?: File }) {
  const speaker = useSpeaker();
  const [{ done, problems }, setResult] = useState<{ done?: string; problems?: readonly Problem[] }>({});
  const attempt = (work: Promise<string>) =>
    work.then(
      (text) => setResult({ done: text }),
      (error) => setResult({ problems: problemsOf(error) }),
    );
  const restore = async (file: File) => {
    const backup = await backupIn(file);
    const counts = await client.restoreBackup({ body: backup });
    announceWrite();
    return describeRestored(speaker, counts);
  };
  return (
    <>
      {!given && (
        <div className="file-choice">
          <Button look="primary" icon={Download} onClick={() => attempt(downloadBackup(speaker))}>
            {speaker.say(['Descargar copia', 'Download a backup'])}
          </Button>
          <span className="muted">
            {speaker.say([
              'Un archivo con tus campañas, tus combates, tus encuentros y tu biblioteca.',
              'One file with your campaigns, your fights, your encounters and your library.',
            ])}
          </span>
        </div>
      )}
      <div className="file-choice">
        {given ? (
          <Button look="primary" disabled={done !== undefined} onClick={() => attempt(restore(given))}>
            {speaker.say(['Restaurarla', 'Restore it'])}
          </Button>
        ) : (
          <FilePicker accept=".json" onPick={(file) => attempt(restore(file))}>
            {speaker.say(['Restaurar copia', 'Restore a backup'])}
          </FilePicker>
        )}
        <span className="muted">
          {speaker.say([
            'Añade lo que falte, y no cambia nada de lo que ya hay.',
            'Adds what is missing, and changes nothing that is here.',
          ])}
        </span>
      </div>
      <p role="status">{done}</p>
      <Problems problems={problems} />
    </>
  );
}
