import { Download } from 'lucide-react';
import { useState } from 'react';
import type { Problem } from '../../../schema/index.js';
import { describeRestored, type Phrase } from '../../../text/index.js';
import { downloadBackup } from '../../data/backup.js';
import { client } from '../../data/client.js';
import { announceWrite } from '../../data/documents/news.js';
import { problemsOf } from '../../data/problems.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { FilePicker } from '../../ui/FilePicker.js';
import { Problems } from '../../ui/Problems.js';
import '../../files/files.css';

interface Result {
  readonly doing?: Phrase;
  readonly done?: readonly string[];
  readonly problems?: readonly Problem[];
}

/** Takes a backup or restores one. Given a `file`, it only offers to restore that. */
export default function BackupForm({ file: given }: { file?: File }) {
  const speaker = useSpeaker();
  const [{ doing, done, problems }, setResult] = useState<Result>({});
  const attempt = (what: Phrase, work: () => Promise<string[]>) => {
    if (doing) return;
    setResult({ doing: what });
    return work().then(
      (lines) => setResult({ done: lines }),
      (error) => setResult({ problems: problemsOf(error) }),
    );
  };
  const save = () =>
    attempt(['Preparando la copia…', 'Making the backup…'], async () => [await downloadBackup(speaker)]);
  const restore = (file: File) =>
    attempt(['Restaurando…', 'Restoring…'], async () =>
      describeRestored(speaker, await client.restoreBackup(file, speaker.language).finally(announceWrite)),
    );
  return (
    <>
      {!given && (
        <div className="file-choice">
          <Button look="primary" icon={Download} onClick={save}>
            {speaker.say(['Descargar copia', 'Download a backup'])}
          </Button>
          <span className="muted">
            {speaker.say([
              'Un archivo con tus campañas, tus combates, tus encuentros, tu biblioteca y sus imágenes.',
              'One file with your campaigns, your fights, your encounters, your library and their pictures.',
            ])}
          </span>
        </div>
      )}
      <div className="file-choice">
        {given ? (
          <Button look="primary" disabled={done !== undefined} onClick={() => restore(given)}>
            {speaker.say(['Restaurarla', 'Restore it'])}
          </Button>
        ) : (
          <FilePicker accept=".zip,.json" onPick={restore}>
            {speaker.say(['Restaurar copia', 'Restore a backup'])}
          </FilePicker>
        )}
        <span className="muted">
          {speaker.say([
            'Añade lo que falte y pone al día lo demás. No se pierde nada de lo que hay aquí.',
            'Adds what is missing and brings the rest up to date. Nothing that is here is lost.',
          ])}
        </span>
      </div>
      <div role="status" className="backup-result">
        {doing && <p className="muted">{speaker.say(doing)}</p>}
        {done?.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <Problems problems={problems} />
    </>
  );
}
