/** What a page and the host say to each other about the bin. */

import type { Route } from '../routes.js';
import type { Deletable } from '../storage/store.js';

export interface Binned {
  readonly kind: Deletable;
  readonly id: string;
  /** Empty if it has none, as is its `ruleset` if it is damaged. */
  readonly name: string;
  readonly ruleset: string;
  readonly deletedAt: number;
  /** The name of the campaign that it would go back to. */
  readonly campaign?: string;
  /** For a campaign, how many encounters are in the bin with it. */
  readonly encounters?: number;
}

/** How many things of the bin's list, and how many pictures, are gone for good. */
export interface Purged {
  readonly things: number;
  readonly pictures: number;
}

/** Each kind comes back by its own operation: `restoreFight`, `restoreDocument` or `restoreCampaign`. */
export interface BinOperations {
  /** The last deleted first. */
  listBin(): Promise<Binned[]>;
  /** With `until`, a `deletedAt`, what was deleted later stays: whoever asks has not seen it. */
  emptyBin(input?: { readonly until?: string }): Promise<Purged>;
  purgeFromBin(input: { readonly kind: string; readonly id: string }): Promise<Purged>;
}

export const BIN_ROUTES: Readonly<Record<keyof BinOperations, Route>> = {
  listBin: { method: 'GET', path: '/bin' },
  emptyBin: { method: 'DELETE', path: '/bin' },
  purgeFromBin: { method: 'DELETE', path: '/bin/:kind/:id' },
};
