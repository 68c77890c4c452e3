/** Where everything is kept. `src/testing/store-contract.ts` tests an implementation. */

import type { PlayerRecord } from '../../formats/campaigns/players.js';
import type { saveOf } from '../../formats/saves/save.js';
import type { Data } from '../../schema/data.js';
import type { ThingVersion } from '../backups/ancestry.js';
import type { StoredCampaign } from '../campaigns/versions.js';
import type { PlayersNotes } from '../own-sheets/notes.js';
import type { Outbox } from '../posting/courier.js';
import type { Webhook } from '../posting/types.js';
import type { FightSummary, Pause, ShelfData, Stored } from '../protocol.js';
import type { StoredRoom } from '../room/settings.js';
import type { Seat } from '../seats/seat.js';
import type { Timing } from '../waiting/time-limit.js';
import type { PictureSize, Tiles } from './picture-sizes.js';

export type Save = ReturnType<typeof saveOf>;

/** What a table keeps about its fight besides the save. */
export interface TableSettings {
  readonly pause: Pause | null;
  /** The sheets that the game master has opened to the players. */
  readonly opened: readonly string[];
  /** Only while there is a time limit. */
  readonly timing?: Timing;
  /** Whether the players have its story. Missing if they have never had it. */
  readonly shared?: boolean;
}

export interface FightWrite {
  /** It shares objects with the fight, which stays as it is until the write has ended. */
  readonly save: Save;
  /** How many of its first entries are stored already. Above 0, so are its format, encounter and seed. */
  readonly unchanged: number;
  readonly settings: TableSettings;
  readonly summary: FightSummary;
}

export interface StoredFight {
  /** Not yet validated, and in the format that it was written in. */
  readonly save: Data;
  readonly settings: TableSettings;
}

/** A picture that is kept for a while, though nothing stored may show it. */
export interface PictureHold {
  readonly hash: string;
  readonly since: number;
  /** The document that it was taken out of, whose Undo would put it back. An upload has none. */
  readonly by?: string;
}

/** What each shelf holds: the game master's two, and those that only the host writes. */
export interface Documents extends ShelfData {
  readonly campaigns: StoredCampaign;
  /** By the thing's kind and id. Two only while one is replacing the other. */
  readonly ancestries: readonly ThingVersion[];
  readonly holds: readonly PictureHold[];
  /** For characters who are no members of a party: trust and proposals by seat, and notes by fight. */
  readonly players: readonly PlayerRecord[];
  readonly notes: PlayersNotes;
  /** There is at most one. */
  readonly rooms: StoredRoom;
  /** By fight or campaign. Null once it is forgotten. */
  readonly webhooks: Webhook | null;
  /** By fight. */
  readonly outboxes: Outbox;
}

export const DELETABLE = ['fights', 'encounters', 'library', 'campaigns'] as const;
export type Deletable = (typeof DELETABLE)[number];

export interface Deleted {
  readonly kind: Deletable;
  readonly id: string;
  readonly updatedAt: number;
  readonly deletedAt: number;
  /** A document's data or a fight's summary. Undefined if it is damaged. */
  readonly data: unknown;
}

/** Bytes, by a picture's hash and a size. */
export interface PictureStore {
  /** Its tiles are not among them. */
  listPictureSizes(hash: string): Promise<PictureSize[]>;
  readPicture(hash: string, size: PictureSize | Tiles): Promise<Uint8Array<ArrayBuffer> | undefined>;
  writePicture(hash: string, size: PictureSize | Tiles, bytes: Uint8Array): Promise<void>;
}

/** All that one table needs. */
export interface FightWriter {
  /** Adds the fight or brings it up to date. A deleted one stays deleted. */
  writeFight(write: FightWrite): Promise<void>;
}

/**
 * Each write is all or nothing, and lasting once it resolves; one that fails rejects with an `InputError`. Lists
 * leave out what is deleted, and go from the latest `updatedAt` back, the last added first among equals.
 */
export interface Store extends FightWriter, PictureStore {
  listFights(): Promise<FightSummary[]>;
  /** Undefined if it is missing or deleted. Refuses one that cannot be read with `fight-damaged`. */
  readFight(id: string): Promise<StoredFight | undefined>;

  listDocuments<S extends keyof Documents>(shelf: S): Promise<Stored<Documents[S]>[]>;
  readDocument<S extends keyof Documents>(shelf: S, id: string): Promise<Stored<Documents[S]> | undefined>;
  writeDocument(shelf: keyof Documents, document: Stored): Promise<void>;

  /** Only marks it, so that it can come back. False if there is no such thing. */
  setDeleted(kind: Deletable, id: string, deleted: boolean): Promise<boolean>;
  /** In no order. */
  listDeleted(): Promise<Deleted[]>;
  /** Removes it for good, but only if it is marked as deleted. Answers with the hashes that it held. */
  purge(kind: Deletable, id: string): Promise<ReadonlySet<string>>;
  /**
   * Removes each picture, with all that is kept under its hash, if no document or fight holds that hash: not a deleted
   * or a damaged one, nor an undone entry. Then gives the free space back to the system. Answers with how many went.
   */
  purgeUnusedPictures(): Promise<number>;

  /** The one written longest ago first. */
  listSeats(): Promise<Seat[]>;
  writeSeat(seat: Seat): Promise<void>;
  deleteSeat(id: string): Promise<void>;
}

/** Writes one of the host's own documents, dated now. */
export const writeNow = <S extends keyof Documents>(
  store: Pick<Store, 'writeDocument'>,
  shelf: S,
  id: string,
  data: Documents[S],
): Promise<void> => store.writeDocument(shelf, { id, updatedAt: Date.now(), data });
