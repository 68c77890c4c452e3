import type { Dialer } from '../../../host/session/channels/channel.js';

const HANDSHAKE_MS = 15_000;

export const socketAddress = (path: string): string =>
  new URL(path, location.href).href.replace(/^http/, 'ws');

/** To the server that this page came from. */
export const socketDialer = (token: string, fight: string): Dialer => ({
  pings: { ms: 8000, missed: 1, missedAtFirst: 8 },
  connect({ hear, closed }) {
    const path = `api/fights/${encodeURIComponent(fight)}/socket?token=${encodeURIComponent(token)}&explain`;
    const socket = new WebSocket(socketAddress(path));
    const handshake = setTimeout(closed, HANDSHAKE_MS);
    socket.onopen = () => clearTimeout(handshake);
    socket.onmessage = ({ data }) => hear(data);
    socket.onclose = ({ reason }) => closed(reason);
    return {
      send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
      close() {
        clearTimeout(handshake);
        socket.close();
      },
    };
  },
});
