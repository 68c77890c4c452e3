import { fromBase64 } from '../../formats/pictures/carried.js';
import { InputError, problem, refuse } from '../../schema/problem.js';
import type { FightNews } from '../client.js';
import type { ClientMessage, Command, DeviceRequest, PointCommand, ServerMessage } from '../protocol.js';
import type { SharedStory } from '../recap/types.js';
import type { CampaignCommand } from '../seat-campaign/types.js';
import type { PictureSize, Tiles } from '../storage/picture-sizes.js';
import { type Connection, type Dialer, isTooLarge, MAX_MESSAGE_BYTES } from './channels/channel.js';

const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 3000;
/** A connection that lasted this long was a good one, so the waits start again from the shortest. */
const STEADY_MS = 5000;
/** After these, connecting again finds something new. */
const CHANGES = ['moved', 'revoked', 'deleted'];
/** Pictures are asked for well within a seat's rate, which leaves room for its player's taps. */
const PICTURE_BURST = 40;
const PICTURE_GAP_MS = 100;

type Ack = Extract<ServerMessage, { type: 'ack' }>;

interface Awaiting {
  readonly text: string;
  readonly isCommand: boolean;
  readonly pieces: Uint8Array<ArrayBuffer>[];
  settle(ack: Omit<Ack, 'type' | 'ref'>): void;
}

/** A device's end of its conversation with the host. It connects again after any loss, and then gets the whole view. */
export class Device {
  private connection: Connection | undefined;
  /** Whether the host has spoken on this connection. */
  private isAnswered = false;
  private wasEverAnswered = false;
  private readonly awaiting = new Map<number, Awaiting>();
  private lastRef = 0;
  private unansweredPings = 0;
  private patience = 1;
  private retryMs = FIRST_RETRY_MS;
  private nextPictureAt = 0;
  /** The pings while it is connected, and the next try while it is not. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isStopped = false;

  constructor(
    private readonly dialer: Dialer,
    private readonly listener: (news: FightNews) => void,
    private readonly followsCampaign = false,
  ) {
    this.connect();
  }

  /** Resolves after the view that it led to. It is never queued: one made while offline would arrive stale. */
  async send(command: Command | PointCommand): Promise<void> {
    await this.ask({ type: 'command', command });
  }

  /** Likewise, after the campaign as it left it. */
  async tellCampaign(command: CampaignCommand): Promise<void> {
    await this.ask({ type: 'campaign', command });
  }

  async readStory(fight: string): Promise<SharedStory> {
    return (await this.ask({ type: 'story', fight })).story ?? refuse('not-found');
  }

  async readPicture(hash: string, size: PictureSize | Tiles): Promise<Blob> {
    const now = Date.now();
    this.nextPictureAt = Math.max(this.nextPictureAt, now - PICTURE_BURST * PICTURE_GAP_MS) + PICTURE_GAP_MS;
    if (this.nextPictureAt > now) await new Promise((go) => setTimeout(go, this.nextPictureAt - now));
    const pieces: Awaiting['pieces'] = [];
    const { picture } = await this.ask({ type: 'picture', hash, size }, pieces);
    return new Blob(pieces, { type: picture?.mediaType });
  }

  /** For when there is cause to think that the connection has died. */
  reconnect(afterMs = 0): void {
    if (this.isStopped) return;
    this.hangUp();
    this.timer = setTimeout(() => this.connect(), afterMs);
    this.listener({ type: 'offline' });
  }

  stop(): void {
    this.isStopped = true;
    this.hangUp();
  }

  private connect(): void {
    const since = Date.now();
    const connection = this.dialer.connect({
      hear: (text) => this.connection === connection && this.hear(JSON.parse(text)),
      closed: (reason = '') => {
        if (this.connection !== connection) return;
        if (Date.now() - since > STEADY_MS) this.retryMs = FIRST_RETRY_MS;
        this.reconnect(CHANGES.includes(reason) ? 0 : this.retryMs);
        this.retryMs = Math.min(this.dialer.slowestRetryMs ?? LAST_RETRY_MS, this.retryMs * 1.3);
      },
    });
    this.connection = connection;
    this.unansweredPings = 0;
    const { pings } = this.dialer;
    if (pings) this.timer = setInterval(() => this.ping(pings), pings.ms);
  }

  private hangUp(): void {
    const { connection } = this;
    this.connection = undefined;
    this.isAnswered = false;
    clearInterval(this.timer);
    connection?.close();
    // A command that was sent may have been applied, so nobody is told to try it again.
    for (const { isCommand, settle } of this.awaiting.values())
      settle({ problems: [problem(isCommand ? 'unconfirmed' : 'server-unreachable')] });
  }

  /** A dead connection can look open for minutes, so silence after a ping counts as one. */
  private ping({ missed, missedAtFirst }: NonNullable<Dialer['pings']>): void {
    if (this.unansweredPings++ < (this.isAnswered ? missed : missedAtFirst * this.patience))
      return this.connection?.send(JSON.stringify({ type: 'ping' } satisfies ClientMessage));
    // Nothing can be heard until the first view is through, so a slow line gets longer each time.
    if (!this.isAnswered) this.patience *= 2;
    this.reconnect();
    const { unanswered } = this.dialer;
    if (unanswered && !this.wasEverAnswered) this.listener({ type: 'refused', problems: [unanswered] });
  }

  /** Sends what has waited for this connection. */
  private catchUp(): void {
    if (this.followsCampaign)
      this.connection?.send(JSON.stringify({ type: 'campaign', ref: 0 } satisfies ClientMessage));
    for (const { text } of this.awaiting.values()) this.connection?.send(text);
  }

  private hear(message: ServerMessage): void {
    if (!this.isAnswered) this.catchUp();
    this.isAnswered = this.wasEverAnswered = true;
    this.unansweredPings = 0;
    switch (message.type) {
      case 'view':
      case 'pointed':
      case 'campaign':
        return this.listener(message);
      case 'ack':
        return this.awaiting.get(message.ref)?.settle(message);
      case 'piece':
        return void this.awaiting
          .get(message.ref)
          ?.pieces.push(fromBase64(message.base64) ?? refuse('bad-message'));
      case 'refused': {
        const code = message.problems[0]?.code;
        // A deleted fight may be restored, and a seat moved, but a refused token stays refused.
        if (code === 'bad-token') this.stop();
        if (code !== 'too-fast') this.listener(message);
      }
    }
  }

  /** What only reads waits for the next connection, and fails if that does: a phone reconnects whenever it wakes. */
  private ask(request: DeviceRequest, pieces: Awaiting['pieces'] = []): Promise<Partial<Ack>> {
    return new Promise((resolve, reject) => {
      const ref = ++this.lastRef;
      const text = JSON.stringify({ ...request, ref } satisfies ClientMessage);
      const isCommand = 'command' in request;
      if (this.isStopped || (isCommand && !this.isAnswered)) refuse('server-unreachable');
      const most = MAX_MESSAGE_BYTES[this.dialer.isMaster ? 'master' : 'seat'];
      if (isTooLarge(text, most)) refuse('body-too-large', { max: most / 1024 });
      const settle: Awaiting['settle'] = (ack) => {
        this.awaiting.delete(ref);
        if (ack.problems) reject(new InputError(ack.problems));
        else resolve(ack);
      };
      this.awaiting.set(ref, { text, isCommand, pieces, settle });
      if (this.isAnswered) this.connection?.send(text);
    });
  }
}
