import { Download, Pencil } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { type Kit, kitRuleset } from '../../formats/index.js';
import type { OwnSheet } from '../../host/index.js';
import type { Data } from '../../schema/index.js';
import type { Phrase } from '../../text/index.js';
import { tellCampaign, useSeatCampaign } from '../data/seat-campaign.js';
import { useRefusal } from '../data/useRefusal.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { Problems } from '../ui/Problems.js';
import { attempt } from '../ui/toasts.js';
import Changes from './Changes.js';
import { Counters } from './Counters.js';
import { Face } from './Face.js';
import { OwnSheetForm } from './OwnSheetForm.js';
import { useDraft } from './useDraft.js';

interface Props {
  readonly kit: Kit;
  readonly own: OwnSheet;
  /** Tells this device's drafts for it from those for any other character. */
  readonly draftKey: string;
}

const TYPING_MS = 800;
const RETRY_MS = 3000;
const MOST_NOTES = 10_000;

const ANSWERS: Record<string, Phrase> = {
  accepted: ['El máster ha aceptado tus cambios.', 'The game master accepted your changes.'],
  declined: ['El máster ha rechazado tus cambios.', 'The game master turned your changes down.'],
};

/** What is typed stays on the device until the host has it. */
function Notes({ own: { character, notes = '' }, draftKey }: Omit<Props, 'kit'>) {
  const speaker = useSpeaker();
  const [typed, setTyped] = useDraft<string>(`notes.${draftKey}`);
  const [failures, setFailures] = useState(0);
  const isSaved = typed === undefined || typed.normalize().trim() === notes;
  // It outlives the box, which goes when the player's turn comes.
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => {
    clearTimeout(timer.current);
    if (isSaved) return;
    const save = () =>
      tellCampaign({ type: 'personalize', character, notes: typed }).then(
        () => setFailures(0),
        () => setFailures(failures + 1),
      );
    timer.current = setTimeout(save, failures > 0 ? RETRY_MS : TYPING_MS);
  }, [isSaved, typed, character, failures]);
  const [isTyping, setTyping] = useState(false);
  useEffect(() => {
    if (isSaved && !isTyping && typed !== undefined) setTyped(undefined);
  });
  return (
    <label className="field">
      <span>
        {speaker.say(['Tus notas', 'Your notes'])}{' '}
        <small>
          {speaker.say(
            isSaved
              ? ['El máster puede leerlas.', 'The game master can read them.']
              : ['Sin guardar aún…', 'Not saved yet…'],
          )}
        </small>
      </span>
      <textarea
        rows={4}
        maxLength={MOST_NOTES}
        value={typed ?? notes}
        onFocus={() => setTyping(true)}
        onBlur={() => setTyping(false)}
        onChange={({ target }) => setTyped(target.value)}
      />
    </label>
  );
}

function Proposing({ kit, own, draftKey }: Props) {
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

function OwnCard(props: Props & { readonly isAlone: boolean }) {
  const { kit, own } = props;
  const { character, sheet, icon, portrait, counters, notes } = own;
  const speaker = useSpeaker(kit.ruleset);
  const name = String(sheet.name);
  const download = async () =>
    (await import('./character-files.js')).downloadCharacter(
      kitRuleset(kit),
      kit.rules,
      { sheet, icon, counters, notes },
      portrait,
    );
  return (
    <section
      className="card stack own-card"
      aria-label={speaker.say(['Lo tuyo: {name}', 'Yours: {name}'], { name })}
    >
      <div className="row">
        <h2 className="clip spacer">
          {props.isAlone ? speaker.say(['Tu personaje', 'Your character']) : name}
        </h2>
        <Button
          look="quiet"
          icon={Download}
          label={speaker.say(['Descargar: {name}', 'Download: {name}'], { name })}
          onClick={() => attempt(speaker, download)}
        />
      </div>
      <Proposing {...props} />
      <Face look={own} onChange={(look) => tellCampaign({ type: 'personalize', character, ...look })} />
      <Counters
        counters={counters}
        onSet={(counter, value) =>
          attempt(speaker, () =>
            tellCampaign({ type: 'personalize', character, counters: { [counter]: value } }),
          )
        }
      />
      <Notes {...props} />
    </section>
  );
}

/** What a player may change of their characters, in a fight or between fights. */
export default function OwnSheets() {
  const { campaign, token = '' } = useSeatCampaign();
  return campaign?.sheets.map((own) => (
    <OwnCard
      key={own.character}
      kit={campaign.kit}
      own={own}
      isAlone={campaign.sheets.length === 1}
      draftKey={`${token.slice(0, 8)}.${own.character}`}
    />
  ));
}
