import type { Saving } from '../../data/documents/open-document.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../Button.js';
import { SaveStatus } from './SaveStatus.js';
import { UndoButtons } from './UndoButtons.js';

/** The foot of a dialog whose form saves as it goes. */
export function DialogFoot({ saving, onDone }: { saving: Saving; onDone(): unknown }) {
  const speaker = useSpeaker();
  return (
    <div className="row dialog-foot">
      <SaveStatus saving={saving} />
      <UndoButtons />
      <span className="spacer" />
      <Button look="primary" onClick={onDone}>
        {speaker.say(['Hecho', 'Done'])}
      </Button>
    </div>
  );
}
