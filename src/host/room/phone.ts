/** What a player's device does with a link. It brings the cryptography with it, so a page imports it lazily. */

import { newId } from '../ids.js';
import type { Connection } from '../session/channels/channel.js';
import type { OpenCarrier } from './carrier.js';
import { roomOf, type SeatLink, type TableLink } from './links.js';
import type { Asking, LobbyNews } from './lobby.js';
import { SealedDialer } from './sealed/dialer.js';
import { newPrivateKey, seatIdentity, visitorIdentity } from './sealed/keys.js';
import type { Choice, Reach, Standing } from './types.js';

const RETRY_MS = 1000;

interface SeatListener {
  reach(reach: Reach): void;
  /** The game master has changed the relays. The dialer has followed, and this is the link to keep. */
  moved(link: SeatLink): void;
}

export const dialSeat = (link: SeatLink, openCarrier: OpenCarrier, listener: SeatListener): SealedDialer =>
  new SealedDialer({
    ...link,
    identity: seatIdentity(link.token),
    openCarrier,
    reach: (reach) => listener.reach(reach),
    moved: (relays) => listener.moved({ ...link, relays }),
  });

/** Outlasts a reload. It is emptied once the device has its seat. */
interface Memory {
  get(): string;
  set(text: string): void;
}

interface JoinListener {
  reach(reach: Reach): void;
  standing(standing: Standing): void;
}

export function joinTable(link: TableLink, openCarrier: OpenCarrier, memory: Memory, listener: JoinListener) {
  const recall = (): { key: string; asking: Asking } | null => JSON.parse(memory.get() || 'null');
  const kept = recall() ?? { key: newPrivateKey(), asking: { id: newId() } };
  const room = roomOf(link.key);
  let { relays } = link;
  let connection: Connection;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const dialer = new SealedDialer({
    identity: visitorIdentity(link.key, kept.key),
    room,
    relays,
    openCarrier,
    reach: (reach) => listener.reach(reach),
    moved(now) {
      relays = now;
    },
  });

  function keep(asking: Asking): void {
    kept.asking = asking;
    memory.set(JSON.stringify(kept));
  }

  function ask(choice?: Choice): void {
    keep({ id: newId(), choice });
    connection.send(JSON.stringify(kept.asking));
  }

  function close(): void {
    clearTimeout(retry);
    dialer.close();
  }

  function hear(news: LobbyNews): void {
    if (news.step === 'seated' || news.step === 'link-replaced') {
      close();
      listener.standing(
        news.step === 'seated'
          ? { step: news.step, link: { role: news.role, token: news.token, room, relays } }
          : news,
      );
      return memory.set('');
    }
    const { answers, ...standing } = news;
    if (answers !== kept.asking.id) return;
    // A request that came to nothing is not made again on the next connection.
    if (news.step === 'choosing' && kept.asking.choice) keep({ id: answers });
    listener.standing(standing);
  }

  function connect(): void {
    // Another tab may have asked since, and to repeat this one's older wish would undo that.
    const latest = recall();
    if (latest?.key === kept.key) kept.asking = latest.asking;
    connection = dialer.connect({
      hear: (text) => hear(JSON.parse(text)),
      closed(reason) {
        retry = setTimeout(connect, reason === 'too-fast' ? dialer.slowestRetryMs : RETRY_MS);
      },
    });
    connection.send(JSON.stringify(kept.asking));
  }

  connect();
  return { ask: (choice: Choice) => ask(choice), withdraw: () => ask(), wake: () => dialer.wake(), close };
}
