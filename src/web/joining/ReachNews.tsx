import type { Reach } from '../../host/index.js';
import type { Phrase } from '../../text/index.js';
import { loadNewest } from '../data/newest.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';

const LOOKING: Phrase = ['Buscando la mesa…', 'Looking for the table…'];

/** What a device that has no table tells its player: what is missing, and what to do. */
export const REACH_NEWS: Record<Reach, Phrase> = {
  connecting: LOOKING,
  connected: LOOKING,
  'no-relay': [
    'Sin conexión con el repetidor. Comprueba tu internet. Reintentando…',
    'No connection to the relay. Check your internet. Trying again…',
  ],
  'no-master': [
    'El máster no responde. Debe tener abiertos Asalto y la sala. Reintentando…',
    'The game master does not answer. They must have Asalto and the room open. Trying again…',
  ],
  'room-closed': [
    'El máster ha cerrado la sala. Cuando la abra, volverás a entrar.',
    'The game master has closed the room. When they open it, you will be back in.',
  ],
  'update-page': [
    'Esta página es más antigua que el Asalto del máster. Si sigue igual al cargarla de nuevo, hay que actualizar el sitio que la sirve.',
    "This page is older than the game master's Asalto. If loading it again does not help, the site that serves it must be updated.",
  ],
  'update-master': [
    'El Asalto del máster es más antiguo que esta página. Pídele que lo actualice.',
    "The game master's Asalto is older than this page. Ask them to update it.",
  ],
};

export const isLost = (reach: Reach): boolean => reach !== 'connecting' && reach !== 'connected';

export const CUT_SHORT: Phrase = [
  'A este enlace le falta un trozo. Cópialo entero, o escanea el código del máster.',
  "A part of this link is missing. Copy it whole, or scan the game master's code.",
];

export function ReachNews({ reach }: { reach: Reach }) {
  const speaker = useSpeaker();
  return (
    <>
      <p role="status">{speaker.say(REACH_NEWS[reach])}</p>
      {reach === 'update-page' && (
        <Button look="primary" onClick={loadNewest}>
          {speaker.say(['Cargar la última versión', 'Load the latest version'])}
        </Button>
      )}
    </>
  );
}
