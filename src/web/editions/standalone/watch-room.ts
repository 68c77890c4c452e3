import type { RoomView } from '../../../host/room/types.js';
import { pageHost } from './hosting.js';

/** Tells `listener` how the room stands. It opens the host, which is what reopens a room after a reload. */
export function watchRoom(listener: (room: RoomView) => void): () => void {
  const watching = pageHost()
    .then(({ host }) => host())
    .then(({ room }) => room.watch(listener))
    // The screen that needed the host says why it cannot be had.
    .catch(() => {});
  return () => void watching.then((stop) => stop?.());
}
