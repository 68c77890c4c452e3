import type { Host, Viewer } from '../../host.js';
import { Refusal } from '../../views/refusal.js';
import { type Channel, type Dialer, turnAway } from './channel.js';

/** To a host in the same program. Texts are all that passes, so a screen and the host share no object. */
export const inPageDialer = (host: () => Promise<Host>, viewer: Viewer, fight: string): Dialer => ({
  isMaster: viewer === 'master',
  connect({ hear, closed }) {
    const channel: Channel = {
      send: hear,
      probe: () => void opening.then((session) => session?.noteAlive()),
      close: closed,
    };
    const opening = host().then(
      ({ sessions }) => sessions.open(channel, viewer, sessions.admit(viewer, fight)),
      (error) => void turnAway(channel, Refusal.of(error, viewer, console.error)),
    );
    return {
      send: (text) => void opening.then((session) => session?.hear(text)),
      close: () => void opening.then((session) => session?.end()),
    };
  },
});
