import type { RoomView } from '../../host/index.js';
import type { Phrase } from '../../text/index.js';

/** Whether players can reach an open room, in a few words. */
export function statusOf({ isLocal, relays, links }: RoomView): { isWell: boolean; words: Phrase } {
  const some = (wanted: string) => relays.some(({ state }) => state === wanted);
  if (links.length === 0)
    return { isWell: false, words: ['La sala no tiene enlace', 'The room has no link'] };
  if (isLocal) return { isWell: true, words: ['Sala abierta en esta red', 'Room open on this network'] };
  if (some('up')) return { isWell: true, words: ['Sala abierta', 'Room open'] };
  if (some('connecting')) return { isWell: true, words: ['Abriendo la sala…', 'Opening the room…'] };
  return {
    isWell: false,
    words: ['Ningún repetidor responde. Reintentando…', 'No relay answers. Trying again…'],
  };
}
