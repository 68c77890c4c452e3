import { BookOpen, ImageDown, Send } from 'lucide-react';
import { client } from '../data/client.js';
import { download, fileStem } from '../data/download.js';
import { useData, useStored } from '../data/useData.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { Problems } from '../ui/Problems.js';
import { attempt, toast } from '../ui/toasts.js';
import { RecapCard } from './RecapCard.js';
import { ShareButton } from './ShareButton.js';

interface Props {
  readonly id: string;
  /** It is read again when this changes. */
  readonly revision?: string;
  readonly linksToStory?: boolean;
}

/** For the game master: the recap as the players get it, and the ways to give it to them. */
export default function ShareStory({ id, revision = '', linksToStory }: Props) {
  const speaker = useSpeaker();
  const { data, problems } = useStored(() => client.readRecap({ id }), [id, revision]);
  const { data: posting } = useData(() => client.readPosting({ id }), [id]);
  if (!data || problems) return <Problems problems={problems} />;
  const { recap, isShared, isDeleted } = data;
  const draw = async () =>
    (await import('./poster.js')).drawPoster(speaker, recap, isDeleted ? undefined : id);
  const save = async () => {
    const canvas = await draw();
    canvas.toBlob((png) => png && download(`${fileStem(recap.name)}.png`, png, png.type));
  };
  const post = async () => {
    const [, jpeg = ''] = (await draw()).toDataURL('image/jpeg', 0.9).split(',');
    await client.postRecap({ id, body: { jpeg } });
    toast({ text: speaker.say(['Imagen publicada en Discord.', 'Picture posted to Discord.']) });
  };
  return (
    <div className="stack">
      <RecapCard recap={recap} />
      <div className="row">
        {linksToStory && !isDeleted && (
          <a className="button" href={`#/story/${id}`}>
            <BookOpen size={17} aria-hidden />
            {speaker.say(['Ver la crónica', 'See the story'])}
          </a>
        )}
        <ShareButton id={id} isShared={isShared} />
        <Button icon={ImageDown} onClick={() => attempt(speaker, save)}>
          {speaker.say(['Descargar la imagen', 'Download the picture'])}
        </Button>
        {posting?.state === 'on' && (
          <Button icon={Send} onClick={() => attempt(speaker, post)}>
            {speaker.say(['Enviarla a Discord', 'Send it to Discord'])}
          </Button>
        )}
      </div>
    </div>
  );
}
