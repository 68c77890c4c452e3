import { Globe, Wifi } from 'lucide-react';
import type { RoomChange, RoomView } from '../../host/index.js';
import { IS_SERVED } from '../data/client.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';

interface Props {
  readonly room: RoomView;
  onOpen(change: RoomChange): Promise<unknown>;
}

/** A closed room: what opening it means, and the button that does. */
export function Opening({ room: { site, relays, needsConsent, areRelaysFixed }, onOpen }: Props) {
  const speaker = useSpeaker();
  const canRelay = site !== undefined && relays.length > 0;
  const hosts = speaker.list(relays.map(({ address }) => new URL(address).hostname));
  return (
    <>
      <p>
        {speaker.say([
          'La sala da un solo enlace y un solo código para toda la mesa. Cada jugador lo abre y elige personaje, y tú le dejas entrar con un toque.',
          'The room gives one link and one code for the whole table. Each player opens it and picks a character, and you let them in with a tap.',
        ])}
      </p>
      {canRelay && needsConsent && (
        <p className="invite-notice">
          {speaker.say(
            [
              'La partida pasará por repetidores en internet: {hosts}. Son servicios gratuitos de terceros, sin ninguna garantía, y pueden fallar. Todo va cifrado: no ven nombres, fichas ni imágenes, pero sí vuestras direcciones IP, cuándo jugáis y cuánto se envía.',
              "The game will pass through relays on the internet: {hosts}. They are strangers' free services with no guarantee, and may fail. Everything is encrypted: they see no name, sheet or picture, but they do see everyone's IP address, when you play and how much is sent.",
            ],
            { hosts },
          )}
        </p>
      )}
      {canRelay && (
        <Button
          look="primary"
          icon={Globe}
          onClick={() => onOpen({ isLocal: false, consent: needsConsent || undefined })}
        >
          {speaker.say(['Abrir la sala', 'Open the room'])}
        </Button>
      )}
      {IS_SERVED && !areRelaysFixed && (
        <Button look={canRelay ? 'plain' : 'primary'} icon={Wifi} onClick={() => onOpen({ isLocal: true })}>
          {speaker.say(['Abrirla solo en esta red', 'Open it on this network only'])}
        </Button>
      )}
      {site !== undefined && relays.length === 0 && (
        <p className="invite-notice">
          {speaker.say([
            'Para entrar por internet hace falta un repetidor. Añade uno en «Conexión», aquí debajo.',
            'Joining over the internet needs a relay. Add one under "Connection", below.',
          ])}
        </p>
      )}
      {site === undefined && (
        <p className={IS_SERVED ? 'muted' : 'invite-notice'}>
          {speaker.say([
            'Para entrar por internet, los móviles tienen que cargar Asalto desde una web, y este Asalto no conoce ninguna. En «Conexión», aquí debajo, escribe la dirección de un sitio donde esté publicado, o la que muestra «asalto relay».',
            'To join over the internet, phones must load Asalto from a website, and this Asalto knows of none. Under "Connection", below, type the address of a site where it is published, or the one that "asalto relay" prints.',
          ])}
        </p>
      )}
    </>
  );
}
