import { Check, Download, Image, Share2 } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import type { PostAudience } from '../../../../engine/index.js';
import { joinMessages, MARKUPS, type MarkupId } from '../../../../formats/index.js';
import type { FightView } from '../../../../host/index.js';
import { client } from '../../../data/client.js';
import { download, fileStem } from '../../../data/download.js';
import { remembered, useObservable } from '../../../data/observable.js';
import { useData } from '../../../data/useData.js';
import { useRefusal } from '../../../data/useRefusal.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { Checkbox } from '../../../ui/Checkbox.js';
import { Problems } from '../../../ui/Problems.js';
import { Message } from './Message.js';
import { lastShared } from './PostingNotice.js';

const FORMATS = ['plain', 'markdown', 'bbcode'] as const;
const chosenMarkup = remembered<MarkupId>('markup', 'plain', FORMATS);

interface MapPicture {
  readonly file: File;
  readonly address: string;
}

/** Made ahead, since a share sheet opens only straight after a tap. Null if there is none. */
function useMapPicture({ id, name, state, master }: FightView): MapPicture | null | undefined {
  const [picture, setPicture] = useState<MapPicture | null>();
  useEffect(() => {
    if (!state.mapped) return;
    let isWanted = true;
    const make = async () => {
      const { canvas } = await (await import('../../../fight/picture/map-picture.js')).drawPlayersMap(id);
      const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
      const file = png && new File([png], `${fileStem(name)}.png`, { type: png.type });
      return file && { file, address: URL.createObjectURL(file) };
    };
    setPicture(undefined);
    const made = make().catch(() => null);
    made.then((each) => isWanted && setPicture(each));
    return () => {
      isWanted = false;
      made.then((each) => each && URL.revokeObjectURL(each.address));
    };
  }, [id, master?.revision]);
  return state.mapped ? picture : null;
}

/** Over plain HTTP a page has no clipboard for pictures, so it saves the file. */
function MapButton({ file }: { file?: File }) {
  const speaker = useSpeaker();
  const [copied, setCopied] = useState<File>();
  const save = () => file && download(file.name, file, file.type);
  if (!navigator.clipboard?.write)
    return (
      <Button icon={Image} disabled={!file} onClick={save}>
        {speaker.say(['Descargar el mapa', 'Download the map'])}
      </Button>
    );
  const copy = () =>
    file &&
    navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]).then(() => setCopied(file), save);
  const isCopied = file && copied === file;
  return (
    <Button icon={isCopied ? Check : Image} disabled={!file} aria-live="polite" onClick={copy}>
      {speaker.say(isCopied ? ['Mapa copiado', 'Map copied'] : ['Copiar el mapa', 'Copy the map'])}
    </Button>
  );
}

/** What is new, with the map, ready for a chat. */
export function Sharing({ view }: { view: FightView }) {
  const { id } = view;
  const speaker = useSpeaker();
  const { language } = speaker;
  const format = useObservable(chosenMarkup);
  // The players' comes first, since posting the other by mistake cannot be taken back.
  const [version, setVersion] = useState<PostAudience>('players');
  /** `new`, `all`, or the number of a round. */
  const [part, setPart] = useState('new');
  const [declarations, setDeclarations] = useState(false);
  const sharing = useRefusal();
  const picture = useMapPicture(view);
  // Read once, so that sharing a post does not take it off the screen.
  const since = useMemo(() => lastShared(id, version).get() || undefined, [id, version]);
  const round = Number(part) || undefined;
  const body = { version, format, declarations, round, ...(part === 'new' && { since, onlyChanges: true }) };
  const { data: post, problems } = useData(
    () => client.writePost({ id, lang: language, body }),
    [id, language, JSON.stringify(body), String(view.master?.revision)],
  );
  const messages = post?.messages ?? [];
  const markShared = () => post && !round && lastShared(id, version).set(post.mark);
  const showsMap = picture !== null && !round;
  const canShare = 'share' in navigator && version === 'players' && messages.length < 2;
  const share = async () => {
    const files =
      showsMap && picture && navigator.canShare?.({ files: [picture.file] }) ? [picture.file] : undefined;
    // Closing the sheet is no failure.
    await navigator.share({ text: messages.join(), files }).then(markShared, (error) => {
      if (error.name !== 'AbortError') throw error;
    });
  };
  const downloadText = () => {
    const stem = `${fileStem(view.name)}${version === 'master' ? '-master' : ''}`;
    download(`${stem}.${MARKUPS[format].extension}`, joinMessages(messages), 'text/plain');
    markShared();
  };
  return (
    <>
      <div className="row post-choices">
        <select
          aria-label={speaker.say(['Qué parte', 'Which part'])}
          value={part}
          onChange={({ target }) => setPart(target.value)}
        >
          <option value="new">{speaker.say(['Lo nuevo', 'What is new'])}</option>
          <option value="all">{speaker.say(['Todo el combate', 'The whole fight'])}</option>
          {Array.from({ length: Math.max(1, view.state.round) }, (_, at) => (
            <option key={at} value={at + 1}>
              {speaker.say(['Asalto {number}', 'Round {number}'], { number: at + 1 })}
            </option>
          ))}
        </select>
        <select
          aria-label={speaker.say(['Formato', 'Format'])}
          value={format}
          onChange={({ target }) => chosenMarkup.set(FORMATS[target.selectedIndex] ?? 'plain')}
        >
          <option value="plain">
            {speaker.say(['Texto (WhatsApp, Telegram)', 'Text (WhatsApp, Telegram)'])}
          </option>
          <option value="markdown">Markdown (Discord)</option>
          <option value="bbcode">{speaker.say(['BBCode (foros)', 'BBCode (forums)'])}</option>
        </select>
        {canShare && (
          <Button
            look="primary"
            icon={Share2}
            disabled={!post || (showsMap && !picture)}
            onClick={() => sharing.attempt(share)}
          >
            {speaker.say(['Compartir', 'Share'])}
          </Button>
        )}
      </div>
      <Problems problems={problems ?? sharing.problems} />
      <div className={showsMap ? 'post with-map' : 'post'}>
        <div className="stack">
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
                rows={messages.length > 1 ? 6 : 10}
                onCopy={() => at === messages.length - 1 && markShared()}
              />
            );
          })}
        </div>
        {showsMap && (
          <div className="stack post-map">
            <MapButton file={picture?.file} />
            {picture && (
              <img
                src={picture.address}
                alt={speaker.say(['El mapa, como lo ven los jugadores', 'The map, as the players see it'])}
              />
            )}
          </div>
        )}
      </div>
      <div className="row">
        <Button icon={Download} disabled={!post} onClick={downloadText}>
          {speaker.say(['Descargar el texto', 'Download the text'])}
        </Button>
        <Checkbox className="row" checked={declarations} onChange={setDeclarations}>
          {speaker.say(['Con las declaraciones', 'With declarations'])}
        </Checkbox>
        <Checkbox
          className="row"
          checked={version === 'master'}
          onChange={(isOn) => setVersion(isOn ? 'master' : 'players')}
        >
          {speaker.say(['Con los secretos del máster', "With the game master's secrets"])}
        </Checkbox>
      </div>
    </>
  );
}
