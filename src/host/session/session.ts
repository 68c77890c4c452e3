import { totalOf } from '../../collections/numbers.js';
import { toBase64 } from '../../formats/pictures/carried.js';
import { type Data, isData } from '../../schema/data.js';
import { refuse } from '../../schema/problem.js';
import type { Host, Viewer } from '../host.js';
import { pacer, Queue } from '../pacing.js';
import type { Dismissal } from '../protocol.js';
import { obeySeat } from '../seat-campaign/commands.js';
import type { Seat } from '../seats/seat.js';
import { Refusal } from '../views/refusal.js';
import { type Channel, isTooLarge, MAX_MESSAGE_BYTES, type Outgoing } from './channels/channel.js';
import type { Participant } from './participants.js';
import { readJson } from './read-json.js';

export const PROBE_MS = 20_000;
/** A device with this much waiting for it is dropped; when it comes back it gets everything anew. */
const MAX_BACKLOG = 8 * 1024 * 1024;
/** As base64 in its message, a piece is still under 64 kB. */
const PIECE_BYTES = 45_000;
/** A hash, and a size or a list of up to 256 tiles. */
const MOST_NAME_LETTERS = 2000;

/** The host's end of a conversation with one device. Its channel calls `hear`, `noteAlive` and `end`. */
export class Session {
  readonly seat: Seat | undefined;
  isAdmitted = false;
  private participant: Participant | undefined;
  private isOpen = true;
  private isAlive = true;
  private unwatch = () => {};
  private readonly probing = setInterval(() => this.probe(), PROBE_MS);
  /** Replies keep the order of their messages, and come after the first view. */
  private readonly replies = new Queue();
  /** Apart from the replies, so that play never waits for a picture. */
  private readonly pictures = new Queue();
  private readonly outbox = new Queue();
  /** The length of each message in the outbox. */
  private readonly unsent: number[] = [];
  /** The last such message. Undefined until the device asks for its campaign. */
  private toldOfCampaign: string | undefined;
  private readonly campaignNews = new Queue();

  constructor(
    private readonly host: Host,
    private readonly channel: Channel,
    private readonly viewer: Viewer,
    admitted: Promise<Participant>,
    private readonly onEnd: () => void,
  ) {
    this.seat = viewer === 'master' ? undefined : viewer;
    const beginning = admitted.then((participant) => this.watch(participant)).catch((e) => this.fail(e));
    void this.replies.run(() => beginning);
  }

  get isBetweenFights(): boolean {
    return this.isAdmitted && !this.participant;
  }

  hear(text: string): void {
    if (!this.isOpen) return;
    this.noteAlive();
    if (isTooLarge(text, MAX_MESSAGE_BYTES[this.seat ? 'seat' : 'master'])) return this.close('too-large');
    if (!this.host.sessions.allowsMessage(this.viewer)) return this.close('too-fast');
    void this.replies.run(() => this.reply(text));
  }

  /** Its campaign may have changed. A message with nothing new in it would tell that something unseen has. */
  async showCampaign(): Promise<void> {
    if (this.toldOfCampaign === undefined) return;
    await this.campaignNews.run(async () => {
      const news = await this.host.campaignOf(this.viewer).then(
        (campaign) => ({ campaign }),
        (error) => ({ problems: this.refusalOf(error) }),
      );
      const text = JSON.stringify({ type: 'campaign', ...news } satisfies Outgoing);
      if (text !== this.toldOfCampaign) void this.sendText(text);
      this.toldOfCampaign = text;
    });
  }

  noteAlive(): void {
    this.isAlive = true;
  }

  /** The channel has closed. From this moment the device is neither told nor heard. */
  end(): void {
    this.isOpen = false;
    clearInterval(this.probing);
    this.unwatch();
    this.onEnd();
  }

  close(reason?: Dismissal): void {
    if (!this.isOpen) return;
    this.end();
    this.channel.close(reason);
  }

  private letIn(): void {
    this.isAdmitted = true;
    if (this.seat) this.host.sessions.makeRoom(this.seat.id);
  }

  private async watch(participant: Participant): Promise<void> {
    const { table } = participant;
    const watcher = participant.watcher({
      send: (text) => void this.sendText(text),
      dismiss: (reason) => this.close(reason),
      fail: (error) => this.fail(error),
    });
    this.participant = participant;
    this.letIn();
    await table.watch(watcher);
    this.unwatch = () => table.unwatch(watcher);
    if (!this.isOpen) this.unwatch();
  }

