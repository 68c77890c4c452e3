import { type ReactNode, useEffect } from 'react';
import { useObservable } from '../../data/observable.js';
import { usePlainSpeaker } from '../../preferences.js';
import { Button } from '../../ui/Button.js';
import { Page } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { toast } from '../../ui/toasts.js';
import type { BackupFile } from './backup-file.js';
import { hosting, takeTable } from './hosting.js';
import { FILE_NEWS, RESUME } from './storage-note-text.js';
import { install } from './updates.js';

/** Only for a game master: a player's phone needs little of the site, and always its latest version. */
function installSite(): void {
  // Where it cannot be installed it still works, online.
  if (document.readyState === 'complete') install().catch(() => {});
  else addEventListener('load', () => install().catch(() => {}));
}

/** Says on any screen that the backup file has fallen behind. */
function BackupAlarm({ file }: { file: BackupFile }) {
  const speaker = usePlainSpeaker();
  const { is = 'kept', name = '' } = useObservable(file.status) ?? {};
  useEffect(() => {
    const action = { label: speaker.say(RESUME), run: () => file.resume() };
    if (is !== 'kept') toast({ text: speaker.say(FILE_NEWS[is], { name }), failed: is === 'failed', action });
  }, [file, is, name, speaker]);
  return null;
}

/** Shows the game master's screens in the one window that has the table. */
export function Gate({ children }: { children: ReactNode }) {
  const speaker = usePlainSpeaker();
  const now = useObservable(hosting);
  useEffect(() => {
    if (hosting.get().is === 'unasked') takeTable();
    if (import.meta.env.MODE === 'site') installSite();
  }, []);
  if (now.is === 'here')
    return (
      <>
        {children}
        <BackupAlarm file={now.pageHost.backupFile} />
      </>
    );
  if (now.is === 'refused')
    return (
      <Page title={speaker.say(['No se puede abrir la mesa', 'The table cannot be opened'])}>
        <Problems problems={now.problems} />
      </Page>
    );
  if (now.is !== 'elsewhere') return null;
  return (
    <Page title={speaker.say(['Otra ventana tiene la mesa', 'Another window has the table'])}>
      <p>
        {speaker.say([
          'Asalto ya está abierto en otra pestaña o ventana de este navegador. Sigue allí, o tráete la mesa a esta: todo está guardado.',
          'Asalto is already open in another tab or window of this browser. Go on there, or bring the table to this one: everything is stored.',
        ])}
      </p>
      <div className="row">
        <Button look="primary" onClick={() => takeTable(true)}>
          {speaker.say(['Seguir aquí', 'Go on here'])}
        </Button>
      </div>
    </Page>
  );
}
