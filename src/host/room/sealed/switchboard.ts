/** The host's end of the sealed channel. It keeps nothing about a caller until a packet proves to be fresh. */

import { equalBytes } from '@noble/ciphers/utils.js';
import { concatBytes, randomBytes } from '@noble/hashes/utils.js';
import { Deflate, strFromU8, strToU8 } from 'fflate';
import { pacer, Queue } from '../../pacing.js';
import { type Channel, MAX_MESSAGE_BYTES } from '../../session/channels/channel.js';
import { RateLimit } from '../../session/rate-limit.js';
import type { Carrier, OpenCarrier, RelayState } from '../carrier.js';
import { holdsLink, seatIdentity, toText, visitorSecret } from './keys.js';
import {
  FRESH_BYTES,
  type Goodbye,
  readHeader,
  type Seal,
  sealOf,
  topics,
  VERSION,
  type Welcome,
} from './packets.js';
import { patchBetween } from './patches.js';
import { type LaneName, Stream } from './stream.js';

export { aliasOf, newPrivateKey, newTableKey } from './keys.js';

/** A device has this long to use the host's fresh value, and a connection that has ended is remembered for as long. */
const FRESH_SECONDS = 30;
/** Longer than a device's, so that only one end asks. */
const QUIET_MS = 25_000;
const MOST_VISITORS_KNOWN = 200;
const PACKED_AT_ONCE = 64 * 1024;

/** A seat by its token, or a holder of the table's link by its public key. */
export type Caller = { readonly token: string } | { readonly visitor: string; readonly tableKey: string };

/** Whoever talks to a caller. */
export interface Answerer {
  hear(text: string): void;
  noteAlive?(): void;
  end(): void;
}

export type Reply = (packet: Uint8Array) => void;

interface SwitchboardOwner {
  readonly hostKey: string;
  readonly room: string;
  readonly relays: readonly string[];
  readonly openCarrier?: OpenCarrier;
  /** Revoked and replaced ones too, whose holders are told so. */
  tokens(): readonly string[];
  tableKeys(): readonly string[];
  answer(caller: Caller, channel: Channel): Answerer | undefined;
  relaysChanged(): void;
}

interface Line {
  readonly seal: Seal;
  readonly stream: Stream;
  /** With no goodbye it is cut off. */
  hangUp(goodbye?: Goodbye): void;
  forget(): void;
}

interface Known {
  readonly caller: Caller;
  readonly secret: Uint8Array;
}

const seconds = () => Math.floor(performance.now() / 1000);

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

export class Switchboard {
  private readonly carrier: Carrier | undefined;
  /** Begins each of its fresh values, so that nothing recorded before a restart is taken after it. */
  private readonly run = randomBytes(FRESH_BYTES.host - 4);
  /** By header. */
  private readonly lines = new Map<string, Line>();
  /** When each ended, by header, the oldest first. */
  private readonly ended = new Map<string, number>();
  /** By what they call themselves. */
  private seats: Map<string, Known> | undefined;
  private readonly visitors = new Map<string, Known>();
  private readonly keyAgreements = new RateLimit(30, 2);
  /** The copies of one hello get one answer, and a recorded one cannot keep the host talking. */
  private readonly welcomes = [new RateLimit(1, 4), new RateLimit(10, 1 / 20)];
  private readonly openings = new RateLimit(30, 2);
  private isClosing = false;

  constructor(private readonly owner: SwitchboardOwner) {
    const { openCarrier, relays, room } = owner;
    if (relays.length === 0) return;
    this.carrier = openCarrier?.(relays, {
      hear: (_, packet) => this.hear(packet),
      changed: (_, cameUp) => {
        if (cameUp && !this.isClosing) this.carrier?.publish(topics.beacon(room), Uint8Array.of(0));
        owner.relaysChanged();
      },
    });
    this.carrier?.subscribe(topics.host(room));
  }

  get relays(): readonly RelayState[] | undefined {
    return this.carrier?.relays;
  }

  wake(): void {
    this.carrier?.wake();
  }

  seatsChanged(): void {
    this.seats = undefined;
  }

  /** `direct` is the way back for a packet that came by no relay. */
  hear(packet: Uint8Array, direct?: Reply): void {
    const parts = readHeader(packet);
    if (!parts) return;
    const id = toText(parts.header);
    let line = this.lines.get(id);
    const known = line || this.isClosing ? undefined : this.identify(parts.caller);
    const seal = line?.seal ?? (known && sealOf(known.secret, parts.header, 'host'));
    const body = seal?.open(packet);
    if (!seal || !body) return;
    if (body.kind === 'cut') return line ? line.forget() : this.noteEnded(id, parts.host);
    if (!line && known) {
      const topic = topics.device(parts.device);
      const reply = direct ?? ((answer) => this.carrier?.publish(topic, answer));
      if (!this.isFresh(parts.host) || this.ended.has(id)) return this.welcome(id, seal, reply);
      if (!this.openings.allows(toText(parts.caller))) return;
      line = this.open(id, parts.host, known.caller, seal, reply);
    }
    if (body.kind === 'frame') line?.stream.hear(body.bytes);
  }

