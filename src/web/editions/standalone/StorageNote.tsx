import './storage-note.css';
import { FileCheck, HardDrive } from 'lucide-react';
import { useObservable } from '../../data/observable.js';
import { useData } from '../../data/useData.js';
import { usePlainSpeaker } from '../../preferences.js';
import { Button } from '../../ui/Button.js';
import { attempt } from '../../ui/toasts.js';
import { BackupFile, lastBackup } from './backup-file.js';
import { hosting } from './hosting.js';
import { FILE_NEWS, RESUME } from './storage-note-text.js';
import { installation } from './updates.js';

function FileChoice({ file }: { file: BackupFile }) {
  const speaker = usePlainSpeaker();
  const status = useObservable(file.status);
  if (!status)
    return (
      <Button icon={FileCheck} onClick={() => attempt(speaker, () => file.choose())}>
        {speaker.say(['Mantener una copia al día en una carpeta', 'Keep a backup up to date in a folder'])}
      </Button>
    );
  return (
    <>
      <span>{speaker.say(FILE_NEWS[status.is], { name: status.name })}</span>
      {status.is !== 'kept' && (
        <Button look="primary" onClick={() => attempt(speaker, () => file.resume())}>
          {speaker.say(RESUME)}
        </Button>
      )}
      <Button look="quiet" onClick={() => attempt(speaker, () => file.forget())}>
        {speaker.say(['Dejar de hacerlo', 'Stop doing so'])}
      </Button>
    </>
  );
}

function Risks() {
  const speaker = usePlainSpeaker();
  const { data: isLasting } = useData(async () => (await navigator.storage?.persisted?.()) ?? false);
  return (
    <ul className="muted">
      <li>
        {speaker.say([
          'Nada sale de este dispositivo. Borrar los datos de navegación lo borra todo, y una ventana privada lo olvida al cerrarse.',
          'Nothing leaves this device. Clearing the browsing data erases it all, and a private window forgets it on closing.',
        ])}
      </li>
      <li>
        {speaker.say(
          isLasting
            ? [
                'El navegador se ha comprometido a no borrarlo por su cuenta.',
                'The browser has agreed not to erase it by itself.',
              ]
            : [
                'El navegador no se ha comprometido a conservarlo: puede borrarlo si le falta espacio, o si pasas días sin entrar.',
                'The browser has not agreed to keep it: it may erase it when short of space, or after days without a visit.',
              ],
        )}
      </li>
      {import.meta.env.MODE === 'file' && (
        <li>
          {speaker.say([
            'Tus datos no van dentro de este archivo. Firefox los ata a su carpeta y su nombre: descarga una copia antes de moverlo o renombrarlo.',
            'Your data is not inside this file. Firefox ties it to its folder and name: download a backup before you move or rename it.',
          ])}
        </li>
      )}
    </ul>
  );
}

/** Where the data lives, and how safe it is. */
export function StorageNote() {
  const speaker = usePlainSpeaker();
  const now = useObservable(hosting);
  const last = useObservable(lastBackup);
  const installed = useObservable(installation);
  const when =
    last &&
    new Date(Number(last)).toLocaleString(speaker.language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <aside className="card storage-note" aria-label={speaker.say(['Tus datos', 'Your data'])}>
      <details>
        <summary>
          <HardDrive size={17} aria-hidden />{' '}
          {speaker.say([
            'Todo se guarda solo en este navegador.',
            'Everything is kept in this browser only.',
          ])}{' '}
          <b>
            {when
              ? speaker.say(['Última copia: {when}', 'Last backup: {when}'], { when })
              : speaker.say(['Aún no hay copia de seguridad.', 'There is no backup yet.'])}
          </b>{' '}
          {installed === 'offline' && speaker.say(['Ya funciona sin conexión.', 'It now works offline.'])}
          {installed === 'update' &&
            speaker.say([
              'Hay una versión nueva: entrará cuando cierres todas las ventanas de Asalto.',
              'A new version is ready: it starts once you close every window of Asalto.',
            ])}
        </summary>
        <Risks />
      </details>
      {BackupFile.isPossible && now.is === 'here' && (
        <div className="row">
          <FileChoice file={now.pageHost.backupFile} />
        </div>
      )}
    </aside>
  );
}
