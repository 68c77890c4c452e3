import { once } from 'node:events';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { WebSocket, WebSocketServer } from 'ws';

const PUBLISH = 3;

/** Cuts a stream into MQTT's packets. */
function packets(use) {
  let held = Buffer.alloc(0);
  return (chunk) => {
    held = Buffer.concat([held, chunk]);
    for (;;) {
      const start = held.findIndex((byte, at) => at > 0 && byte < 0x80) + 1;
      const end = start + held.subarray(1, start).reduceRight((sum, byte) => sum * 128 + (byte & 0x7f), 0);
      if (start === 0 || end > held.length) return;
      use(held.subarray(0, end), held.subarray(start, end));
      held = held.subarray(end);
    }
  };
}

/**
 * Stands in front of a relay, and mistreats the messages that it delivers: `drop` and `repeat` are shares from 0 to 1,
 * and `delayMs` is the longest delay. `seen` has each `{ topic, bytes }` as the relay sent it.
 */
export async function unreliableRelay(behind, { seed = 1, ...given }) {
  const random = xoroshiro128plus(seed);
  const mischief = { drop: 0, repeat: 0, delayMs: 0, ...given };
  const happens = (share) => uniformInt(random, 0, 999) < share * 1000;
  const seen = [];
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (client) => {
    const relay = new WebSocket(behind, 'mqtt');
    client.pause();
    relay.on('open', () => client.resume());
    client.on('message', (data) => relay.readyState === WebSocket.OPEN && relay.send(data));
    relay.on(
      'message',
      packets((packet, body) => {
        if (packet[0] >> 4 !== PUBLISH) return client.send(packet);
        const topicEnd = 2 + body.readUInt16BE();
        seen.push({ topic: String(body.subarray(2, topicEnd)), bytes: body.subarray(topicEnd) });
        if (happens(mischief.drop)) return;
        for (let copies = happens(mischief.repeat) ? 2 : 1; copies > 0; copies--)
          setTimeout(() => client.send(packet), uniformInt(random, 0, mischief.delayMs));
      }),
    );
    client.on('error', () => {}).on('close', () => relay.close());
    relay.on('error', () => {}).on('close', () => client.terminate());
  });
  await once(server, 'listening');
  return {
    address: `ws://127.0.0.1:${server.address().port}/mqtt`,
    mischief,
    seen,
    close() {
      for (const client of server.clients) client.terminate();
      server.close();
    },
  };
}
