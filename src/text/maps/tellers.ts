import type { MapEvent } from '../../engine/core/events.js';
import type { Tellers } from '../game-text.js';
import type { Phrase } from '../language.js';

type DoorEvent = Extract<MapEvent, { type: 'door' }>;

function doorPhrase({ by, open, locked }: DoorEvent): Phrase {
  if (by !== undefined)
    return open
      ? ['{by} abre la puerta «{door}».', '{by} opens the door "{door}".']
      : ['{by} cierra la puerta «{door}».', '{by} shuts the door "{door}".'];
  if (open) return ['La puerta «{door}» está abierta.', 'The door "{door}" is open.'];
  return locked
    ? ['La puerta «{door}» está cerrada con llave.', 'The door "{door}" is locked.']
    : ['La puerta «{door}» está cerrada, sin llave.', 'The door "{door}" is shut, and not locked.'];
}

export const MAP_TELLERS: Tellers<MapEvent> = {
  door: (speaker, event) => ({
    text: speaker.sayUnchecked(doorPhrase(event), { by: event.by, door: event.door }),
    tone: 'plain',
    rule: 'B4',
  }),
  'map-redrawn': (speaker) => ({
    text: speaker.say(['El mapa ha cambiado.', 'The map has changed.']),
    tone: 'plain',
    rule: 'B4',
  }),
  alerted: (speaker, event) => ({
    text: speaker.say(
      ['{by} ve a un enemigo y deja de esperar.', '{by} sees an enemy and stops waiting.'],
      event,
    ),
    tone: 'quiet',
    rule: 'B7',
  }),
};
