/** What each operation takes as its `body`. These hold the page to its word; the host still trusts none of it. */

import type { Profile } from '../engine/sheets/encounter.js';
import type { CampaignFile } from '../formats/campaigns/campaign-file.js';
import type { EncounterFile } from '../formats/encounters/encounter-file.js';
import type { MarkupId } from '../formats/exports/markup.js';

export type Id = { readonly id: string };
export type WithBody<T> = { readonly body: T };

/** The same operations as the host sees them: a body is whatever arrived, and has to be read before it is used. */
export type Receiving<Operations> = {
  [Name in keyof Operations]: Operations[Name] extends (input: infer Input) => infer Answer
    ? 'body' extends keyof Input
      ? (input: { [Key in keyof Input]: Key extends 'body' ? unknown : Input[Key] }) => Answer
      : Operations[Name]
    : never;
};

/** A file that is still being written: any of its `Parts` may be missing or half typed. */
type Unfinished<File, Parts extends keyof File> = Omit<File, Parts> & { readonly [Part in Parts]?: object };

export type EncounterBody = Unfinished<EncounterFile, 'catalogue' | 'combatants'>;
export type CampaignBody = Unfinished<CampaignFile, 'catalogue' | 'party' | 'encounters'>;

export interface ShelfBodies {
  readonly encounters: EncounterBody;
  readonly library: { readonly ruleset: string; readonly combatant: object };
}

export interface CampaignChange {
  /** Null takes a key away. */
  readonly changes: { readonly [Key in keyof CampaignBody]?: CampaignBody[Key] | null };
  readonly was?: CampaignBody;
}

export type CampaignAddition =
  /** A loose one's id, or a new one. */
  | { readonly encounter: string | Partial<EncounterBody> }
  /** The id of one of the library's. */
  | { readonly sheet: string; readonly to?: 'party' | 'catalogue' };

export interface SeatBody {
  /** None for a shared screen. */
  readonly combatants: readonly string[];
  readonly dice?: Profile['dice'];
}

export interface PostBody {
  readonly version?: 'players' | 'master';
  readonly format?: MarkupId;
  readonly round?: number;
  /** The `mark` of an earlier post. */
  readonly since?: string;
  readonly onlyChanges?: boolean;
  readonly declarations?: boolean;
}