  /** There is no view to give. Between fights the device stays, to follow its campaign until its seat moves. */
  private fail(error: unknown): void {
    const problems = this.refusalOf(error);
    if (!this.isOpen) return;
    const seat = this.seat && this.host.seats.find(this.seat.id);
    if (seat !== this.seat) return this.close(seat ? 'moved' : 'revoked');
    const told = this.send({ type: 'refused', problems });
    if (problems.code === 'between-fights') this.letIn();
    else void told.then(() => this.close('refused'));
  }

  private async reply(text: string): Promise<void> {
    let ref = -1;
    const refused = (error: unknown) => void this.send({ type: 'ack', ref, problems: this.refusalOf(error) });
    try {
      const message = readJson(text);
      if (!isData(message)) refuse('bad-message');
      if (message.type === 'ping') return void this.send({ type: 'pong' });
      if (typeof message.ref !== 'number') refuse('bad-message');
      ref = message.ref;
      switch (message.type) {
        case 'command':
          await (this.participant ?? refuse('between-fights')).command(message.command);
          return void this.send({ type: 'ack', ref });
        case 'campaign':
          this.toldOfCampaign ??= '';
          if (message.command !== undefined) await obeySeat(this.host, this.viewer, message.command);
          await this.showCampaign();
          return void this.send({ type: 'ack', ref });
        case 'story':
          return void this.queueStory(ref, message).catch(refused);
        case 'picture':
          return void this.queuePicture(ref, message).catch(refused);
        default:
          ref = -1;
          refuse('bad-message');
      }
    } catch (error) {
      refused(error);
    }
  }

  /** Only its name waits, and a short one: a device that reads nothing could otherwise fill the memory. */
  private queuePicture(ref: number, { hash, size = 'original' }: Data): Promise<void> {
    if (typeof hash !== 'string' || typeof size !== 'string') refuse('not-found');
    if (hash.length + size.length > MOST_NAME_LETTERS) refuse('not-found');
    return this.pictures.run(() => this.sendPicture(ref, hash, size));
  }

  /** It waits with the pictures, since a long fight's takes time to work out. */
  private queueStory(ref: number, { fight }: Data): Promise<void> {
    const seat = this.seat ?? refuse('not-allowed');
    if (typeof fight !== 'string' || fight.length > MOST_NAME_LETTERS) refuse('not-found');
    return this.pictures.run(async () => {
      if (!this.isOpen) return;
      const story = await this.host.stories.read(seat, fight);
      this.host.sessions.countLog(seat, story.reel?.events.length ?? 0);
      await this.send({ type: 'ack', ref, story });
    });
  }

  /** A piece at a time, so that views pass between them. */
  private async sendPicture(ref: number, hash: string, size: string): Promise<void> {
    if (!this.isOpen) return;
    const { bytes, ...picture } = await this.host.picture(this.viewer, hash, size);
    const send = (message: Outgoing) =>
      this.channel.sendPicture?.(JSON.stringify(message)) ?? this.send(message);
    const rest = pacer();
    for (let start = 0; start < bytes.length && this.isOpen; start += PIECE_BYTES) {
      await send({ type: 'piece', ref, base64: toBase64(bytes.subarray(start, start + PIECE_BYTES)) });
      await rest();
    }
    await send({ type: 'ack', ref, picture });
  }

  private send(message: Outgoing): Promise<void> {
    return this.sendText(JSON.stringify(message));
  }

  private async sendText(text: string): Promise<void> {
    const { unsent } = this;
    unsent.push(text.length);
    // The longest does not count: a whole log can be over the limit by itself, and be on its way down a slow line.
    const longest = unsent.reduce((most, length) => Math.max(most, length));
    if (totalOf(unsent) - longest > MAX_BACKLOG) this.close();
    await this.outbox.run(() => (this.isOpen ? this.channel.send(text) : undefined));
    unsent.shift();
  }

  private probe(): void {
    if (!this.isAlive) return this.close();
    this.isAlive = false;
    this.channel.probe();
  }

  private refusalOf(error: unknown): Refusal {
    return Refusal.of(error, this.viewer, this.host.environment.onFault);
  }
}
