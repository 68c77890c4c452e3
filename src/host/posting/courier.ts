import { getOrAdd } from '../../collections/maps.js';
import { type Problem, problem, refusalCode } from '../../schema/problem.js';
import { problemsOf } from '../faults.js';
import type { Table } from '../fights/table.js';
import type { Host } from '../host.js';
import { Queue } from '../pacing.js';
import { writeNow } from '../storage/store.js';
import { Readers } from '../views/exported-log.js';
import { execute, type Fetch, type Message } from './discord.js';
import { type Announced, asRepeat, hasStoppedForPlayers, lettersOf, playersMapOf } from './letters.js';
import type { Webhook } from './types.js';
import type { Webhooks } from './webhooks.js';

/** In milliseconds. */
export const WAITS = {
  /** Play must stand still this long, so that a run of answers makes one post and a slip can be undone. */
  quiet: 5000,
  /** For an open page to draw the map. */
  picture: 10_000,
  /** Before the first retry. It doubles, up to the longest. */
  retry: 5000,
  longestRetry: 300_000,
};

/** One fight's. A post's messages and the mark that covers them are stored in one write, before any is sent. */
export interface Outbox extends Announced {
  readonly writtenAt?: number;
  readonly messages: readonly Message[];
  /** The first of them went out, and no answer to it is on record. */
  readonly isUnsure?: boolean;
  /** Discord has asked to be left alone until then. */
  readonly notBefore?: number;
  readonly postedAt?: number;
}

type Picture = { readonly print: string; readonly jpeg: Uint8Array<ArrayBuffer> };

/** Writes one fight's posts and sends them in order. It takes the table's turn only to read, so play never waits for Discord. */
export class Courier {
  /** Why the last try failed. */
  problem: Problem | undefined;
  private readonly queue = new Queue();
  /** They go with the table, when that leaves memory. */
  private readonly readers = new WeakMap<Table, Readers>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isStopped = false;
  /** The game master has asked for a post, whoever is awaited. */
  private asked: 'news' | 'from-now' | undefined;
  private failures = 0;
  private offered: Picture | undefined;
  private pictureAwaitedUntil: number | undefined;
  /** For the last of the outbox's messages. It is not stored. */
  private enclosed: Picture | undefined;

  constructor(
    private readonly id: string,
    private readonly host: Pick<Host, 'store' | 'tables' | 'environment'>,
    private readonly webhooks: Webhooks,
  ) {}

  async outbox(): Promise<Outbox> {
    return (await this.host.store.readDocument('outboxes', this.id))?.data ?? { messages: [] };
  }

  /** If a retry is on its way, what is new follows it. */
  noteChange(): void {
    this.pictureAwaitedUntil = undefined;
    if (this.failures === 0 || !this.timer) this.wake(WAITS.quiet);
  }

  wakeFor(asked?: 'news' | 'from-now'): void {
    this.asked ??= asked;
    this.failures = 0;
    this.wake(0);
  }

  offer(picture: Picture): void {
    this.offered = picture;
    if (this.pictureAwaitedUntil !== undefined) this.wake(0);
  }

  /** Reads the fight as its players see it, within the table's turn. */
  async look<T>(read: (table: Table, readers: Readers) => T): Promise<T> {
    const table = await this.host.tables.get(this.id);
    const readers = getOrAdd(this.readers, table, () => new Readers());
    return table.look(async () => {
      await readers.prepare(table.fight);
      return read(table, readers);
    });
  }

