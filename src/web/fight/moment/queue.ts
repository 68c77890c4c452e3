import type { Moment } from './moments.js';

/** How long one lasts with none behind it, and at most with some. */
const ALONE_MS = 2600;
const FOLLOWED_MS = 1300;
/** Shared among those that wait: the more they are, the faster they go. */
const BACKLOG_MS = 3000;
const MOST_WAITING = 5;

export interface Showing {
  readonly moment: Moment;
  readonly serial: number;
}

const weightOf = ({ by, target, out, tone, change }: Moment, own: readonly string[]): number =>
  (own.some((id) => id === by || id === target) ? 4 : 0) +
  (out || tone === 'critical' ? 2 : 0) +
  (change ? 1 : 0);

/** Shows moments one after another, and is never more than five seconds behind play. */
export class MomentQueue {
  private waiting: Moment[] = [];
  private shownAt?: number;
  private serial = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly show: (showing: Showing | undefined) => void) {}

  /** Of too many it keeps those of the `own` combatants, then the weightiest, then the newest. */
  add(moments: readonly Moment[], own: readonly string[] = []): void {
    if (moments.length === 0) return;
    const all = [...this.waiting, ...moments];
    const room = MOST_WAITING + (this.shownAt === undefined ? 1 : 0);
    const kept = all.toSorted((a, b) => weightOf(a, own) - weightOf(b, own)).slice(-room);
    this.waiting = all.filter((moment) => kept.includes(moment));
    if (this.shownAt === undefined) this.next();
    else this.schedule(this.shownAt);
  }

  clear(): void {
    this.waiting = [];
    this.next();
  }

  private next(): void {
    clearTimeout(this.timer);
    const moment = this.waiting.shift();
    this.shownAt = moment && performance.now();
    this.show(moment && { moment, serial: ++this.serial });
    if (this.shownAt !== undefined) this.schedule(this.shownAt);
  }

  private schedule(shownAt: number): void {
    const { length } = this.waiting;
    const lasts = length === 0 ? ALONE_MS : Math.min(FOLLOWED_MS, BACKLOG_MS / length);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.next(), shownAt + lasts - performance.now());
  }
}
