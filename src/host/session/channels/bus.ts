/**
 * Connections between windows. An envelope may come twice, by two ways, and is lost only while a window reloads. So
 * each end numbers its own, ignores a repeat and closes at a gap, with none of a sealed stream's resending or timers.
 */

import { newId } from '../../ids.js';
import type { Dialer } from './channel.js';

type Content =
  | { readonly kind: 'open'; readonly token: string }
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'probe' }
  | { readonly kind: 'close'; readonly reason?: string };

interface Address {
  readonly connection: string;
  readonly to: 'host' | 'device';
}

export type Envelope = Address & Content & { readonly serial: number };
export type SendEnvelope = (envelope: Envelope) => void;
export type BusListener = (envelope: Envelope, reply: SendEnvelope) => void;

/** Joins it, to hear all that others post. */
export type Bus = (listener: BusListener) => { readonly post: SendEnvelope; leave(): void };

/** One end of one connection. `take` gets the other end's contents in order, once each. */
export function busEnd(address: Address, post: SendEnvelope, take: (content: Content) => void) {
  let sent = 0;
  let taken = 0;
  return {
    send: (content: Content) => post({ ...address, ...content, serial: sent++ }),
    receive(envelope: Envelope) {
      if (envelope.connection !== address.connection || envelope.to === address.to) return;
      if (envelope.kind === 'close') take(envelope);
      else if (envelope.serial >= taken) take(envelope.serial === taken++ ? envelope : { kind: 'close' });
    },
  };
}

/** For the seat with that token. The host's end is `bus-host.ts`. */
export const busDialer = (bus: Bus, token: string): Dialer => ({
  connect({ hear, closed }) {
    const { post, leave } = bus((envelope) => end.receive(envelope));
    const end = busEnd({ connection: newId(), to: 'host' }, post, (content) => {
      if (content.kind === 'text') hear(content.text);
      if (content.kind === 'probe') end.send({ kind: 'probe' });
      if (content.kind === 'close') closed(content.reason);
    });
    end.send({ kind: 'open', token });
    return {
      send: (text) => end.send({ kind: 'text', text }),
      close() {
        end.send({ kind: 'close' });
        leave();
      },
    };
  },
});
