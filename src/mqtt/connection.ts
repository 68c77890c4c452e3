/** One MQTT connection. It asks only for what every broker has: version 3.1.1, a clean session and QoS 0. */
import { bytesToHex, concatBytes, randomBytes } from '@noble/hashes/utils.js';
import type { connect, IClientOptions } from 'mqtt';

const PING_MS = 30_000;
/** How long a relay has to answer; and how long when somebody is waiting to know. */
const PATIENCE_MS = 15_000;
const HURRY_MS = 5000;
/** Past this, a slow relay misses messages, which the others may still carry. */
const MOST_WAITING_BYTES = 8 * 1024 * 1024;
/** MQTT lets a relay announce a packet of 256 MB, which the library would gather. */
const MOST_UNREAD_BYTES = 8 * 1024 * 1024;

const OPTIONS: IClientOptions = {
  reconnectPeriod: 0,
  resubscribe: false,
  queueQoSZero: false,
  // A hidden tab's timers may run only once a minute, and its pings must still come within this many seconds.
  keepalive: 150,
  // We ping for ourselves: the library's timer is a worker made from a blob, which the page's security policy forbids.
  timerVariant: { set: () => 0, clear() {} },
  // It would make 65,536 buffers before the first packet.
  writeCache: false,
  browserBufferTimeout: 20,
};

export type Ending = 'down' | 'refused';

interface ConnectionListener {
  /** Every subscription has been granted. */
  ready(): void;
  hear(topic: string, bytes: Uint8Array): void;
  /** Told once, and not after `close`. */
  ended(why: Ending): void;
}

export type Connection = ReturnType<typeof dial>;

export function dial(
  open: typeof connect,
  address: string,
  topics: readonly string[],
  listener: ConnectionListener,
) {
  const url = new URL(address);
  const client = open({
    ...OPTIONS,
    // Random, since a broker throws out whoever had the same id. Every broker takes up to 23 letters and digits.
    clientId: bytesToHex(randomBytes(11)),
    protocol: url.protocol === 'wss:' ? 'wss' : 'ws',
    hostname: url.hostname,
    transformWsUrl: () => url.origin + url.pathname + url.search,
    username: decodeURIComponent(url.username) || undefined,
    password: decodeURIComponent(url.password) || undefined,
    wsOptions: { maxPayload: MOST_UNREAD_BYTES, perMessageDeflate: false },
  });
  const { stream } = client;
  // In Node each piece of a packet would leave in a frame of its own: five calls to the system in place of one.
  stream._writev ??= (pieces: { chunk: Uint8Array }[], done: (error?: Error | null) => void) =>
    stream._write(concatBytes(...pieces.map(({ chunk }) => chunk)), 'binary', done);
  let isOver = false;
  let deadline: ReturnType<typeof setTimeout> | undefined = setTimeout(end, PATIENCE_MS);
  const pinging = setInterval(() => ping(PATIENCE_MS), PING_MS);
  let sending: Promise<unknown> = Promise.resolve();
  let waitingBytes = 0;
  let unreadBytes = 0;

  function end(why: Ending = 'down'): void {
    clearDeadline();
    clearInterval(pinging);
    if (!client.disconnecting) client.end(true);
    stream.destroy();
    if (isOver) return;
    isOver = true;
    listener.ended(why);
  }

  function clearDeadline(): void {
    clearTimeout(deadline);
    deadline = undefined;
  }

  /** Any packet will do for an answer. */
  function ping(withinMs: number): void {
    if (deadline) return;
    deadline = setTimeout(end, withinMs);
    client.sendPing();
  }

  /** A broker's answer has a number for a code, and a failure of the network a name or nothing. */
  const fail = (error: Error) => end('code' in error && typeof error.code === 'number' ? 'refused' : 'down');

  /** One topic to a packet: some brokers take only a few. */
  const subscribe = (topic: string) =>
    new Promise<void>((granted) =>
      client.subscribe(topic, (error, _, answer) => (error ? end(answer ? 'refused' : 'down') : granted())),
    );

  client.once('connect', async () => {
    await Promise.all(topics.map(subscribe));
    if (isOver) return;
    clearDeadline();
    client.on('packetreceive', () => isOver || clearDeadline());
    listener.ready();
  });
  client.on('message', (topic, { buffer, byteOffset, length }) => {
    if (!isOver) listener.hear(topic, new Uint8Array(buffer, byteOffset, length));
  });
  stream.on('data', ({ length }: Uint8Array) => {
    unreadBytes += length;
    if (unreadBytes > MOST_UNREAD_BYTES) end();
  });
  client.on('packetreceive', (packet) => {
    unreadBytes = 0;
    // We asked for QoS 0. The library would keep each message of QoS 2 until the relay chose to release it.
    if (packet.cmd === 'publish' && packet.qos > 0) end();
  });
  client.on('error', fail).on('close', end);

  return {
    /** One at a time: a browser would join all that it is given at once into a frame too large for a relay. */
    publish(topic: string, bytes: Uint8Array): void {
      if (waitingBytes > MOST_WAITING_BYTES) return;
      waitingBytes += bytes.length;
      sending = sending
        // @ts-expect-error It asks for Node's Buffer, and writes any bytes.
        .then(() => client.publishAsync(topic, bytes))
        .then(() => (waitingBytes -= bytes.length), fail);
    },
    /** After a sleep or a change of network, a socket can be dead and still look open. */
    probe: () => ping(HURRY_MS),
    close(): void {
      isOver = true;
      if (!client.connected) return end();
      clearDeadline();
      deadline = setTimeout(end, HURRY_MS);
      void sending.then(() => client.end());
    },
  };
}
