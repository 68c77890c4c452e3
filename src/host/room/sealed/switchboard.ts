/** The host's end of the sealed channel. It keeps nothing about a caller until a packet proves to be fresh. */

import { equalBytes } from '@noble/ciphers/utils.js';
import { concatBytes, randomBytes } from '@noble/hashes/utils.js';
import { strToU8 } from 'fflate';
import type { Channel } from '../../session/channels/channel.js';
import { RateLimit } from '../../session/rate-limit.js';
import type { Carrier, OpenCarrier, RelayState } from '../carrier.js';
import { holdsLink, seatIdentity, toText, visitorSecret } from './keys.js';
import { type Answerer, Line, type Reply } from './line.js';
import { FRESH_BYTES, type Goodbye, readHeader, type Seal, sealOf, topics, type Welcome } from './packets.js';
import { VERSION } from './version.js';

export { aliasOf, newPrivateKey, newTableKey } from './keys.js';

/** A device has this long to use the host's fresh value, and a connection that has ended is remembered for as long. */
const FRESH_SECONDS = 30;
const MOST_VISITORS_KNOWN = 200;

/** A seat by its token, or a holder of the table's link by its public key. */
export type Caller = { readonly token: string } | { readonly visitor: string; readonly tableKey: string };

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

interface Known {
  readonly caller: Caller;
  readonly secret: Uint8Array;
}

const seconds = () => Math.floor(performance.now() / 1000);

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
  private readonly allWelcomes = new RateLimit(100, 20);
  private readonly openings = new RateLimit(30, 2);
  private isClosing = false;

  constructor(private readonly owner: SwitchboardOwner) {
    const { openCarrier, relays, room } = owner;
    if (relays.length === 0) return;
    this.carrier = openCarrier?.(relays, {
      topics: [topics.host(room)],
      hear: (_, packet) => this.hear(packet),
      changed: (cameUp) => {
        if (cameUp && !this.isClosing) this.carrier?.publish(topics.beacon(room), Uint8Array.of(0));
        owner.relaysChanged();
      },
    });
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
    const line = this.lines.get(id);
    if (line) return this.hearOn(line, line.seal.open(packet));
    const known = this.isClosing ? undefined : this.identify(parts.caller);
    const seal = known && sealOf(known.secret, parts.header, 'host');
    const body = seal?.open(packet);
    if (!known || !seal || !body) return;
    const { caller } = known;
    // Anyone can make up more visitors, so those of one link share their rates.
    const payer = 'token' in caller ? caller.token : caller.tableKey;
    const topic = topics.device(parts.device);
    const reply = direct ?? ((answer) => this.carrier?.publish(topic, answer));
    if (this.isFresh(parts.host) && !this.ended.has(id)) {
      if (!this.openings.allows(payer)) return;
      // A `cut` that has overtaken its connection's frames ends it before it begins.
      if (body.kind === 'cut') return this.noteEnded(id, parts.host);
      this.hearOn(this.open(id, parts.host, caller, seal, reply), body);
    } else if (body.kind !== 'cut' && this.mayWelcome(id, payer)) reply(this.welcome(seal));
  }

  /** The relays are left once every device has heard the goodbye. With none, devices are cut off at once. */
  close(goodbye?: Goodbye): void {
    this.isClosing = true;
    for (const line of this.lines.values()) line.hangUp(goodbye);
    if (this.lines.size === 0) this.carrier?.close();
  }

  private hearOn(line: Line, body: ReturnType<Seal['open']>): void {
    if (body?.kind === 'cut') line.end();
    if (body?.kind === 'frame') line.stream.hear(body.bytes);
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

  private mayWelcome(id: string, payer: string): boolean {
    return this.welcomes.every((limit) => limit.allows(id)) && this.allWelcomes.allows(payer);
  }

  private welcome({ seal }: Seal): Uint8Array {
    const fresh = concatBytes(this.run, new Uint8Array(4));
    new DataView(fresh.buffer).setUint32(this.run.length, seconds());
    const welcome: Welcome = { version: VERSION, fresh: toText(fresh), relays: this.owner.relays };
    return seal('welcome', strToU8(JSON.stringify(welcome)));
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
    const line = new Line(seal, reply, () => {
      this.lines.delete(id);
      this.noteEnded(id, fresh);
      if (this.isClosing && this.lines.size === 0) this.carrier?.close();
    });
    this.lines.set(id, line);
    line.answerer = this.owner.answer(caller, line);
    return line;
  }
}
