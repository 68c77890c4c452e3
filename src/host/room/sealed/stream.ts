/**
 * Messages in order and once each, over frames that may be lost, repeated or reordered. A message goes in parts, and
 * each part is sent again until it is acknowledged. Pictures have a lane of their own, so that play never waits for them.
 */

import { concatBytes } from '@noble/hashes/utils.js';
import type { RateLimit } from '../../session/rate-limit.js';

/** With its frame and its seal, a part still fits in a packet. */
const PART_BYTES = 3800;
/** How many parts may be on their way: few enough for any relay's queue. */
const WINDOWS = { play: 16, pictures: 8 };
const FIRST_WAIT_MS = 1000;
const SHORTEST_WAIT_MS = 300;
/** A part has waited this long with nothing heard meanwhile, so the other end is gone. */
const GIVE_UP_MS = 10_000;
/** A frame this far behind the latest is taken for a copy. */
const REMEMBERED_FRAMES = 512;

/** `more` is any part but a message's last. */
const KINDS = ['ack', 'more', 'probe', 'text', 'view', 'goodbye'] as const;
type Kind = (typeof KINDS)[number];
export type MessageKind = Exclude<Kind, 'ack' | 'more'>;
export type LaneName = keyof typeof WINDOWS;

interface Part {
  readonly kind: Kind;
  readonly serial: number;
  readonly bytes: Uint8Array;
}

/** One lane, in both directions. */
class Lane {
  nextToSend = 0;
  /** Outside the window as yet. */
  readonly queued: { readonly part: Part; left(): void }[] = [];
  /** The timers of the parts that are on their way, by serial, the oldest first. */
  readonly unacknowledged = new Map<number, ReturnType<typeof setTimeout>>();
  nextToTake = 0;
  readonly early = new Map<number, Part>();
  unfinished: Uint8Array[] = [];

  constructor(
    readonly id: number,
    readonly window: number,
  ) {}
}

interface StreamEnd {
  /** After so long a silence it asks for a sign of life. */
  readonly quietMs: number;
  /** On what a device may send. Every part is answered, so parts have a rate of their own. */
  readonly limits?: { readonly messageBytes: number; readonly parts: RateLimit };
  post(frame: Uint8Array): void;
  take(kind: MessageKind, bytes: Uint8Array): void;
  ended(why: 'silent' | 'too-large' | 'finished'): void;
}

/** A frame's number, the time at which the part was sent, and its serial; then the lane, the kind and the bytes. */
const HEAD_BYTES = 14;
const clock = () => Math.floor(performance.now()) >>> 0;

export class Stream {
  private readonly lanes = { play: new Lane(0, WINDOWS.play), pictures: new Lane(1, WINDOWS.pictures) };
  private framesSent = 0;
  private readonly framesHeard = new Set<number>();
  private latestFrame = 0;
  private roundTripMs: number | undefined;
  private heardAt = performance.now();
  private quiet: ReturnType<typeof setTimeout> | undefined;
  private state: 'open' | 'finishing' | 'stopped' = 'open';

  constructor(private readonly end: StreamEnd) {
    this.noteHeard();
  }

  /** Resolves once its last part has left, or the stream has stopped. */
  send(kind: MessageKind, bytes: Uint8Array = new Uint8Array(), name: LaneName = 'play'): Promise<void> {
    const lane = this.lanes[name];
    return new Promise((resolve) => {
      if (this.state !== 'open') return resolve();
      for (let start = 0, isLast = false; !isLast; start += PART_BYTES) {
        isLast = start + PART_BYTES >= bytes.length;
        const part: Part = {
          kind: isLast ? kind : 'more',
          serial: lane.nextToSend++,
          bytes: bytes.subarray(start, start + PART_BYTES),
        };
        lane.queued.push({ part, left: isLast ? resolve : () => {} });
      }
      this.fill(lane);
    });
  }

  /** Finds out whether the other end is there, unless something on its way will do so. */
  probe(): void {
    if (this.lanes.play.unacknowledged.size === 0) void this.send('probe');
  }

  /** Ends once this last message has arrived. */
  finish(goodbye: Uint8Array): void {
    void this.send('goodbye', goodbye);
    if (this.state === 'open') this.state = 'finishing';
  }

  stop(): void {
    this.state = 'stopped';
    clearTimeout(this.quiet);
    for (const { queued, unacknowledged } of Object.values(this.lanes)) {
      for (const timer of unacknowledged.values()) clearTimeout(timer);
      for (const { left } of queued.splice(0)) left();
    }
  }

