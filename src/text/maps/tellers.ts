import type { MapEvent } from '../../engine/core/events.js';
import type { Tellers } from '../game-text.js';
import { capitalised, type Phrase } from '../language.js';
import type { Speaker } from '../speaker.js';
import { nameDoor } from './doors.js';

type DoorEvent = Extract<MapEvent, { type: 'door' }>;

function doorPhrase({ by, open, locked }: DoorEvent): Phrase {
  if (by !== undefined)
    return open
      ? ['{by} abre {which}.', '{by} opens {which}.']
      : ['{by} cierra {which}.', '{by} shuts {which}.'];
  if (open) return ['{which} está abierta.', '{which} is open.'];
  return locked
    ? ['{which} está cerrada con llave.', '{which} is locked.']
    : ['{which} está cerrada, sin llave.', '{which} is shut, and not locked.'];
}

function tellDoor(speaker: Speaker, event: DoorEvent): string {
  const { by, door } = event;
  const which = nameDoor(speaker, door);
  return speaker.sayUnchecked(doorPhrase(event), {
    by,
    which: by === undefined ? capitalised(which) : which,
  });
}

export const MAP_TELLERS: Tellers<MapEvent> = {
  door: (speaker, event) => ({
    text: tellDoor(speaker, event),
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
