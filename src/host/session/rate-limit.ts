const MOST_KEYS = 10_000;

/** A bucket for each key, which holds `burst` uses and refills steadily. */
export class RateLimit {
  private readonly buckets = new Map<string, { left: number; at: number }>();

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {}

  allows(key: string, now = performance.now()): boolean {
    const { left, at } = this.buckets.get(key) ?? { left: this.burst, at: now };
    const available = Math.min(this.burst, left + ((now - at) / 1000) * this.perSecond);
    if (this.buckets.size >= MOST_KEYS) this.buckets.clear();
    this.buckets.set(key, { left: available >= 1 ? available - 1 : available, at: now });
    return available >= 1;
  }

  /** For a use that turned out to cost more than one. The bucket may go into debt. */
  charge(key: string, uses: number): void {
    const bucket = this.buckets.get(key);
    if (bucket) bucket.left -= uses;
  }
}
