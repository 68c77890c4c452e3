import { Download, FlaskConical } from 'lucide-react';
import { lazy, useState } from 'react';
import type { EncounterFile } from '../../formats/encounter-file.js';
import { startFight } from '../home/actions.js';
import { PlayButton } from '../home/PlayButton.js';
import { navigate } from '../routing.js';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { toast } from '../ui/toasts.js';
import { reveal } from './Readiness.js';
import { SaveStatus } from './SaveStatus.js';
import type { Editing } from './useEditing.js';

const EncounterExport = lazy(() => import('../files/EncounterExport.js'));

/** The ways out of the editor. */
export function EditorActions({ editing }: { editing: Editing }) {
  const { speaker, file, problems, saving, draft } = editing;
  const [exporting, setExporting] = useState(false);
  const exportTitle = speaker.say(['Descargar', 'Download']);
  // A disabled button would not say why, so these stay live and lead to what is missing.
  const whenReady = (act: () => unknown) => async () => {
    const [fault] = problems;
    if (!fault) return saving.settle().then(act);
    reveal(editing, fault);
    const isEmpty = draft.combatants.length === 0;
    toast({
      text: isEmpty
        ? speaker.problem(fault)
        : speaker.say(['Antes hay que arreglar lo marcado.', 'First mend what is marked.']),
      failed: true,
    });
  };
  return (
    <>
      <SaveStatus saving={saving} />
      <Button icon={FlaskConical} onClick={whenReady(() => navigate(`/lab/encounter/${saving.id}`))}>
        {speaker.say(['Estudiar', 'Study'])}
      </Button>
      <Button icon={Download} onClick={whenReady(() => setExporting(true))}>
        {exportTitle}
      </Button>
      <PlayButton look="primary" play={whenReady(() => startFight(file, saving.id))} />
      {exporting && (
        <Dialog title={exportTitle} onClose={() => setExporting(false)}>
          <EncounterExport file={file as EncounterFile} />
        </Dialog>
      )}
    </>
  );
}
