import './invite.css';
import { DoorClosed, RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { NetworkSwitch, openNetwork } from '#edition/Network.js';
import type { RoomChange, RoomView, Venue } from '../../host/index.js';
import { client, IS_SERVED } from '../data/client.js';
import { useRefusal } from '../data/useRefusal.js';
import { useSpeaker } from '../preferences.js';
import { Button } from '../ui/Button.js';
import { Problems } from '../ui/Problems.js';
import { Connection } from './Connection.js';
import { CopyLink } from './CopyLink.js';
import { Opening } from './Opening.js';
import { QrCode } from './QrCode.js';
import { Request } from './Request.js';
import { statusOf } from './room-status.js';
import { useRoom } from './useRoom.js';

function TableLink({ room }: { room: RoomView }) {
  const speaker = useSpeaker();
  const [picked, setPicked] = useState(0);
  const link = room.links[picked] ?? room.links[0];
  const { isWell, words } = statusOf(room);
  if (link === undefined)
    return (
      <p className="invite-notice">
        {speaker.say(
          room.isLocal && IS_SERVED
            ? [
                'Los móviles no pueden llegar a este ordenador. Déjalos entrar, y comprueba que está en su misma wifi.',
                'Phones cannot reach this computer. Let them in, and check that it is on their Wi-Fi.',
              ]
            : [
                'Para tener enlace hacen falta la dirección de la página y un repetidor. Escríbelos en «Conexión».',
                'A link needs the address of the page and a relay. Type them under "Connection".',
              ],
        )}
      </p>
    );
  return (
    <div className="invitation">
      {!isWell && (
        <p className="problems" role="alert">
          {speaker.say(words)}
        </p>
      )}
      <QrCode text={link} label={speaker.say(['Código QR de la mesa', "The table's QR code"])} />
      <CopyLink link={link} name={speaker.say(['la mesa', 'the table'])} isShown />
      {room.links.length > 1 && (
        <label>
          <small>
            {speaker.say([
              'Si un móvil no entra, prueba otra dirección',
              'If a phone cannot get in, try another address',
            ])}
          </small>
          <select value={room.links.indexOf(link)} onChange={({ target }) => setPicked(target.selectedIndex)}>
            {room.links.map((each, index) => (
              <option key={each} value={index}>
                {new URL(each).host}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}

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
  const isOpen = room?.isOpen;
  useEffect(() => {
    if (isOpen && (fight || campaign)) attempt(() => client.changeRoom({ body: { fight, campaign } }));
  }, [isOpen, fight, campaign, attempt]);
  if (!room) return null;

  const change = (body: RoomChange) => client.changeRoom({ body }).then(setRoom);
  const open = (how: RoomChange) =>
    attempt(async () => {
      if (how.isLocal) await openNetwork();
      await change({ ...how, open: true, fight, campaign });
    });
  const network = <NetworkSwitch onSwitch={() => client.readRoom().then(setRoom)} />;
  const isLocal = isOpen && room.isLocal;
  return (
    <div className="invite">
      <div className="stack">
        {isOpen ? <TableLink room={room} /> : <Opening room={room} onOpen={open} />}
        <Problems problems={problems} />
        {isLocal && network}
        {isOpen && (
          <div className="row">
            <Button
              look="quiet"
              icon={RefreshCw}
              onClick={() => attempt(() => client.replaceTableLink().then(setRoom))}
            >
              {speaker.say(['Cambiar el enlace', 'Replace the link'])}
            </Button>
            <Button look="quiet" icon={DoorClosed} onClick={() => attempt(() => change({ open: false }))}>
              {speaker.say(['Cerrar la sala', 'Close the room'])}
            </Button>
          </div>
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
        <ul className="stack requests" aria-live="polite">
          {room.requests.map((request) => (
            <li key={request.id} className="card">
              <Request request={request} />
            </li>
          ))}
          {isOpen && room.requests.length === 0 && (
            <li className="card muted">
              {speaker.say([
                'Quien abra el enlace pedirá entrar aquí. Si cierras este panel, lo verás arriba.',
                'Whoever opens the link will ask to join here. With this panel closed, it shows at the top.',
              ])}
            </li>
          )}
        </ul>
        {children}
      </div>
    </div>
  );
}
