import type { Logged } from '../../engine/core/events.js';
import type { Problem } from '../../schema/problem.js';
import type { Language } from '../../text/language.js';
import type { Id, WithBody } from '../bodies.js';
import type { FightView } from '../protocol.js';
import type { Route } from '../routes.js';
import type { FoggedPicture } from '../storage/pictures.js';

/** Where a campaign or a fight posts. It is stored under that one's id, and in nothing that leaves the store. */
export interface Webhook {
  /** The secret. It is dropped once Discord says that the webhook is no more. */
  readonly address?: string;
  readonly language: Language;
  /** Discord's user ids, by party member or else by combatant. */
  readonly users: Readonly<Record<string, string>>;
  readonly isPaused: boolean;
  readonly addedAt: number;
}

/** All that the game master is shown of it: never the address. */
export interface PostingView {
  readonly state: 'off' | 'on' | 'paused' | 'gone';
  /** The name of the fight's campaign, if it has one. */
  readonly campaign?: string;
  /** The webhook is that campaign's. */
  readonly isForCampaign: boolean;
  readonly language?: Language;
  readonly characters: readonly { readonly id: string; readonly name: string; readonly user: string }[];
  /** How many messages are written and not yet posted. */
  readonly waiting: number;
  readonly postedAt?: number;
  readonly problem?: Problem;
}

/** What is left out stays as it is. */
export interface PostingChange {
  readonly webhook?: string;
  /** With `webhook`: for every fight of this one's campaign. */
  readonly forCampaign?: boolean;
  readonly language?: Language;
  readonly paused?: boolean;
  /** One of the `characters`, whose player is this `user`, or with none is not mentioned. */
  readonly character?: string;
  readonly user?: string;
}

/** The map as the shared screen has it, for the game master's page to draw. */
export interface PlayersMap {
  /** The same for as long as the drawing would be. */
  readonly print: string;
  readonly view: FightView;
  readonly events: readonly Logged[];
  readonly fogged?: FoggedPicture;
}

export interface PostingOperations {
  readPosting(input: Id): Promise<PostingView>;
  changePosting(input: Id & WithBody<PostingChange>): Promise<PostingView>;
  /** Forgets the webhook, and what had yet to be sent. */
  stopPosting(input: Id): Promise<PostingView>;
  /** Tries again what failed, or else posts what is new, whoever is awaited. */
  postNow(input: Id): Promise<PostingView>;
  readPlayersMap(input: Id): Promise<PlayersMap>;
  /** A JPEG of that map in base64, for the post that tells of it. */
  offerMapPicture(input: Id & WithBody<{ readonly print: string; readonly jpeg: string }>): Promise<Id>;
}

export const POSTING_ROUTES: Readonly<Record<keyof PostingOperations, Route>> = {
  readPosting: { method: 'GET', path: '/fights/:id/discord' },
  changePosting: { method: 'PUT', path: '/fights/:id/discord', body: 'command' },
  stopPosting: { method: 'DELETE', path: '/fights/:id/discord' },
  postNow: { method: 'POST', path: '/fights/:id/discord' },
  readPlayersMap: { method: 'GET', path: '/fights/:id/players-map' },
  offerMapPicture: { method: 'PUT', path: '/fights/:id/players-map', body: 'document' },
};
