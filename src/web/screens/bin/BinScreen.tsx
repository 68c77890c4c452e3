import './bin.css';
import { Trash2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { GAME_WORDS } from '../../../games/words.js';
import type { Binned, Purged } from '../../../host/index.js';
import type { Phrase, Speaker } from '../../../text/index.js';
import { client } from '../../data/client.js';
import { perform } from '../../data/documents/history.js';
import { announceWrite } from '../../data/documents/news.js';
import { addition } from '../../data/documents/shelves.js';
import { useStored } from '../../data/useData.js';
import { useSpeaker } from '../../speaker.js';
import { timeAgo } from '../../tiles/Tile.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Page } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { attempt, toast } from '../../ui/toasts.js';

const KINDS: Record<Binned['kind'], Phrase> = {
  fights: ['Combate', 'Fight'],
  encounters: ['Encuentro', 'Encounter'],
  library: ['Ficha de la biblioteca', 'Sheet from the library'],
  campaigns: ['Campaña', 'Campaign'],
};
const FOR_GOOD: Phrase = ['Borrar para siempre', 'Delete for good'];

const nameOf = (speaker: Speaker, name: string) => name || speaker.say(['Sin nombre', 'Untitled']);

/** What is about to be purged, as it was when the question was put. */
interface Asked {
  readonly question: string;
  purge(): Promise<Purged>;
}

function BinRow({ thing, onAsk }: { thing: Binned; onAsk(asked: Asked): void }) {
  const speaker = useSpeaker();
  const { kind, id, ruleset, campaign, encounters, deletedAt } = thing;
  const name = nameOf(speaker, thing.name);
  const verb = speaker.say(['Restaurar', 'Restore']);
  const restored = speaker.say(['Has restaurado «{name}».', 'You restored "{name}".'], { name });
  const details = [
    speaker.say(KINDS[kind]),
    campaign !== undefined &&
      speaker.say(['de «{name}»', 'from "{name}"'], { name: nameOf(speaker, campaign) }),
    encounters &&
      speaker.say(['{count} {count|encuentro|encuentros}', '{count} {count|encounter|encounters}'], {
        count: encounters,
      }),
    GAME_WORDS[ruleset]?.title,
    timeAgo(speaker.language, deletedAt),
  ];
  const question = speaker.say(
    ['«{name}» ya no se podrá restaurar.', '"{name}" cannot be restored afterwards.'],
    { name },
  );
  return (
    <li className="card">
      <div>
        <h2>{name}</h2>
        <p className="muted">{details.filter(Boolean).join(' · ')}</p>
      </div>
      <Button
        icon={Undo2}
        aria-label={`${verb}: ${name}`}
        onClick={() => attempt(speaker, () => perform(speaker, addition(restored, { shelf: kind, id })))}
      >
        {verb}
      </Button>
      <Button
        look="quiet"
        icon={Trash2}
        label={`${speaker.say(FOR_GOOD)}: ${name}`}
        onClick={() => onAsk({ question, purge: () => client.purgeFromBin({ kind, id }) })}
      />
    </li>
  );
}

function Confirmation({ asked, onClose }: { asked: Asked; onClose(): void }) {
  const speaker = useSpeaker();
  const purge = async () => {
    await attempt(speaker, async () => {
      const text = speaker.say(
        [
          'Has borrado para siempre {things} {things|elemento|elementos} y {pictures} {pictures|imagen|imágenes}.',
          'You deleted {things} {things|item|items} and {pictures} {pictures|picture|pictures} for good.',
        ],
        { ...(await asked.purge()) },
      );
      toast({ text });
    });
    announceWrite();
    onClose();
  };
  return (
    <Dialog title={speaker.say(['¿Borrar para siempre?', 'Delete for good?'])} onClose={onClose}>
      <p>{asked.question}</p>
      <p className="muted">
        {speaker.say([
          'Se borran también las imágenes que nada usa y los enlaces que ya no llevan a ningún sitio. Las fichas del grupo no cambian.',
          "Pictures that nothing uses go too, and so do links that lead nowhere any more. The party's sheets do not change.",
        ])}
      </p>
      <div className="row">
        <Button look="danger" icon={Trash2} onClick={purge}>
          {speaker.say(FOR_GOOD)}
        </Button>
        <Button data-autofocus onClick={onClose}>
          {speaker.say(['Cancelar', 'Cancel'])}
        </Button>
      </div>
    </Dialog>
  );
}

export default function BinScreen() {
  const speaker = useSpeaker();
  const { data: things, problems } = useStored(() => client.listBin());
  const [asked, setAsked] = useState<Asked>();
  const count = things?.length ?? 0;
  const emptying: Asked = {
    question: speaker.say(
      count > 0
        ? [
            'La papelera tiene {count} {count|elemento, que ya no se podrá|elementos, que ya no se podrán} restaurar.',
            'The bin has {count} {count|item|items}, which cannot be restored afterwards.',
          ]
        : ['La papelera está vacía.', 'The bin is empty.'],
      { count },
    ),
    purge: () => client.emptyBin({ until: String(things?.[0]?.deletedAt ?? 0) }),
  };
  return (
    <Page
      title={speaker.say(['Papelera', 'Bin'])}
      actions={
        things && (
          <Button icon={Trash2} onClick={() => setAsked(emptying)}>
            {speaker.say(
              count > 0
                ? ['Vaciar la papelera', 'Empty the bin']
                : ['Borrar las imágenes sin uso', 'Delete unused pictures'],
            )}
          </Button>
        )
      }
    >
      <Problems problems={problems} />
      {things && (
        <p className="muted">
          {speaker.say(
            count > 0
              ? [
                  'Lo que borras se queda aquí hasta que la vacías. No va en las copias de seguridad.',
                  'What you delete stays here until you empty it. Backups leave it out.',
                ]
              : ['La papelera está vacía.', 'The bin is empty.'],
          )}
        </p>
      )}
      <ul className="bin-list">
        {things?.map((thing) => (
          <BinRow key={`${thing.kind} ${thing.id}`} thing={thing} onAsk={setAsked} />
        ))}
      </ul>
      {asked && <Confirmation asked={asked} onClose={() => setAsked(undefined)} />}
    </Page>
  );
}
