import { Send } from 'lucide-react';
import { useEffect } from 'react';
import type { FightView, PostingView } from '../../../../host/index.js';
import type { Speaker } from '../../../../text/index.js';
import { client } from '../../../data/client.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { Problems } from '../../../ui/Problems.js';

/** Well within the time that the host lets play stand still before it posts. */
const DRAW_AFTER_MS = 800;

export function describePosting(speaker: Speaker, { state, waiting, postedAt }: PostingView): string {
  if (state === 'gone') return speaker.say(['Discord: detenido', 'Discord: stopped']);
  if (state === 'paused') return speaker.say(['Discord: en pausa', 'Discord: paused']);
  if (waiting > 0)
    return speaker.say(
      [
        'Discord: {waiting} {waiting|mensaje|mensajes} por enviar',
        'Discord: {waiting} {waiting|message|messages} to send',
      ],
      { waiting },
    );
  if (!postedAt) return speaker.say(['Discord: conectado', 'Discord: connected']);
  const when = new Date(postedAt).toLocaleString(speaker.language, {
    dateStyle: 'short',
    timeStyle: 'short',
  });
  return speaker.say(['Discord: publicado el {when}', 'Discord: posted {when}'], { when });
}

async function offerMap(id: string): Promise<void> {
  const { drawPlayersMap } = await import('../../../fight/picture/map-picture.js');
  const { print, canvas } = await drawPlayersMap(id);
  const [, jpeg = ''] = canvas.toDataURL('image/jpeg', 0.9).split(',');
  await client.offerMapPicture({ id, body: { print, jpeg } });
}

interface Props {
  readonly view: FightView;
  readonly posting: PostingView;
  onOpen(): void;
}

/** Shows how posting goes, and gives the host what only a page has: the game master's language, and the map drawn. */
export default function DiscordLine({ view, posting, onOpen }: Props) {
  const { id, state, decision, master } = view;
  const speaker = useSpeaker();
  const { language } = speaker;
  useEffect(() => {
    if (posting.language !== language) client.changePosting({ id, body: { language } }).catch(() => {});
  }, [id, language]);
  const needsMap = posting.state === 'on' && state.mapped;
  useEffect(() => {
    if (!needsMap) return;
    // Without its picture, the post still goes.
    const timer = setTimeout(() => offerMap(id).catch(() => {}), DRAW_AFTER_MS);
    return () => clearTimeout(timer);
  }, [needsMap, view]);
  const awaited = state.combatants.find((one) => one.id === decision?.by);
  const isUntold =
    awaited?.hidden &&
    decision?.kind !== 'ruling' &&
    !master?.automatic &&
    master?.players.includes(awaited.profile.team);
  return (
    <>
      <Button look="quiet" className="players-line" icon={Send} onClick={onOpen}>
        {isUntold
          ? speaker.say(
              ['Discord: avisa tú a {name}, que se oculta', 'Discord: call hidden {name} yourself'],
              { name: awaited.profile.name },
            )
          : describePosting(speaker, posting)}
      </Button>
      <Problems problems={posting.problem && [posting.problem]} />
    </>
  );
}
