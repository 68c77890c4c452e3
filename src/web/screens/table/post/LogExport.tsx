import { Download } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Fight } from '../../../../engine/history/fight.js';
import { fileOf } from '../../../../formats/encounters/encounter-of-save.js';
import { joinMessages, logMessages } from '../../../../formats/exports/log.js';
import { MARKUPS, type MarkupId } from '../../../../formats/exports/markup.js';
import { openSaveData, type PostAudience, saveText } from '../../../../formats/saves/save.js';
import type { FightView } from '../../../../host/protocol.js';
import { storyOf } from '../../../../host/views/story.js';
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
import { postedFrom } from './posted.js';
import '../../../files/files.css';

type Range = 'new' | 'round' | 'fight';

const chosenMarkup = remembered<MarkupId>('markup', 'markdown', ['markdown', 'bbcode']);

function Posts({ view, fight, party }: { view: FightView; fight: Fight; party?: readonly string[] }) {
  const speaker = useSpeaker();
  const { language } = speaker;
  const markup = useObservable(chosenMarkup);
  // The players' comes first, since posting the other by mistake cannot be taken back.
  const [version, setVersion] = useState<PostAudience>('players');
  const [range, setRange] = useState<Range>('new');
  const lastRound = Math.max(1, fight.state.round);
  const [round, setRound] = useState(lastRound);
  const [declarations, setDeclarations] = useState(false);
  const posted = useMemo(() => postedFrom(view.id, version, fight), [view.id, version, fight]);
  const messages = useMemo(() => {
    const stretch = { new: { posted: posted.entries }, round: { round }, fight: {} }[range];
    return logMessages(
      storyOf(fight, language, { version, party, declarations, ...stretch }),
      MARKUPS[markup],
      language,
    );
  }, [fight, language, version, party, declarations, posted, range, round, markup]);
  const stem = fileStem(view.name);
  const markPosted = () => range !== 'round' && posted.mark();
  const save = () => {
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
        <Button icon={Download} onClick={save}>
          {speaker.say(['Descargar el texto', 'Download the text'])}
        </Button>
        <Button
          look="quiet"
          icon={Download}
          onClick={() => download(`${stem}.asalto.json`, saveText(fight), 'application/json')}
        >
          {speaker.say(['Descargar la partida guardada', 'Download the save'])}
        </Button>
      </div>
    </>
  );
}

/** It reads the fight's save, because the players' version is built from the first event on. */
export default function LogExport({ view }: { readonly view: FightView }) {
  const speaker = useSpeaker();
  const save = useData(() => client.readSave({ id: view.id }), [view.id]);
  const invitations = useData(() => client.listSeats({ id: view.id }), [view.id]);
  const fight = useMemo(() => (save.data ? openSaveData(save.data) : undefined), [save.data]);
  const party = useMemo(() => {
    const seated = invitations.data?.seats.flatMap(({ combatants }) => combatants);
    return seated?.length ? seated : undefined;
  }, [invitations.data]);
  if (!fight || !invitations.data) return <Problems problems={save.problems ?? invitations.problems} />;
  return (
    <>
      <Posts view={view} fight={fight} party={party} />
      <details>
        <summary>
          {speaker.say([
            'El encuentro tal como empezó: hoja de cálculo, imprimir…',
            'The encounter as it began: spreadsheet, print…',
          ])}
        </summary>
        <div className="stack file-choices">
          <EncounterExport file={fileOf(fight.encounter)} />
        </div>
      </details>
    </>
  );
}
