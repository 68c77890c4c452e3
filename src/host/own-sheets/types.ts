/** What players and the game master are told of the sheets that players own. */

import type { Profile } from '../../engine/sheets/encounter.js';
import type { PlayerRecord } from '../../formats/campaigns/players.js';
import type { Hero } from '../../formats/characters/character-file.js';
import type { Kit } from '../../formats/characters/kit.js';
import type { SheetChange } from '../../formats/characters/own-sheet.js';
import type { Data } from '../../schema/data.js';
import type { WithBody } from '../bodies.js';
import type { Route } from '../routes.js';

export interface OwnSheet
  extends Pick<Profile, 'icon' | 'portrait' | 'counters'>,
    Pick<PlayerRecord, 'notes' | 'trusted' | 'answer'> {
  /** What a command calls it. */
  readonly character: string;
  readonly sheet: Data;
  /** The sheet as it will be, if the proposal that is waiting is accepted. */
  readonly proposed?: Data;
}

/** What is left out stays as it is, and null takes it away. */
export interface Personal {
  readonly icon?: string | null;
  /** A small picture, in base64. */
  readonly photo?: string | null;
  readonly notes?: string | null;
  readonly counters?: Readonly<Record<string, number | string | null>>;
}

export type SheetCommand = { readonly character: string } & (
  | ({ readonly type: 'personalize' } & Personal)
  /** `before` is the sheet that the player began from. It replaces the proposal that was waiting. */
  | ({ readonly type: 'propose' } & SheetChange)
  | { readonly type: 'withdraw-proposal' }
);

/** A proposal for the game master, with the sheet as it is now and as it would be. */
export interface WaitingProposal extends SheetChange {
  readonly id: string;
  readonly name: string;
  /** With the items that the two sheets carry. */
  readonly kit: Kit;
}

/** `home` is the id of a member's campaign, or of the seat that plays someone who is no member. */
export type CharacterAt = { readonly home: string; readonly character: string };

export interface SheetOperations {
  acceptProposal(
    input: { readonly proposal: string } & WithBody<{ readonly trusted?: boolean }>,
  ): Promise<CharacterAt>;
  declineProposal(input: { readonly proposal: string }): Promise<CharacterAt>;
  /** A trusted player's changes need no answer. */
  trustPlayer(input: WithBody<CharacterAt & { readonly trusted: boolean }>): Promise<CharacterAt>;
  /** To the party of the campaign `id`. */
  addHero(input: { readonly id: string; readonly lang: string } & WithBody<Hero>): Promise<CharacterAt>;
}

export const SHEET_ROUTES: Readonly<Record<keyof SheetOperations, Route>> = {
  acceptProposal: { method: 'POST', path: '/proposals/:proposal', body: 'command' },
  declineProposal: { method: 'DELETE', path: '/proposals/:proposal' },
  trustPlayer: { method: 'PUT', path: '/trust', body: 'command' },
  addHero: { method: 'POST', path: '/campaigns/:id/party', body: 'command' },
};
