import { Download, Lock, Send, Share2 } from 'lucide-react';
import { useState } from 'react';
import { fileOf } from '../../../../formats/index.js';
import type { FightView } from '../../../../host/index.js';
import { client } from '../../../data/client.js';
import { download, fileStem } from '../../../data/download.js';
import { useObservable } from '../../../data/observable.js';
import { useData } from '../../../data/useData.js';
import EncounterExport from '../../../files/EncounterExport.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { Problems } from '../../../ui/Problems.js';
import { DiscordSetup } from './DiscordSetup.js';
import { tablePosting } from './PostingNotice.js';
import { Sharing } from './Sharing.js';
import '../../../files/files.css';
import './post.css';

export default function PostPanel({ view }: { readonly view: FightView }) {
  const speaker = useSpeaker();
  const posting = useObservable(tablePosting);
  const [startsOnDiscord] = useState(posting !== undefined && posting.state !== 'off');
  const { data: save, problems } = useData(() => client.readSave({ id: view.id }), [view.id]);
  if (!save) return <Problems problems={problems} />;
  // Parts of one `name` fold each other away.
  return (
    <>
      <details className="export-part" name="export" open={!startsOnDiscord}>
        <summary>
          <Share2 size={17} aria-hidden />{' '}
          {speaker.say(['Para WhatsApp, Telegram o un foro', 'For WhatsApp, Telegram or a forum'])}
        </summary>
        <div className="stack">
          <Sharing view={view} />
        </div>
      </details>
      <details className="export-part" name="export" open={startsOnDiscord}>
        <summary>
          <Send size={17} aria-hidden />{' '}
          {speaker.say(['Publicar en Discord automáticamente', 'Post to Discord automatically'])}
        </summary>
        {posting && <DiscordSetup id={view.id} posting={posting} />}
      </details>
      <details className="export-part" name="export">
        <summary>
          <Lock size={17} aria-hidden />{' '}
          {speaker.say([
            'Solo para el máster, con todos los secretos: la partida, y el encuentro tal como empezó',
            'For the game master only, with every secret: the save, and the encounter as it began',
          ])}
        </summary>
        <div className="stack file-choices">
          <div className="file-choice">
            <Button
              icon={Download}
              onClick={() =>
                download(
                  `${fileStem(view.name)}.asalto.json`,
                  `${JSON.stringify(save)}\n`,
                  'application/json',
                )
              }
            >
              {speaker.say(['Partida del máster', "Game master's save"])}
            </Button>
            <span className="muted">
              {speaker.say([
                'Para seguir el combate en otro sitio. Lleva los ocultos, tus notas y los dados que aún no han salido.',
                'To go on with the fight elsewhere. It holds whoever is hidden, your notes and the dice still to come.',
              ])}
            </span>
          </div>
          <EncounterExport file={fileOf(save.encounter)} />
        </div>
      </details>
    </>
  );
}
