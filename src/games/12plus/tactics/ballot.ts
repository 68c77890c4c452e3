import type { Order } from '../../../engine/orders.js';

/** Keeps the best order offered. A score is what a turn stands to gain less what it stands to lose. */
export class Ballot {
  best: Order | undefined;
  score = Number.NEGATIVE_INFINITY;

  constructor(private readonly isAllowed?: (order: Order) => boolean) {}

  offer(order: Order, score: number): void {
    if (score <= this.score || this.isAllowed?.(order) === false) return;
    this.best = order;
    this.score = score;
  }
}
