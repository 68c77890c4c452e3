import type { RoomView } from '../../../host/room/types.js';
import { token } from '../../routing.js';
import { socketAddress } from './socket-dialer.js';

const PING_MS = 5000;
const RETRY_MS = 1500;

/** Tells `listener` how the room stands, at once and at each change, until what it returns is called. */
export function watchRoom(listener: (room: RoomView) => void): () => void {
  let hangUp: () => void;
  const connect = () => {
    const socket = new WebSocket(socketAddress(`api/room/socket?token=${encodeURIComponent(token.get())}`));
    let isSilent = false;
    const retry = () => {
      hangUp();
      const timer = setTimeout(connect, RETRY_MS);
      hangUp = () => clearTimeout(timer);
    };
    // A laptop that has slept can hold a dead socket that looks open.
    const pings = setInterval(() => {
      if (isSilent) return retry();
      isSilent = true;
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type: 'ping' }));
    }, PING_MS);
    socket.onmessage = ({ data }) => {
      isSilent = false;
      const { room } = JSON.parse(data);
      if (room) listener(room);
    };
    socket.onclose = retry;
    hangUp = () => {
      clearInterval(pings);
      socket.onclose = socket.onmessage = null;
      socket.close();
    };
  };
  connect();
  return () => hangUp();
}
