import type { Door } from '../../space/map.js';
import type { Speaker } from '../speaker.js';

/** "door 3" for one that nobody has named, and 'the door "hatch"' for any other. */
export function nameDoor(speaker: Speaker, id: string): string {
  const [, number] = /^door-(\d+)$/.exec(id) ?? [];
  return number
    ? speaker.say(['la puerta {number}', 'door {number}'], { number })
    : speaker.say(['la puerta «{id}»', 'the door "{id}"'], { id });
}

export function describeDoorState(speaker: Speaker, { open, locked }: Door): string {
  if (open) return speaker.say(['abierta', 'open']);
  return speaker.say(locked ? ['cerrada con llave', 'locked'] : ['cerrada', 'shut']);
}

/** What an order does to a door. One that does not say turns it the other way. */
export function describeDoorWork(speaker: Speaker, id: string, open: boolean | undefined): string {
  const which = nameDoor(speaker, id);
  if (open === undefined) return speaker.say(['Abrir o cerrar {which}', 'Open or shut {which}'], { which });
  return speaker.say(open ? ['Abrir {which}', 'Open {which}'] : ['Cerrar {which}', 'Shut {which}'], {
    which,
  });
}
