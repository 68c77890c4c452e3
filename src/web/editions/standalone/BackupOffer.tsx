import './storage-note.css';
import { Download } from 'lucide-react';
import { useObservable } from '../../data/observable.js';
import { usePlainSpeaker } from '../../preferences.js';
import { Button } from '../../ui/Button.js';
import { attempt, toast } from '../../ui/toasts.js';
import { type BackupFile, lastBackup, lastChange } from './backup-file.js';
import { hosting } from './hosting.js';

function Offer({ file }: { file: BackupFile }) {
  const speaker = usePlainSpeaker();
  const [backedUp, changed] = [useObservable(lastBackup), useObservable(lastChange)];
  const keepsItself = useObservable(file.status)?.is === 'kept';
  if (keepsItself || (backedUp && Number(backedUp) >= Number(changed))) return null;
  const save = async () => {
    const { downloadBackup } = await import('../../data/backup.js');
    toast({ text: await downloadBackup(speaker) });
  };
  return (
    <aside className="backup-offer" aria-label={speaker.say(['Copia de seguridad', 'Backup'])}>
      <span>
        {speaker.say([
          'Lo último que has jugado solo está en este navegador.',
          'Your latest play is only in this browser.',
        ])}
      </span>
      <Button icon={Download} onClick={() => attempt(speaker, save)}>
        {speaker.say(['Descargar copia', 'Download a backup'])}
      </Button>
    </aside>
  );
}

/** For a fight's end. It shows while there is play that no backup holds. */
export function BackupOffer() {
  const now = useObservable(hosting);
  return now.is === 'here' && <Offer file={now.pageHost.backupFile} />;
}