  hear(frame: Uint8Array): void {
    if (this.state === 'stopped' || frame.length < HEAD_BYTES) return;
    const head = new DataView(frame.buffer, frame.byteOffset);
    const [sentAt, serial] = [head.getUint32(4), head.getUint32(8)];
    const lane = head.getUint8(12) ? this.lanes.pictures : this.lanes.play;
    const kind = KINDS[head.getUint8(13)];
    if (!kind || !this.isNew(head.getUint32(0))) return;
    this.noteHeard();
    if (kind === 'ack') return this.acknowledged(lane, serial, sentAt);
    if (serial >= lane.nextToTake + lane.window || this.end.limits?.parts.allows('') === false) return;
    this.post(lane, { kind: 'ack', serial, bytes: new Uint8Array() }, sentAt);
    if (serial >= lane.nextToTake)
      lane.early.set(serial, { kind, serial, bytes: frame.subarray(HEAD_BYTES) });
    this.takeInOrder(lane);
  }

  /** A part that is sent again has a new frame, so a copy is the relays' doing: it is no sign of life, and gets no answer. */
  private isNew(number: number): boolean {
    const { framesHeard } = this;
    if (framesHeard.has(number) || number <= this.latestFrame - REMEMBERED_FRAMES) return false;
    framesHeard.add(number);
    this.latestFrame = Math.max(this.latestFrame, number);
    if (framesHeard.size > 2 * REMEMBERED_FRAMES)
      for (const old of framesHeard) if (old <= this.latestFrame - REMEMBERED_FRAMES) framesHeard.delete(old);
    return true;
  }

  private noteHeard(): void {
    this.heardAt = performance.now();
    clearTimeout(this.quiet);
    this.quiet = setTimeout(() => this.probe(), this.end.quietMs);
  }

  private takeInOrder(lane: Lane): void {
    while (this.state !== 'stopped') {
      const part = lane.early.get(lane.nextToTake);
      if (!part) return;
      lane.early.delete(lane.nextToTake++);
      const before = lane.unfinished.push(part.bytes) - 1;
      const { limits } = this.end;
      if (limits && before * PART_BYTES + part.bytes.length > limits.messageBytes)
        return this.close('too-large');
      if (part.kind === 'more' || part.kind === 'ack') continue;
      this.end.take(part.kind, concatBytes(...lane.unfinished.splice(0)));
    }
  }

  private acknowledged(lane: Lane, serial: number, sentAt: number): void {
    const took = (clock() - sentAt) >>> 0;
    // It rises at once and falls slowly: sending again to a relay that is merely slow makes it slower.
    this.roundTripMs = Math.max(took, 0.8 * (this.roundTripMs ?? 0) + 0.2 * took);
    clearTimeout(lane.unacknowledged.get(serial));
    lane.unacknowledged.delete(serial);
    this.fill(lane);
    if (this.state === 'finishing' && this.lanes.play.unacknowledged.size === 0) this.close('finished');
  }

  private fill(lane: Lane): void {
    for (let next = lane.queued[0]; next; next = lane.queued[0]) {
      const [oldest = next.part.serial] = lane.unacknowledged.keys();
      if (next.part.serial >= oldest + lane.window) return;
      lane.queued.shift();
      this.transmit(lane, next.part);
      next.left();
    }
  }

  private transmit(lane: Lane, part: Part, tries = 0, since = performance.now()): void {
    const usual = this.roundTripMs === undefined ? FIRST_WAIT_MS : SHORTEST_WAIT_MS + 2 * this.roundTripMs;
    const again = () =>
      performance.now() - Math.max(since, this.heardAt) >= GIVE_UP_MS
        ? this.close('silent')
        : this.transmit(lane, part, tries + 1, since);
    lane.unacknowledged.set(part.serial, setTimeout(again, Math.min(usual * 1.4 ** tries, GIVE_UP_MS / 3)));
    this.post(lane, part, clock());
  }

  private post(lane: Lane, { kind, serial, bytes }: Part, sentAt: number): void {
    const frame = new Uint8Array(HEAD_BYTES + bytes.length);
    const head = new DataView(frame.buffer);
    for (const [place, value] of [this.framesSent++, sentAt, serial].entries())
      head.setUint32(4 * place, value);
    frame.set([lane.id, KINDS.indexOf(kind)], 12);
    frame.set(bytes, HEAD_BYTES);
    this.end.post(frame);
  }

  private close(why: Parameters<StreamEnd['ended']>[0]): void {
    this.stop();
    this.end.ended(why);
  }
}
