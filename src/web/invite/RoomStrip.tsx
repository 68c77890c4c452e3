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
import { Proposal, Request } from './Request.js';
import { statusOf } from './room-status.js';
import { useRoom } from './useRoom.js';

const Invitation = lazy(async () => ({ default: (await import('./Invitation.js')).Invitation }));

const Requests = lazy(() => import('./Requests.js'));

type Panel = 'room' | 'requests';

function Strip({ room, onShow }: { room: RoomView; onShow(panel: Panel): void }) {
  const speaker = useSpeaker();
  const [screen, fight] = useObservable(route);
  const {
    isOpen,
    requests: [request],
    proposals: [proposal],
  } = room;
  const asking = room.requests.length + room.proposals.length;
  const { isWell, words } = statusOf(room);
  const modal = useObservable(openModals).at(-1);
  useAwakeScreen();
  useEffect(() => {
    document.documentElement.classList.add('with-room-strip');
    return () => document.documentElement.classList.remove('with-room-strip');
  }, []);
  // The link leads to the table that is being played. One that cannot be opened says so itself.
  useEffect(() => {
    if (isOpen && screen === 'fight') client.changeRoom({ body: { fight } }).catch(() => {});
  }, [isOpen, screen, fight]);
  const seeSheet = (
    <Button look="quiet" onClick={() => onShow('requests')}>
      {speaker.say(['Ver', 'See'])}
    </Button>
  );
  const strip = (
    <aside
      className={`room-strip ${asking > 0 ? 'asking' : isWell ? '' : 'failing'}`}
      aria-label={speaker.say(['La sala', 'The room'])}
      aria-live="polite"
      // At a table, Enter must go on accepting the suggestion.
      onMouseDownCapture={(event) => event.preventDefault()}
    >
      {request ? (
        <Request key={request.id} request={request}>
          {request.hero && asking === 1 && seeSheet}
        </Request>
      ) : proposal ? (
        <Proposal key={proposal.id} proposal={proposal}>
          {asking === 1 && seeSheet}
        </Proposal>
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
      {asking !== 1 && (
        <Button look="quiet" onClick={() => onShow(isOpen ? 'room' : 'requests')}>
          {asking > 0
            ? speaker.say(['{count} más', '{count} more'], { count: asking - 1 })
            : speaker.say(['Ver el código', 'Show the code'])}
        </Button>
      )}
    </aside>
  );
  if (asking === 0 || !modal) return strip;
  // Only what is inside a modal dialog can be pressed, so the strip goes there, and is drawn where it was.
  return <div className="room-strip">{createPortal(strip, modal)}</div>;
}

/** Above every screen while the room is open, or a proposal waits. It is always as tall, so a request moves and covers nothing. */
export default function RoomStrip() {
  const speaker = useSpeaker();
  const [room] = useRoom();
  const [shown, setShown] = useState<Panel>();
  const isAsked = room && room.requests.length + room.proposals.length > 0;
  if (shown === 'requests' && !isAsked) setShown(undefined);
  const revision = room?.campaignsRevision;
  // A player may have changed a campaign that is on screen.
  useEffect(() => {
    if (revision) announceWrite();
  }, [revision]);
  return (
    <>
      {room && (room.isOpen || isAsked) && <Strip room={room} onShow={setShown} />}
      {shown && (
        <Dialog
          wide={shown === 'room'}
          title={speaker.say(['La sala', 'The room'])}
          onClose={() => setShown(undefined)}
        >
          {shown === 'room' ? <Invitation /> : room && <Requests room={room} />}
        </Dialog>
      )}
    </>
  );
}
