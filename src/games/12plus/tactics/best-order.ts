import type { PlusOrder } from '../fields.js';

/** Keeps the best order offered. A score is what a turn stands to gain less what it stands to lose. */
export class BestOrder {
  order: PlusOrder | undefined;
  score = Number.NEGATIVE_INFINITY;
  /** Whether a strike was passed over as sure to lose the fight. */
  holdsBack = false;

  constructor(private readonly isAllowed?: (order: PlusOrder) => boolean) {}

  offer(order: PlusOrder, score: number): void {
    if (score <= this.score || this.isAllowed?.(order) === false) return;
    this.order = order;
    this.score = score;
  }
}
