import { Queue } from '../pacing.js';
import { hashesIn } from './hashes.js';
import type { PictureHold, Store } from './store.js';
import { writeNow } from './store.js';

export const HOLD_MS = 24 * 3_600_000;

const shownIn = (data: unknown) => hashesIn([JSON.stringify(data)]);

/**
 * Pictures that only an open page may still need: one just uploaded, or one that its Undo would put back. They are
 * listed in a stored document, so the store keeps them like any other that is named, even across a restart.
 */
export class PictureHolds {
  private readonly queue = new Queue();

  constructor(private readonly store: Pick<Store, 'readDocument' | 'writeDocument'>) {}

  /** Before they are stored, so that they are never there unheld. */
  holdUploads(hashes: Iterable<string>): Promise<void> {
    return this.add([...hashes]);
  }

  /** Before a document is changed: those that the change takes out of it. */
  holdDropped(document: string, before: unknown, after: unknown): Promise<void> {
    const kept = shownIn(after);
    return this.add(
      [...shownIn(before)].filter((hash) => !kept.has(hash)),
      document,
    );
  }

  /** Something has been purged: its Undo is gone, and an upload that it showed has been used. */
  release(
    { id, updatedAt }: { readonly id: string; readonly updatedAt: number },
    shown: ReadonlySet<string>,
  ): Promise<void> {
    const isOver = ({ hash, since, by }: PictureHold) =>
      by === undefined ? shown.has(hash) && since <= updatedAt : by === id;
    return this.change((holds) => holds.filter((hold) => !isOver(hold)));
  }

  releaseExpired(): Promise<void> {
    return this.change((holds) => holds.filter(({ since }) => Date.now() - since < HOLD_MS));
  }

  private async add(hashes: readonly string[], by?: string): Promise<void> {
    if (hashes.length === 0) return;
    const since = Date.now();
    const isKept = (hold: PictureHold) =>
      since - hold.since < HOLD_MS && !(hold.by === by && hashes.includes(hold.hash));
    await this.change((holds) => [...holds.filter(isKept), ...hashes.map((hash) => ({ hash, since, by }))]);
  }

  private change(change: (holds: readonly PictureHold[]) => readonly PictureHold[]): Promise<void> {
    return this.queue.run(async () => {
      const before = (await this.store.readDocument('holds', 'all'))?.data ?? [];
      const data = change(before);
      if (JSON.stringify(data) !== JSON.stringify(before)) await writeNow(this.store, 'holds', 'all', data);
    });
  }
}
