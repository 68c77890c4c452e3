/** What the game master and the players' devices are told of the room. */

import type { Profile } from '../../engine/sheets/encounter.js';
import type { Hero } from '../../formats/characters/character-file.js';
import type { Kit } from '../../formats/characters/kit.js';
import type { Problem } from '../../schema/problem.js';
import type { WithBody } from '../bodies.js';
import type { CharacterAt, WaitingProposal } from '../own-sheets/types.js';
import type { SeatSummary } from '../protocol.js';
import type { Route } from '../routes.js';
import type { RelayState } from './carrier.js';
import type { SeatLink } from './links.js';

/** What the table's link leads to: a fight, or the party of a campaign while that has no fight in play. */
export interface Venue {
  readonly fight?: string;
  readonly campaign?: string;
}

export interface SeatInRoom {
  /** Its whole address, while the room is open and has a page for players to load. */
  readonly link?: string;
  /** A device asked for it with the table's link, and has it to itself. */
  readonly hasJoined?: boolean;
}

export interface JoinRequest {
  readonly id: string;
  /** Two digits that its phone shows too, and no other request has. */
  readonly code: string;
  /** Of those whom it wants to play; none for a shared screen. */
  readonly names: readonly string[];
  /** Those of the names that already have a seat. */
  readonly taken: readonly string[];
  readonly dice?: Profile['dice'];
  /** The character that it has made, who joins when it is let in. */
  readonly hero?: Hero & { readonly kit: Kit };
  /** Whether its device is connected. */
  readonly isPresent: boolean;
}

export interface RoomView {
  readonly isOpen: boolean;
  /** No relay is dialled: the only way in is the server's own address. */
  readonly isLocal: boolean;
  /** They are `down` while the room is closed or local. */
  readonly relays: readonly RelayState[];
  /** The relays were given on the command line, and cannot be edited. */
  readonly areRelaysFixed: boolean;
  /** Opening with these relays needs `consent`: some are strangers', and it has not been given yet. */
  readonly needsConsent: boolean;
  /** The address of the players' page, without which no link can go through a relay. */
  readonly site?: string;
  /** The table's link: through the relays, and then at each of the server's addresses. None while it is closed. */
  readonly links: readonly string[];
  readonly venue: Venue;
  /** The oldest first. */
  readonly requests: readonly JoinRequest[];
  /** Changes to their sheets that players are waiting for. */
  readonly proposals: readonly WaitingProposal[];
  /** The trusted players who are no members of a party. */
  readonly trusted: readonly CharacterAt[];
  /** Some player has a seat, and so may ask for something even while it is closed. */
  readonly hasPlayers: boolean;
  /** It changes whenever a campaign does. */
  readonly campaignsRevision: number;
}

/** What is left out stays as it is. */
export interface RoomChange {
  readonly open?: boolean;
  readonly isLocal?: boolean;
  readonly relays?: readonly string[];
  /** Empty for the program's own. */
  readonly site?: string;
  /** The game master has been told what strangers' relays are, and agrees to use them. */
  readonly consent?: boolean;
  /** What the table's link leads to from now on. */
  readonly fight?: string;
  readonly campaign?: string;
}

export interface RoomOperations {
  readRoom(): Promise<RoomView>;
  changeRoom(input: WithBody<RoomChange>): Promise<RoomView>;
  /** The old one stops working, and its requests are dropped. No seat changes. */
  replaceTableLink(): Promise<RoomView>;
  /** `lang` names the team of a party's first hero. */
  letIn(input: { readonly request: string; readonly lang?: string }): Promise<SeatSummary>;
  turnAway(input: { readonly request: string }): Promise<RoomView>;
}

export const ROOM_ROUTES: Readonly<Record<keyof RoomOperations, Route>> = {
  readRoom: { method: 'GET', path: '/room' },
  changeRoom: { method: 'PUT', path: '/room', body: 'command' },
  replaceTableLink: { method: 'POST', path: '/room/link' },
  letIn: { method: 'POST', path: '/room/requests/:request' },
  turnAway: { method: 'DELETE', path: '/room/requests/:request' },
};

/** All that the table's link shows. */
export interface Offer {
  /** The fight's or the campaign's. */
  readonly name: string;
  readonly characters: readonly { readonly id: string; readonly name: string; readonly isTaken: boolean }[];
  /** A shared screen needs a fight or a campaign. */
  readonly hasScreen: boolean;
  /** What a new hero can be made from, if there is a party or a fight to join. */
  readonly kit?: Kit;
}

export interface Choice {
  /** Ids from the offer; none for a new hero, or for the shared screen. */
  readonly characters: readonly string[];
  readonly hero?: Hero;
  readonly dice?: Profile['dice'];
  /** The token of the seat that this device was given before. It gives that one up if it is let in. */
  readonly leaves?: string;
}

/** Where a device that holds the table's link stands. */
export type Standing =
  /** `problem` says why its last request came to nothing. */
  | { readonly step: 'choosing'; readonly offer: Offer; readonly problem?: Problem }
  | { readonly step: 'waiting'; readonly offer: Offer; readonly choice: Choice; readonly code: string }
  | { readonly step: 'seated'; readonly link: SeatLink }
  | { readonly step: 'link-replaced' };

/** How far a device gets towards its game master. In every case it goes on trying. */
export type Reach =
  | 'connecting'
  | 'connected'
  | 'no-relay'
  | 'no-master'
  | 'room-closed'
  /** The two ends are of different versions, and this is the older. */
  | 'update-page'
  | 'update-master';
