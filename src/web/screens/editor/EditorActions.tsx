import { Download, FlaskConical } from 'lucide-react';
import { lazy, useState } from 'react';
import { playEncounter } from '../../data/actions.js';
import { PlayScene } from '../../party/PlayScene.js';
import { navigate } from '../../routing.js';
import { PlayButton } from '../../tiles/PlayButton.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { SaveStatus } from '../../ui/documents/SaveStatus.js';
import { UndoButtons } from '../../ui/documents/UndoButtons.js';
import { attempt, toast } from '../../ui/toasts.js';
import { reveal } from './Readiness.js';
import type { Editing } from './useEditing.js';

const EncounterExport = lazy(() => import('../../files/EncounterExport.js'));

/** The ways out of the editor. */
export function EditorActions({ editing }: { editing: Editing }) {
  const { speaker, file, problems, saving, entries, document, campaign } = editing;
  const [exporting, setExporting] = useState(false);
  const exportTitle = speaker.say(['Descargar', 'Download']);
  // A disabled button would not say why, so these stay live and lead to what is missing.
  const showFault = () => {
    const [fault] = problems;
    if (!fault) return;
    reveal(editing, fault);
    const isEmpty = entries.length === 0;
    toast({
      text: isEmpty
        ? speaker.problem(fault)
        : speaker.say(['Antes hay que arreglar lo marcado.', 'First mend what is marked.']),
      failed: true,
    });
  };
  const whenReady = (act: () => unknown) => async () =>
    file ? attempt(speaker, () => document.settle().then(act)) : showFault();
  return (
    <>
      <SaveStatus saving={saving} />
      <UndoButtons />
      <Button icon={FlaskConical} onClick={whenReady(() => navigate(`/lab/encounter/${document.id}`))}>
        {speaker.say(['Estudiar', 'Study'])}
      </Button>
      <Button icon={Download} onClick={() => (file ? setExporting(true) : showFault())}>
        {exportTitle}
      </Button>
      {campaign ? (
        <PlayScene
          look="primary"
          campaign={campaign.id}
          scene={document.id}
          whenReady={(play) => whenReady(play)()}
        />
      ) : (
        <PlayButton look="primary" play={whenReady(() => playEncounter(document.id))} />
      )}
      {exporting && file && (
        <Dialog title={exportTitle} onClose={() => setExporting(false)}>
          <EncounterExport file={file} />
        </Dialog>
      )}
    </>
  );
}
