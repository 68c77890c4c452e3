import { EyeOff, Share2 } from 'lucide-react';
import { client } from '../data/client.js';
import { announceWrite } from '../data/documents/news.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { attempt } from '../ui/toasts.js';

/** Gives the players an ended fight's replay and recap, or takes them back. */
export function ShareButton({ id, isShared }: { id: string; isShared?: boolean }) {
  const speaker = useSpeaker();
  const toggle = () => client[isShared ? 'takeStoryBack' : 'shareStory']({ id }).then(announceWrite);
  return (
    <Button icon={isShared ? EyeOff : Share2} onClick={() => attempt(speaker, toggle)}>
      {speaker.say(
        isShared ? ['Dejar de compartir', 'Stop sharing'] : ['Compartir con la mesa', 'Share with the table'],
      )}
    </Button>
  );
}