  /** Forgets what was posted, and what had yet to be. */
  empty(): Promise<void> {
    return this.queue.run(async () => {
      await this.keep({ messages: [] });
      this.noteSuccess();
    });
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  private wake(afterMs: number): void {
    clearTimeout(this.timer);
    if (this.isStopped) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.queue.run(() => this.step()).catch((error) => this.stumble(error));
    }, afterMs);
  }

  private stumble(error: unknown): void {
    const isDeleted = refusalCode(error) === 'not-found';
    if (!this.isStopped && !isDeleted) this.retry(problemsOf(error, this.host.environment.onFault)[0]);
  }

  private noteSuccess(): void {
    this.problem = undefined;
    this.failures = 0;
  }

  private retry(why: Problem | undefined): void {
    this.problem = why;
    this.wake(Math.min(WAITS.retry * 2 ** this.failures++, WAITS.longestRetry));
  }

  private async keep(data: Outbox): Promise<Outbox> {
    await writeNow(this.host.store, 'outboxes', this.id, data);
    return data;
  }

  /** Sends one message, writing a post first if none is waiting. */
  private async step(): Promise<void> {
    const { fetch } = this.host.environment;
    const { owner, webhook } = await this.webhooks.of(this.id);
    if (this.isStopped || !fetch || !owner || !webhook?.address || webhook.isPaused) return;
    // A fight in the bin sends nothing.
    await this.host.tables.get(this.id);
    const stored = await this.outbox();
    const outbox = stored.messages.length > 0 ? stored : await this.write(stored, webhook);
    if (outbox) return this.send(fetch, owner, webhook.address, webhook, outbox);
    this.noteSuccess();
  }

  private async write(outbox: Outbox, webhook: Webhook): Promise<Outbox | undefined> {
    const awaitedUntil = this.pictureAwaitedUntil ?? Date.now() + WAITS.picture;
    this.pictureAwaitedUntil = undefined;
    const writtenAt = Date.now();
    const letters = await this.look((table, readers) => {
      const { fight, watchers } = table;
      if (!this.asked && !hasStoppedForPlayers(fight)) return undefined;
      const news = lettersOf(table, readers, webhook, outbox, !outbox.mark && this.asked === 'from-now');
      const print = news && fight.state.mapped ? playersMapOf(table, readers).print : undefined;
      this.enclosed = this.offered?.print === print ? this.offered : undefined;
      const isPageOpen = [...watchers].some(({ seat }) => seat === undefined);
      if (print && !this.enclosed && isPageOpen && Date.now() < awaitedUntil) {
        this.pictureAwaitedUntil = awaitedUntil;
        this.wake(awaitedUntil - Date.now());
        return undefined;
      }
      this.asked = undefined;
      return news;
    });
    return letters && this.keep({ ...outbox, ...letters, writtenAt });
  }

  private async send(fetch: Fetch, owner: string, address: string, { language }: Webhook, outbox: Outbox) {
    const [message, ...rest] = outbox.messages;
    const early = (outbox.notBefore ?? 0) - Date.now();
    if (!message || early > 0) return this.wake(early);
    // A webhook cannot be asked whether a message arrived. One in doubt goes again, and says so.
    await this.keep({ ...outbox, isUnsure: true });
    const jpeg = rest.length === 0 ? this.enclosed?.jpeg : undefined;
    const delivery = await execute(
      fetch,
      address,
      outbox.isUnsure ? asRepeat(message, language) : message,
      jpeg,
    );
    if (this.isStopped) return;
    switch (delivery.result) {
      case 'posted': {
        const postedAt = Date.now();
        await this.keep({
          ...outbox,
          messages: rest,
          isUnsure: false,
          postedAt,
          notBefore: postedAt + delivery.waitMs,
        });
        this.noteSuccess();
        // Play may have gone on meanwhile.
        return this.wake(rest.length > 0 || this.asked ? 0 : WAITS.quiet);
      }
      case 'limited':
        await this.keep({ ...outbox, notBefore: Date.now() + delivery.waitMs });
        this.problem = problem('discord-busy');
        return this.wake(delivery.waitMs);
      case 'gone':
        await this.webhooks.change(owner, (now) =>
          now?.address === address ? { ...now, address: undefined } : now,
        );
        await this.keep(outbox);
        return;
      case 'refused':
        await this.keep(outbox);
        // It may be the picture that the channel does not take.
        this.enclosed = undefined;
        return this.retry(delivery.problem);
      case 'unsure':
        return this.retry(delivery.problem);
    }
  }
}
