import { Pencil } from 'lucide-react';
import { useState } from 'react';
import type { Kit } from '../../formats/index.js';
import type { OwnSheet } from '../../host/index.js';
import type { Data } from '../../schema/index.js';
import type { Phrase } from '../../text/index.js';
import { tellCampaign } from '../data/seat-campaign.js';
import { useRefusal } from '../data/useRefusal.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { Problems } from '../ui/Problems.js';
import { attempt } from '../ui/toasts.js';
import Changes from './Changes.js';
import { OwnSheetForm } from './OwnSheetForm.js';
import { useDraft } from './useDraft.js';

export interface OwnProps {
  readonly kit: Kit;
  readonly own: OwnSheet;
  /** Tells this device's drafts for it from those for any other character. */
  readonly draftKey: string;
}

const ANSWERS: Record<string, Phrase> = {
  accepted: ['El máster ha aceptado tus cambios.', 'The game master accepted your changes.'],
  declined: ['El máster ha rechazado tus cambios.', 'The game master turned your changes down.'],
};

/** A change to the sheet: drafted, sent, and then waiting for the game master's answer. */
export function Proposing({ kit, own, draftKey }: OwnProps) {
  const speaker = useSpeaker(kit.ruleset);
  const { character, sheet, proposed, answer, trusted } = own;
  const [draft, setDraft] = useDraft<{ before: Data; after: Data }>(`sheet.${draftKey}`);
  const [isOpen, setOpen] = useState(false);
  const { problems, attempt: tryHere } = useRefusal();
  const { before = sheet, after = proposed ?? sheet } = draft ?? {};
  const discard = () => {
    setDraft(undefined);
    setOpen(false);
  };
  const title = speaker.say(
    draft ? ['Seguir con los cambios', 'Go on with the changes'] : ['Cambiar la ficha', 'Change the sheet'],
  );
  const news: Phrase | undefined = proposed
    ? ['Esperando a que el máster lo acepte:', 'Waiting for the game master to accept this:']
    : answer && ANSWERS[answer];
  return (
    <>
      <p role="status" className={proposed ? undefined : answer}>
        {news && speaker.say(news)}
      </p>
      {proposed && <Changes kit={kit} before={sheet} after={proposed} />}
      <div className="row">
        <Button icon={Pencil} onClick={() => setOpen(true)}>
          {title}
        </Button>
        {proposed && (
          <Button
            look="quiet"
            onClick={() => attempt(speaker, () => tellCampaign({ type: 'withdraw-proposal', character }))}
          >
            {speaker.say(['Retirar', 'Withdraw'])}
          </Button>
        )}
      </div>
      {isOpen && (
        <Dialog wide title={String(sheet.name)} onClose={() => setOpen(false)}>
          <OwnSheetForm
            kit={kit}
            sheet={after}
            sends={speaker.say(trusted ? ['Guardar', 'Save'] : ['Proponer al máster', 'Propose it'])}
            onChange={(next) => setDraft({ before, after: next })}
            onSend={() =>
              tryHere(() => tellCampaign({ type: 'propose', character, before, after }).then(discard))
            }
          >
            <Problems speaker={speaker} problems={problems} />
            <Button look="quiet" onClick={discard}>
              {speaker.say(['Descartar', 'Discard'])}
            </Button>
          </OwnSheetForm>
        </Dialog>
      )}
    </>
  );
}
