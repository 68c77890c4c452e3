import { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Limits } from './limits.js';

/** A sender may run this far ahead of its rate. */
const BURST_MS = 1000;
/** What a frame costs however small it is. A client may send a packet as five. */
const FRAME_BYTES = 256;

/**
 * Follows MQTT's headers through a stream: a byte for the type, then the length in up to four bytes of seven bits.
 * For each chunk it gives the lengths that were announced in it, so a packet is judged before any of it is kept.
 */
export function lengthReader(): (chunk: Uint8Array) => number[] {
  let [toSkip, length, digits] = [1, 0, 0];
  return (chunk) => {
    const lengths: number[] = [];
    let at = toSkip;
    for (let byte = chunk[at]; byte !== undefined; byte = chunk[at]) {
      at++;
      length += (byte & 0x7f) * 128 ** digits++;
      if (byte >= 0x80 && digits < 4) continue;
      lengths.push(byte < 0x80 ? length : Number.POSITIVE_INFINITY);
      at += length + 1;
      [length, digits] = [0, 0];
    }
    toSkip = at - chunk.length;
    return lengths;
  };
}

/** A socket as the broker wants it. Who sends too fast is slowed; who sends too much at once, or does not read, is cut off. */
export function limitedStream(socket: WebSocket, limits: Limits): Duplex {
  const lengthsIn = lengthReader();
  let paidUntil = 0;
  let resuming: NodeJS.Timeout | undefined;
  let isAlive = true;

  const stream = new Duplex({
    read() {},
    // It never makes the broker wait, which would hold up whoever publishes to a slow reader.
    writableHighWaterMark: Number.MAX_SAFE_INTEGER,
    writev(chunks, done) {
      socket.send(Buffer.concat(chunks.map(({ chunk }) => chunk)));
      done();
      if (socket.bufferedAmount > limits.backlogBytes) stream.destroy();
    },
    destroy(_, done) {
      clearInterval(pinging);
      clearTimeout(resuming);
      socket.terminate();
      done(null);
    },
  });

  function charge(bytes: number, packets: number): void {
    const now = performance.now();
    const seconds = Math.max(
      (bytes + FRAME_BYTES) / limits.bytesPerSecond,
      packets / limits.packetsPerSecond,
    );
    paidUntil = Math.max(paidUntil, now - BURST_MS) + seconds * 1000;
    isAlive = true;
    if (paidUntil <= now) return;
    socket.pause();
    clearTimeout(resuming);
    resuming = setTimeout(() => socket.resume(), paidUntil - now);
  }

  const pinging = setInterval(() => {
    if (!isAlive && !socket.isPaused) return stream.destroy();
    isAlive = false;
    socket.ping();
  }, limits.pingMs);

  socket.on('message', (data, isBinary) => {
    if (stream.destroyed || !isBinary || !Buffer.isBuffer(data)) return stream.destroy();
    const lengths = lengthsIn(data);
    // The broker handles a frame's packets in one go, so a frame of many tiny ones would stall every table.
    if (lengths.length > limits.packetsPerSecond || lengths.some((length) => length > limits.packetBytes))
      return stream.destroy();
    charge(data.length, lengths.length);
    stream.push(data);
  });
  socket.on('ping', () => {
    charge(0, 1);
    if (socket.bufferedAmount > limits.backlogBytes) stream.destroy();
  });
  socket.on('pong', () => charge(0, 1));
  // What it sent just before it left is still read.
  socket.on('close', () => stream.push(null)).on('error', () => stream.destroy());
  return stream;
}
