import { Download, Lock } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { PostAudience } from '../../../../engine/index.js';
import { fileOf, joinMessages, MARKUPS, type MarkupId } from '../../../../formats/index.js';
import type { FightView, Save } from '../../../../host/index.js';
import { client } from '../../../data/client.js';
import { download, fileStem } from '../../../data/download.js';
import { remembered, useObservable } from '../../../data/observable.js';
import { useData } from '../../../data/useData.js';
import EncounterExport from '../../../files/EncounterExport.js';
import { useSpeaker } from '../../../preferences.js';
import { Button } from '../../../ui/Button.js';
import { Problems } from '../../../ui/Problems.js';
import { Segments } from '../../../ui/Segments.js';
import { Message } from './Message.js';
import '../../../files/files.css';
import './log-export.css';

type Range = 'new' | 'round' | 'fight';

const chosenMarkup = remembered<MarkupId>('markup', 'markdown', ['markdown', 'bbcode']);

function Posts({ view, save }: { view: FightView; save: Save }) {
  const speaker = useSpeaker();
  const { language } = speaker;
  const markup = useObservable(chosenMarkup);
  // The players' comes first, since posting the other by mistake cannot be taken back.
  const [version, setVersion] = useState<PostAudience>('players');
  const [range, setRange] = useState<Range>('new');
  const lastRound = Math.max(1, view.state.round);
  const [round, setRound] = useState(lastRound);
  const [declarations, setDeclarations] = useState(false);
  // Read again only once the fight has moved on, so that copying a post does not take it off the screen.
  const posted = useMemo(() => {
    const kept = remembered<string>(`posted.${version}.${view.id}`, '');
    return { since: kept.get() || undefined, keep: kept.set };
  }, [view.id, version, save]);
  const stretch = { new: { since: posted.since }, round: { round }, fight: {} }[range];
  const body = { version, format: markup, declarations, ...stretch };
  const { data: post, problems } = useData(
    () => client.writePost({ id: view.id, lang: language, body }),
    [view.id, language, JSON.stringify(body)],
  );
  const messages = post?.messages ?? [];
  const stem = `${fileStem(view.name)}${version === 'master' ? '-master' : ''}`;
  const markPosted = () => post && range !== 'round' && posted.keep(post.mark);
  const downloadText = () => {
    download(`${stem}.${MARKUPS[markup].extension}`, joinMessages(messages), 'text/plain');
    markPosted();
  };
  const rounds = Array.from({ length: lastRound }, (_, at) => at + 1);
  return (
    <>
      <div className="row">
        <Segments<PostAudience>
          label={speaker.say(['Versión', 'Version'])}
          value={version}
          onChange={setVersion}
          choices={[
            ['players', speaker.say(['Para los jugadores', 'For the players'])],
            ['master', speaker.say(['Para el máster', 'For the game master'])],
          ]}
        />
        <Segments
          label={speaker.say(['Formato', 'Format'])}
          value={markup}
          onChange={chosenMarkup.set}
          choices={[
            ['markdown', 'Markdown (Discord)'],
            ['bbcode', speaker.say(['BBCode (foros)', 'BBCode (forums)'])],
          ]}
        />
      </div>
      <div className="row">
        <Segments<Range>
          label={speaker.say(['Qué parte', 'Which part'])}
          value={range}
          onChange={setRange}
          choices={[
            ['new', speaker.say(['Desde la última vez', 'Since the last post'])],
            ['round', speaker.say(['Un asalto', 'One round'])],
            ['fight', speaker.say(['Todo', 'All of it'])],
          ]}
        />
        {range === 'round' && (
          <select
            className="round-choice"
            aria-label={speaker.say(['Asalto', 'Round'])}
            value={round}
            onChange={({ target }) => setRound(Number(target.value))}
          >
            {rounds.map((number) => (
              <option key={number} value={number}>
                {speaker.say(['Asalto {number}', 'Round {number}'], { number })}
              </option>
            ))}
          </select>
        )}
        <label className="row">
          <input type="checkbox" checked={declarations} onChange={() => setDeclarations(!declarations)} />
          {speaker.say(['Con las declaraciones', 'With declarations'])}
        </label>
      </div>
      <Problems problems={problems} />
      {messages.map((text, at) => {
        const label = speaker.say(['Mensaje {number} de {count}', 'Message {number} of {count}'], {
          number: at + 1,
          count: messages.length,
        });
        return (
          <Message
            key={label}
            label={label}
            text={text}
            rows={messages.length > 1 ? 6 : 14}
            onCopy={() => at === messages.length - 1 && markPosted()}
          />
        );
      })}
      <div className="row">
        <Button icon={Download} disabled={!post} onClick={downloadText}>
          {speaker.say(['Descargar el texto', 'Download the text'])}
        </Button>
      </div>
    </>
  );
}

export default function LogExport({ view }: { readonly view: FightView }) {
  const speaker = useSpeaker();
  const { data: save, problems } = useData(() => client.readSave({ id: view.id }), [view.id]);
  if (!save) return <Problems problems={problems} />;
  return (
    <>
      <Posts view={view} save={save} />
      <details className="master-files">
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
