import type { OpenCarrier, RelayState } from '../../../host/room/carrier.js';
import { socketAddress } from './socket-dialer.js';

const RETRY_MS = 2000;

/** To the server that this page came from, which has one room and so needs no topics. */
export const socketCarrier: OpenCarrier = (_, listener) => {
  const address = socketAddress('api/room/door');
  let relays: readonly RelayState[] = [{ address, state: 'connecting' }];
  let socket: WebSocket;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function become(state: RelayState['state']): void {
    relays = [{ address, state }];
    listener.changed(state === 'up');
  }

  function connect(): void {
    socket = new WebSocket(address);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => become('up');
    socket.onmessage = ({ data }) => listener.hear('', new Uint8Array(data));
    socket.onclose = () => {
      retry = setTimeout(connect, RETRY_MS);
      become('down');
    };
  }

  function close(): void {
    clearTimeout(retry);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  connect();
  return {
    get relays() {
      return relays;
    },
    publish: (_, bytes) => socket.readyState === WebSocket.OPEN && socket.send(bytes.slice()),
    // After a sleep a socket can be dead and look open. The host answers by the old one, so connections must start anew.
    wake() {
      close();
      retry = setTimeout(() => {
        connect();
        become('connecting');
      });
    },
    close,
  };
};
