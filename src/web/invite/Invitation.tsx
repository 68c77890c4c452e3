import './invite.css';
import { DoorClosed, RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { NetworkSwitch, openNetwork } from '#edition/Network.js';
import type { RoomChange, Venue } from '../../host/index.js';
import { Trust } from '../characters/Trust.js';
import { client } from '../data/client.js';
import { useRefusal } from '../data/useRefusal.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { Problems } from '../ui/Problems.js';
import { Connection } from './Connection.js';
import { Opening } from './Opening.js';
import Requests from './Requests.js';
import { TableCode } from './TableCode.js';
import { useRoom } from './useRoom.js';

interface Props {
  /** Where the link is to lead. Without it, it goes on leading where it did. */
  readonly venue?: Venue;
  /** The seats there, and whatever else goes beside the code. */
  readonly children?: ReactNode;
}

/** The game master's side of the room: its one link, who asks to join, and how it connects. */
export function Invitation({ venue: { fight, campaign } = {}, children }: Props) {
  const speaker = useSpeaker();
  const [room, setRoom] = useRoom();
  const { problems, attempt } = useRefusal();
  const [isReplaced, setReplaced] = useState(false);
  const isOpen = room?.isOpen;
  // At a table, the strip says which fight it is.
  useEffect(() => {
    if (isOpen && !fight && campaign) attempt(() => client.changeRoom({ body: { campaign } }));
  }, [isOpen, fight, campaign, attempt]);
  if (!room) return null;

  const change = (body: RoomChange) => client.changeRoom({ body }).then(setRoom);
  const open = (how: RoomChange) =>
    attempt(async () => {
      if (how.isLocal) await openNetwork();
      await change({ ...how, open: true, fight, campaign });
    });
  const replace = () =>
    attempt(async () => {
      setRoom(await client.replaceTableLink());
      setReplaced(true);
    });
  const network = <NetworkSwitch onSwitch={() => client.readRoom().then(setRoom)} />;
  const isLocal = isOpen && room.isLocal;
  return (
    <div className="invite">
      <div className="stack">
        {isOpen ? <TableCode room={room} /> : <Opening room={room} onOpen={open} />}
        <Problems problems={problems} />
        {isLocal && network}
        {isOpen && (
          <div className="row">
            <Button look="quiet" icon={RefreshCw} onClick={replace}>
              {speaker.say(['Cambiar el enlace', 'Replace the link'])}
            </Button>
            <Button look="quiet" icon={DoorClosed} onClick={() => attempt(() => change({ open: false }))}>
              {speaker.say(['Cerrar la sala', 'Close the room'])}
            </Button>
          </div>
        )}
        {isOpen && isReplaced && (
          <small role="status">
            {speaker.say([
              'El enlace anterior ya no vale. Quien tenía asiento lo conserva.',
              'The old link no longer works. Those who had seats keep them.',
            ])}
          </small>
        )}
        <details>
          <summary>{speaker.say(['Conexión', 'Connection'])}</summary>
          <div className="stack">
            <Connection room={room} change={change} />
            {!isLocal && network}
          </div>
        </details>
      </div>
      <div className="stack">
        <Requests room={room}>
          {isOpen && (
            <li className="card muted">
              {speaker.say([
                'Quien abra el enlace pedirá entrar aquí. Si cierras este panel, lo verás arriba.',
                'Whoever opens the link will ask to join here. With this panel closed, it shows at the top.',
              ])}
            </li>
          )}
        </Requests>
        {children}
        {room.trusted.map((at) => (
          <Trust key={`${at.home} ${at.character}`} {...at} name={at.character} trusted />
        ))}
      </div>
    </div>
  );
}
