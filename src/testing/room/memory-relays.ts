/** Relays in memory, which record all that they carry and can misbehave. The same seed gives the same mischief. */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { MOST_CARRIED_BYTES, TOPIC } from '../../host/room/carrier.js';

/**
 * `mischief` may be changed at any time: `drop` and `repeat` are shares from 0 to 1, `delayMs` is the longest delay
 * (which reorders), and `lose(message)` drops those that it picks.
 */
export function memoryRelays({ seed = 1, ...given } = {}) {
  const random = xoroshiro128plus(seed);
  const mischief = { drop: 0, repeat: 0, delayMs: 0, lose: () => false, ...given };
  const happens = (share) => uniformInt(random, 0, 999) < share * 1000;
  const ends = new Set();
  const stopped = new Set();
  const seen = [];

  function deliver(end, { relay, topic, bytes }, delayMs) {
    const arrive = () => {
      if (ends.has(end) && end.isUp(relay) && end.topics.has(topic)) end.listener.hear(topic, bytes.slice());
    };
    if (delayMs) setTimeout(arrive, delayMs);
    else queueMicrotask(arrive);
  }

  function carry(message) {
    seen.push(message);
    if (mischief.lose(message)) return;
    for (const end of ends) {
      if (!end.topics.has(message.topic) || happens(mischief.drop)) continue;
      for (let copies = happens(mischief.repeat) ? 2 : 1; copies > 0; copies--)
        deliver(end, message, uniformInt(random, 0, mischief.delayMs));
    }
  }

  function refresh(end) {
    for (const [index, { address, state }] of end.relays.entries()) {
      const now = stopped.has(address) ? 'down' : 'up';
      if (now === state || !ends.has(end)) continue;
      end.relays = end.relays.with(index, { address, state: now });
      end.listener.changed(now === 'up');
    }
  }

  function openCarrier(addresses, listener) {
    const end = {
      listener,
      topics: new Set(listener.topics),
      relays: addresses.map((address) => ({ address, state: 'connecting' })),
      isUp: (relay) => end.relays.some(({ address, state }) => address === relay && state === 'up'),
      publish(topic, bytes) {
        if (!TOPIC.test(topic) || bytes.length > MOST_CARRIED_BYTES)
          throw new Error(`No relay takes ${bytes.length} bytes on ${topic}`);
        if (!ends.has(end)) return;
        for (const relay of addresses.filter(end.isUp)) carry({ relay, topic, bytes: bytes.slice() });
      },
      wake() {},
      close: () => void ends.delete(end),
    };
    ends.add(end);
    queueMicrotask(() => refresh(end));
    return end;
  }

  return {
    openCarrier,
    mischief,
    /** Every `{ relay, topic, bytes }` that was published, even if it was then dropped. */
    seen,
    /** The carriers that are open. */
    ends,
    /** Hands bytes to a topic's subscribers, as a relay that forges or replays would. */
    inject(topic, bytes) {
      for (const end of ends) {
        const relay = end.relays.find(({ state }) => state === 'up')?.address;
        deliver(end, { relay, topic, bytes }, 0);
      }
    },
    stop(address) {
      stopped.add(address);
      for (const end of ends) refresh(end);
    },
    start(address) {
      stopped.delete(address);
      for (const end of ends) refresh(end);
    },
  };
}
