import { useState } from 'react';
import type { RoomView } from '../../host/index.js';
import { IS_SERVED } from '../data/client.js';
import { useSpeaker } from '../speaker.js';
import { CopyLink } from './CopyLink.js';
import { QrCode } from './QrCode.js';
import { statusOf } from './room-status.js';

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** An open room's one link, or what it lacks to have one. */
export function TableCode({ room }: { room: RoomView }) {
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
      {THIS_MACHINE.test(new URL(link).hostname) && (
        <p className="invite-notice">
          {speaker.say([
            'Este enlace solo funciona en este ordenador. En «Conexión», escribe una dirección de la página a la que lleguen los móviles.',
            'This link works only on this computer. Under "Connection", type an address of the page that phones can reach.',
          ])}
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
