import './room-strip.css';
import { lazy, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import type { RoomView } from '../../host/index.js';
import { client, IS_SERVED } from '../data/client.js';
import { announceWrite } from '../data/documents/news.js';
import { useObservable } from '../data/observable.js';
import { route } from '../routing.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { Dialog, openModals } from '../ui/Dialog.js';
import { useAwakeScreen } from '../ui/useAwakeScreen.js';
import { Request } from './Request.js';
import { statusOf } from './room-status.js';
import { useRoom } from './useRoom.js';

const Invitation = lazy(async () => ({ default: (await import('./Invitation.js')).Invitation }));

function Strip({ room, onShow }: { room: RoomView; onShow(): void }) {
  const speaker = useSpeaker();
  const [screen, fight] = useObservable(route);
  const [request, ...others] = room.requests;
  const { isWell, words } = statusOf(room);
  const modal = useObservable(openModals).at(-1);
  useAwakeScreen();
  useEffect(() => {
    document.documentElement.classList.add('with-room-strip');
    return () => document.documentElement.classList.remove('with-room-strip');
  }, []);
  // The link leads to the table that is being played. One that cannot be opened says so itself.
  useEffect(() => {
    if (screen === 'fight') client.changeRoom({ body: { fight } }).catch(() => {});
  }, [screen, fight]);
  const strip = (
    <aside
      className={`room-strip ${request ? 'asking' : isWell ? '' : 'failing'}`}
      aria-label={speaker.say(['La sala', 'The room'])}
      aria-live="polite"
      // At a table, Enter must go on accepting the suggestion.
      onMouseDownCapture={(event) => event.preventDefault()}
    >
      {request ? (
        <Request key={request.id} request={request} />
      ) : (
        <p>
          <b>{speaker.say(words)}</b>{' '}
          {!IS_SERVED && (
            <small>
              {speaker.say([
                'Deja abierta esta pestaña: la partida está en ella.',
                'Keep this tab open: the game runs in it.',
              ])}
            </small>
          )}
        </p>
      )}
      {(!request || others.length > 0) && (
        <Button look="quiet" onClick={onShow}>
          {request
            ? speaker.say(['{count} más', '{count} more'], { count: others.length })
            : speaker.say(['Ver el código', 'Show the code'])}
        </Button>
      )}
    </aside>
  );
  if (!request || !modal) return strip;
  // Only what is inside a modal dialog can be pressed, so the strip goes there, and is drawn where it was.
  return <div className="room-strip">{createPortal(strip, modal)}</div>;
}

/** Above every screen while the room is open. It is always as tall, so a request moves and covers nothing. */
export default function RoomStrip() {
  const speaker = useSpeaker();
  const [room] = useRoom();
  const [isShown, setShown] = useState(false);
  const revision = room?.campaignsRevision;
  // A player may have changed a campaign that is on screen.
  useEffect(() => {
    if (revision) announceWrite();
  }, [revision]);
  return (
    <>
      {room?.isOpen && <Strip room={room} onShow={() => setShown(true)} />}
      {isShown && (
        <Dialog wide title={speaker.say(['La sala', 'The room'])} onClose={() => setShown(false)}>
          <Invitation />
        </Dialog>
      )}
    </>
  );
}
