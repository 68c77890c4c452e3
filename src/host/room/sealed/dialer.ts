/** A device's end of the sealed channel. */

import { concatBytes, randomBytes } from '@noble/hashes/utils.js';
import { inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Connection, ConnectionListener, Dialer } from '../../session/channels/channel.js';
import { RateLimit } from '../../session/rate-limit.js';
import type { Carrier, OpenCarrier } from '../carrier.js';
import type { Reach } from '../types.js';
import { fromText, type Identity } from './keys.js';
import {
  FRESH_BYTES,
  type Goodbye,
  headerOf,
  INBOX_BYTES,
  type Seal,
  sealOf,
  topics,
  type Welcome,
} from './packets.js';
import { patched } from './patches.js';
import { type MessageKind, Stream } from './stream.js';
import { VERSION } from './version.js';

const FIRST_HELLO_MS = 500;
const LAST_HELLO_MS = 30_000;
/** About four seconds' worth. */
const HELLOS_BEFORE_GIVING_NEWS = 4;
const QUIET_MS = 10_000;

interface DialerOwner {
  readonly identity: Identity;
  readonly room: string;
  readonly relays: readonly string[];
  readonly openCarrier: OpenCarrier;
  reach(reach: Reach): void;
  /** The host has gone to other relays, and so has this. */
  moved(relays: readonly string[]): void;
}

/** One connection. It has a stream once the host has welcomed it. */
interface Call {
  readonly listener: ConnectionListener;
  readonly fresh: Uint8Array;
  seal: Seal;
  stream?: Stream;
  lastView: string;
  /** What was sent before the welcome. */
  readonly unsent: string[];
}

/** It has one connection at a time, which waits for the host for as long as it takes. */
export class SealedDialer implements Dialer {
  readonly slowestRetryMs = 15_000;
  private relays: readonly string[];
  private carrier: Carrier;
  private readonly inbox = randomBytes(INBOX_BYTES);
  private readonly beacons = new RateLimit(2, 0.5);
  private call: Call | undefined;
  private nextHello: ReturnType<typeof setTimeout> | undefined;
  /** How things stand with the host, as far as is known. */
  private standing: Exclude<Reach, 'no-relay'> = 'connecting';
  private told: Reach | undefined;

  constructor(private readonly owner: DialerOwner) {
    this.relays = owner.relays;
    this.carrier = this.openCarrier();
  }

  connect(listener: ConnectionListener): Connection {
    this.hangUp();
    const fresh = concatBytes(this.inbox, randomBytes(FRESH_BYTES.device - INBOX_BYTES));
    const call: Call = { listener, fresh, seal: this.sealFor(fresh), lastView: '', unsent: [] };
    this.call = call;
    this.greet();
    return {
      send: (text) => void (call.stream ? call.stream.send('text', strToU8(text)) : call.unsent.push(text)),
      close: () => this.call === call && this.hangUp(),
    };
  }

  /** The device has woken, or its network is back. */
  wake(): void {
    this.carrier.wake();
    this.tryNow();
  }

  close(): void {
    this.hangUp();
    this.carrier.close();
  }

  private openCarrier(): Carrier {
    const { openCarrier, room } = this.owner;
    return openCarrier(this.relays, {
      topics: [topics.device(this.inbox), topics.beacon(room)],
      hear: (topic, packet) => {
        if (topic !== topics.beacon(room)) this.hear(packet);
        else if (this.beacons.allows('')) this.tryNow();
      },
      changed: (cameUp) => {
        if (cameUp) this.tryNow();
        else if (!this.hasRelay && this.call?.stream) this.lose('connecting');
        this.report();
      },
    });
  }

  private get hasRelay(): boolean {
    return this.carrier.relays.some(({ state }) => state === 'up');
  }

  private sealFor(fresh: Uint8Array, hostFresh?: Uint8Array): Seal {
    const { secret, caller } = this.owner.identity;
    return sealOf(secret, headerOf(caller, fresh, hostFresh), 'device');
  }

