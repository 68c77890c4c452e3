/** What a page and the host say to each other about backups. */
import type { Language } from '../../text/language.js';
import type { Deletable } from '../storage/store.js';

/** A campaign's fights are counted, and its encounters are not. */
export type Counts = Record<Deletable, number>;

export const noCounts = (): Counts => ({ fights: 0, encounters: 0, library: 0, campaigns: 0 });

export interface BackupContents extends Counts {
  /** The ids of the fights that had to be left out. */
  readonly damaged: string[];
}

/** Its own counts are of what was added, or brought back from the bin. */
export interface Restored extends Counts {
  readonly updated: Counts;
  /** What was here already, the same or newer. `skipped` is their sum. */
  readonly unchanged: Counts;
  readonly skipped: number;
  /** What had changed on both sides. `copies` has the names that it was given. */
  readonly copied: Counts;
  readonly copies: readonly string[];
}

/** The part of a `Client` that deals in backups. A refusal rejects with an `InputError`. */
export interface BackupClient {
  takeBackup(): Promise<Blob>;
  /** Any copies are named in that language. */
  restoreBackup(file: Blob, language: Language): Promise<Restored>;
}
