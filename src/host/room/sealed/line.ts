/** The host's end of one sealed connection. */

import { concatBytes } from '@noble/hashes/utils.js';
import { Deflate, strFromU8, strToU8 } from 'fflate';
import { pacer, Queue } from '../../pacing.js';
import type { Dismissal } from '../../protocol.js';
import { type Channel, MAX_MESSAGE_BYTES } from '../../session/channels/channel.js';
import { RateLimit } from '../../session/rate-limit.js';
import type { Goodbye, Seal } from './packets.js';
import { patchBetween } from './patches.js';
import { type LaneName, Stream } from './stream.js';

/** Longer than a device's, so that only one end asks. */
const QUIET_MS = 25_000;
/** A device that has not acknowledged its goodbye by then is cut off, however much it goes on talking. */
const GOODBYE_MS = 10_000;
const PACKED_AT_ONCE = 64 * 1024;

export type Reply = (packet: Uint8Array) => void;

/** Whoever talks to a caller. */
export interface Answerer {
  hear(text: string): void;
  noteAlive?(): void;
  end(): void;
}

/** A slice at a time, since a first view holds the whole log. */
async function packed(text: string): Promise<Uint8Array> {
  const bytes = strToU8(text);
  const pieces: Uint8Array[] = [];
  const deflate = new Deflate({ level: 3, mem: 4 }, (piece) => void pieces.push(piece));
  const rest = pacer();
  for (let start = 0; start < bytes.length; start += PACKED_AT_ONCE) {
    if (start > 0) await rest();
    deflate.push(bytes.subarray(start, start + PACKED_AT_ONCE), start + PACKED_AT_ONCE >= bytes.length);
  }
  return concatBytes(...pieces);
}

export class Line implements Channel {
  readonly stream: Stream;
  answerer: Answerer | undefined;
  private readonly outbox = new Queue();
  private lastView = '';
  private deadline: ReturnType<typeof setTimeout> | undefined;
  private hasEnded = false;

  constructor(
    readonly seal: Seal,
    private readonly reply: Reply,
    private readonly onEnd: () => void,
  ) {
    this.stream = new Stream({
      quietMs: QUIET_MS,
      limits: { messageBytes: MAX_MESSAGE_BYTES.seat, parts: new RateLimit(200, 50) },
      post: (frame) => reply(seal.seal('frame', frame)),
      take: (kind, bytes) => kind === 'text' && this.answerer?.hear(strFromU8(bytes)),
      ended: (why) => (why === 'too-large' ? this.hangUp() : this.end()),
    });
  }

  send(text: string): Promise<void> {
    return this.outbox.run(async () => {
      if (!text.startsWith('{"type":"view"')) return this.sendText(text, 'play');
      const patch = patchBetween(this.lastView, text);
      this.lastView = text;
      return this.stream.send('view', await packed(JSON.stringify(patch)));
    });
  }

  sendPicture(text: string): Promise<void> {
    return this.sendText(text, 'pictures');
  }

  /** The stream does its own asking, and ends by itself. */
  probe(): void {
    this.answerer?.noteAlive?.();
  }

  close(reason?: Dismissal): void {
    this.hangUp(reason && { reason });
  }

  /** With no goodbye it is cut off. */
  hangUp(goodbye?: Goodbye): void {
    if (this.hasEnded) return;
    if (!goodbye) {
      this.reply(this.seal.seal('cut'));
      return this.end();
    }
    this.dismiss();
    this.deadline ??= setTimeout(() => this.hangUp(), GOODBYE_MS);
    void this.outbox.run(() => this.stream.finish(strToU8(JSON.stringify(goodbye))));
  }

  end(): void {
    this.hasEnded = true;
    clearTimeout(this.deadline);
    this.dismiss();
    this.stream.stop();
    this.onEnd();
  }

  private dismiss(): void {
    this.answerer?.end();
    this.answerer = undefined;
  }

  private async sendText(text: string, lane: LaneName): Promise<void> {
    return this.stream.send('text', await packed(text), lane);
  }
}