  private post(packet: Uint8Array): void {
    this.carrier.publish(topics.host(this.owner.room), packet);
  }

  private tryNow(): void {
    if (this.call?.stream) this.call.stream.probe();
    else this.greet();
  }

  private greet(sent = 0): void {
    clearTimeout(this.nextHello);
    if (!this.call || !this.hasRelay) return;
    if (sent === HELLOS_BEFORE_GIVING_NEWS && ['connecting', 'connected'].includes(this.standing))
      this.report('no-master');
    this.nextHello = setTimeout(
      () => this.greet(sent + 1),
      Math.min(FIRST_HELLO_MS * 1.5 ** sent, LAST_HELLO_MS),
    );
    this.post(this.call.seal.seal('hello'));
  }

  private hear(packet: Uint8Array): void {
    const { call } = this;
    const body = call?.seal.open(packet);
    if (!call || !body) return;
    if (body.kind === 'frame') call.stream?.hear(body.bytes);
    if (body.kind === 'cut') this.lose('connecting');
    if (body.kind === 'welcome') this.welcomed(call, JSON.parse(strFromU8(body.bytes)));
  }

  private welcomed(call: Call, { version, fresh, relays }: Welcome): void {
    // On a connection that was open, it means that the host no longer knows of it.
    if (call.stream) return this.lose('connecting');
    if (version !== VERSION) return this.report(version > VERSION ? 'update-page' : 'update-master');
    if (this.moveTo(relays)) return;
    clearTimeout(this.nextHello);
    call.seal = this.sealFor(call.fresh, fromText(fresh));
    call.stream = new Stream({
      quietMs: QUIET_MS,
      post: (frame) => this.post(call.seal.seal('frame', frame)),
      take: (kind, bytes) => this.take(call, kind, bytes),
      ended: () => {
        // The silence may be a relay's, whose socket is dead and looks open.
        this.carrier.wake();
        this.lose('no-master');
      },
    });
    for (const text of call.unsent) void call.stream.send('text', strToU8(text));
    call.stream.probe();
    this.report('connected');
  }

  private take(call: Call, kind: MessageKind, bytes: Uint8Array): void {
    if (kind === 'text') call.listener.hear(strFromU8(inflateSync(bytes)));
    if (kind === 'view') {
      call.lastView = patched(call.lastView, JSON.parse(strFromU8(inflateSync(bytes))));
      call.listener.hear(call.lastView);
    }
    if (kind !== 'goodbye') return;
    const { reason, relays }: Goodbye = JSON.parse(strFromU8(bytes));
    const isClosed = reason === 'closed' || (relays?.length === 0 && this.relays.length > 0);
    this.lose(isClosed ? 'room-closed' : 'connected', reason);
    if (relays) this.moveTo(relays);
  }

  /** One that came in by the server's own address stays there. */
  private moveTo(relays: readonly string[]): boolean {
    if (this.relays.length === 0 || relays.length === 0 || String(relays) === String(this.relays))
      return false;
    this.carrier.close();
    this.relays = relays;
    this.carrier = this.openCarrier();
    this.owner.moved(relays);
    return true;
  }

  private lose(standing: SealedDialer['standing'], reason?: string): void {
    const { call } = this;
    this.hangUp();
    this.report(standing);
    call?.listener.closed(reason);
  }

  private hangUp(): void {
    const { call } = this;
    this.call = undefined;
    clearTimeout(this.nextHello);
    call?.stream?.stop();
    if (call?.stream) this.post(call.seal.seal('cut'));
  }

  private report(standing = this.standing): void {
    this.standing = standing;
    const isCutOff = this.carrier.relays.every(({ state }) => state === 'down' || state === 'refused');
    const reach = isCutOff ? 'no-relay' : standing;
    if (reach === this.told) return;
    this.told = reach;
    this.owner.reach(reach);
  }
}
