import type { Place } from './distance.js';

const KEY_LENGTH = 8;

/**
 * Answers about two places, kept because trial after trial asks the same. Each question has one slot, and a later
 * one may take it over; so it never grows, and it gives an answer back only for exactly the same question.
 */
export class Recall<Answer> {
  /** Undefined where the question is new. */
  readonly answers: (Answer | undefined)[] = [];
  private keys: Float64Array | undefined;

  /** `slots` is a power of two. */
  constructor(private readonly slots: number) {}

  /** Where this question's answer is in `answers`. `topic` tells maps and gaits apart; `amount` is its gap or limit. */
  slotOf(topic: number, a: Place, b: Place, amount = 0): number {
    if (!this.keys) {
      this.keys = new Float64Array(this.slots * KEY_LENGTH);
      for (let slot = 0; slot < this.slots; slot++) this.answers.push(undefined);
    }
    const { keys } = this;
    const spread = a.x * 73_856.093 + a.y * 19_349.663 + b.x * 83_492.791 + b.y * 49_979.687;
    const slot = (spread + (a.altitude + 3 * b.altitude + 7 * amount + 11 * topic) * 1009) & (this.slots - 1);
    const at = slot * KEY_LENGTH;
    // biome-ignore format: a table
    if (
      keys[at] === a.x && keys[at + 1] === a.y && keys[at + 2] === a.altitude && keys[at + 3] === topic &&
      keys[at + 4] === b.x && keys[at + 5] === b.y && keys[at + 6] === b.altitude && keys[at + 7] === amount
    ) return slot;
    keys[at] = a.x;
    keys[at + 1] = a.y;
    keys[at + 2] = a.altitude;
    keys[at + 3] = topic;
    keys[at + 4] = b.x;
    keys[at + 5] = b.y;
    keys[at + 6] = b.altitude;
    keys[at + 7] = amount;
    this.answers[slot] = undefined;
    return slot;
  }
}
