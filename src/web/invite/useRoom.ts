import { useEffect, useState } from 'react';
import { watchRoom } from '#edition/watch-room.js';
import type { RoomView } from '../../host/index.js';
import { IS_SERVED } from '../data/client.js';
import { roomSeen } from './room-seen.js';

/** The room as it now stands. What an operation answers can be given to the second, to show without waiting. */
export function useRoom() {
  const [room, setRoom] = useState<RoomView>();
  useEffect(() => watchRoom(setRoom), []);
  useEffect(() => {
    if (room) roomSeen.set(room.isOpen || (IS_SERVED && room.hasPlayers) ? 'open' : 'closed');
  }, [room]);
  return [room, setRoom] as const;
}
