import { Share2 } from 'lucide-react';
import { lazy, useEffect } from 'react';
import type { FightView, PostingView } from '../../../../host/index.js';
import { client } from '../../../data/client.js';
import { Observable, remembered, useObservable } from '../../../data/observable.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { Lazy } from '../../../ui/Lazy.js';

const DiscordLine = lazy(() => import('./DiscordLine.js'));

const REFRESH_MS = { on: 2000, off: 30_000 };

/** That of the table on screen. */
export const tablePosting = new Observable<PostingView | undefined>(undefined);

/** The mark of what this browser last shared or copied. */
export const lastShared = (fight: string, version = 'players') =>
  remembered<string>(`posted.${version}.${fight}`, '');

/** At the foot of a fight that is played by post: how Discord is doing, and a short way to the next share. */
export function PostingNotice({ view, onOpen }: { view: FightView; onOpen(): void }) {
  const { id } = view;
  const speaker = useSpeaker();
  const posting = useObservable(tablePosting);
  const isOn = posting !== undefined && posting.state !== 'off';
  useEffect(() => () => tablePosting.set(undefined), [id]);
  useEffect(() => {
    let isWanted = true;
    // Being offline has its own notice.
    const read = () =>
      client.readPosting({ id }).then(
        (now) => isWanted && tablePosting.set(now),
        () => {},
      );
    read();
    const timer = setInterval(read, REFRESH_MS[isOn ? 'on' : 'off']);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [id, isOn]);
  if (isOn)
    return (
      <Lazy>
        <DiscordLine view={view} posting={posting} onOpen={onOpen} />
      </Lazy>
    );
  return lastShared(id).get() ? (
    <Button look="quiet" className="players-line" icon={Share2} onClick={onOpen}>
      {speaker.say(['Compartir lo nuevo', 'Share what is new'])}
    </Button>
  ) : null;
}
