/** How the players' window reaches the game master's. It opens no data, and either can be reloaded at any time. */

import { type Bus, busDialer } from '../../../host/session/channels/bus.js';
import type { Dialer } from '../../../host/session/channels/channel.js';
import { problem } from '../../../schema/problem.js';

/** By both ways, since a BroadcastChannel does not join two files in WebKit, and a window may have lost its opener. */
export const windowBus: Bus = (listener) => {
  // Files have no origin to name.
  const targetOrigin = location.protocol === 'file:' ? '*' : location.origin;
  const broadcast = new BroadcastChannel('asalto-screens');
  broadcast.onmessage = ({ data }) => listener(data, (reply) => broadcast.postMessage(reply));
  const hear = ({ data, origin, source }: MessageEvent) => {
    if (data?.connection && (targetOrigin === '*' || origin === targetOrigin))
      listener(data, (reply) => source?.postMessage(reply, { targetOrigin }));
  };
  addEventListener('message', hear);
  return {
    post(envelope) {
      broadcast.postMessage(envelope);
      window.opener?.postMessage(envelope, targetOrigin);
    },
    leave() {
      broadcast.close();
      removeEventListener('message', hear);
    },
  };
};

export const windowDialer = (token: string): Dialer => ({
  ...busDialer(windowBus, token),
  pings: { ms: 1000, missed: 3, missedAtFirst: 3 },
  unanswered: problem('no-master-window'),
});
