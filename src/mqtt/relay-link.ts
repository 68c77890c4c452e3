import { type CarrierListener, MOST_CARRIED_BYTES, type RelayState } from '../host/room/carrier.js';
import { type Connection, dial, type Ending } from './connection.js';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
/** A relay that lets us in and throws us out at once counts as failing. */
const STEADY_MS = 10_000;
/** However often a device wakes, it does not try a relay more often than this. */
const WAKE_MS = 3000;

/** Doubles with each failure, and is cut by up to half, so that a relay's clients do not all return together. */
export const waitAfter = (failures: number, chance = Math.random()) =>
  Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (failures - 1)) * (1 - chance / 2);

/** One relay, dialled again whenever it is lost. */
export class RelayLink {
  state: RelayState['state'] = 'connecting';
  private connection?: Connection;
  private retry?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private triedAt = 0;
  private upAt = 0;
  private isClosed = false;

  constructor(
    readonly address: string,
    private readonly listener: CarrierListener,
  ) {
    void this.connect();
  }

  publish(topic: string, bytes: Uint8Array): void {
    if (this.state === 'up') this.connection?.publish(topic, bytes);
  }

  wake(): void {
    if (this.state === 'up') this.connection?.probe();
    else if (this.retry && Date.now() - this.triedAt >= WAKE_MS) void this.connect();
  }

  close(): void {
    this.isClosed = true;
    this.cancelRetry();
    this.connection?.close();
    this.connection = undefined;
  }

  private async connect(): Promise<void> {
    this.cancelRetry();
    this.triedAt = Date.now();
    try {
      const { default: mqtt } = await import('mqtt');
      if (this.isClosed) return;
      const { topics } = this.listener;
      this.connection = dial(mqtt.connect, this.address, topics, {
        ready: () => {
          this.upAt = Date.now();
          this.become('up');
        },
        hear: (topic, bytes) => {
          if (topics.includes(topic) && bytes.length <= MOST_CARRIED_BYTES) this.listener.hear(topic, bytes);
        },
        ended: (why) => this.lose(why),
      });
    } catch {
      // The library did not load, or the browser would not even try this address.
      if (!this.isClosed) this.lose('down');
    }
  }

  private lose(why: Ending): void {
    const wasSteady = this.state === 'up' && Date.now() - this.upAt >= STEADY_MS;
    this.failures = wasSteady ? 1 : this.failures + 1;
    this.connection = undefined;
    this.retry = setTimeout(() => this.connect(), waitAfter(this.failures));
    this.become(why);
  }

  private cancelRetry(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
  }

  private become(state: RelayState['state']): void {
    if (state === this.state) return;
    this.state = state;
    this.listener.changed(state === 'up');
  }
}