  /** The relays are left once every device has heard the goodbye. With none, devices are cut off at once. */
  close(goodbye?: Goodbye): void {
    this.isClosing = true;
    for (const line of this.lines.values()) line.hangUp(goodbye);
    if (this.lines.size === 0) this.carrier?.close();
  }

  private identify(name: Uint8Array): Known | undefined {
    const { owner, visitors } = this;
    this.seats ??= new Map(
      owner.tokens().map((token) => {
        const { caller, secret } = seatIdentity(token);
        return [toText(caller), { caller: { token }, secret }];
      }),
    );
    const visitor = toText(name);
    const known = this.seats.get(visitor) ?? visitors.get(visitor);
    if (known) return known;
    const tableKey = owner.tableKeys().find((key) => holdsLink(name, key));
    // A rate for each link, so that whoever abused a replaced one cannot keep newcomers out.
    const secret =
      tableKey && this.keyAgreements.allows(tableKey) && visitorSecret(name, tableKey, owner.hostKey);
    if (!secret) return undefined;
    const [oldest = ''] = visitors.keys();
    if (visitors.size >= MOST_VISITORS_KNOWN) visitors.delete(oldest);
    return visitors.set(visitor, { caller: { visitor, tableKey }, secret }).get(visitor);
  }

  private welcome(id: string, { seal }: Seal, reply: Reply): void {
    if (!this.welcomes.every((limit) => limit.allows(id))) return;
    const fresh = concatBytes(this.run, new Uint8Array(4));
    new DataView(fresh.buffer).setUint32(this.run.length, seconds());
    const welcome: Welcome = { version: VERSION, fresh: toText(fresh), relays: this.owner.relays };
    reply(seal('welcome', strToU8(JSON.stringify(welcome))));
  }

  private isFresh(value: Uint8Array): boolean {
    const age = seconds() - new DataView(value.buffer, value.byteOffset).getUint32(this.run.length);
    return equalBytes(value.subarray(0, this.run.length), this.run) && age >= 0 && age < FRESH_SECONDS;
  }

  private noteEnded(id: string, fresh: Uint8Array): void {
    for (const [old, at] of this.ended) {
      if (seconds() - at <= FRESH_SECONDS) break;
      this.ended.delete(old);
    }
    if (this.isFresh(fresh) && !this.ended.has(id)) this.ended.set(id, seconds());
  }

  private open(id: string, fresh: Uint8Array, caller: Caller, seal: Seal, reply: Reply): Line {
    let answerer: Answerer | undefined;
    const dismiss = () => {
      answerer?.end();
      answerer = undefined;
    };
    const stream = new Stream({
      quietMs: QUIET_MS,
      mostMessageBytes: MAX_MESSAGE_BYTES.seat,
      post: (frame) => reply(seal.seal('frame', frame)),
      take: (kind, bytes) => kind === 'text' && answerer?.hear(strFromU8(bytes)),
      ended: (why) => (why === 'too-large' ? line.hangUp() : line.forget()),
    });
    const line: Line = {
      seal,
      stream,
      hangUp(goodbye) {
        dismiss();
        if (goodbye) return void outbox.run(() => stream.finish(strToU8(JSON.stringify(goodbye))));
        reply(seal.seal('cut'));
        line.forget();
      },
      forget: () => {
        dismiss();
        stream.stop();
        this.lines.delete(id);
        this.noteEnded(id, fresh);
        if (this.isClosing && this.lines.size === 0) this.carrier?.close();
      },
    };
    const outbox = new Queue();
    let lastView = '';
    const send = async (text: string, lane?: LaneName) => {
      if (!text.startsWith('{"type":"view"')) return stream.send('text', await packed(text), lane);
      const patch = patchBetween(lastView, text);
      lastView = text;
      return stream.send('view', await packed(JSON.stringify(patch)));
    };
    this.lines.set(id, line);
    answerer = this.owner.answer(caller, {
      send: (text) => outbox.run(() => send(text)),
      sendPicture: (text) => send(text, 'pictures'),
      // The stream does its own asking, and ends by itself.
      probe: () => answerer?.noteAlive?.(),
      close: (reason) => line.hangUp(reason && { reason }),
    });
    return line;
  }
}
