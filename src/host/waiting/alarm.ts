import { clamp } from '../../collections/numbers.js';

/** `setTimeout` overflows at 24.8 days, and may stand still while a computer sleeps, so a long wait is made of short ones. */
const LONGEST_NAP_MS = 60_000;

/** Rings once, at a time of day. */
export class Alarm {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly ring: () => void) {}

  get isSet(): boolean {
    return this.timer !== undefined;
  }

  /** In milliseconds since 1970. With none, it is off. */
  set(at: number | undefined): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (at === undefined) return;
    const wake = () => {
      if (Date.now() < at) return this.set(at);
      this.timer = undefined;
      this.ring();
    };
    this.timer = setTimeout(wake, clamp(at - Date.now(), 0, LONGEST_NAP_MS));
  }
}
