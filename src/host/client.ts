/** How a page reaches its data, wherever the table runs. */

import type { StandingRoll } from '../engine/history/journal.js';
import type { EncounterFile } from '../formats/encounters/encounter-file.js';
import type { CorrectionPreview } from '../text/corrections/preview.js';
import type { BackupClient } from './backups/types.js';
import type { BinOperations } from './bin/types.js';
import type { Id, PostBody, SeatBody, ShelfBodies, WithBody } from './bodies.js';
import type { CampaignOperations } from './campaigns/types.js';
import type { SheetOperations } from './own-sheets/types.js';
import type { PostingOperations } from './posting/types.js';
import type {
  Command,
  Example,
  FightSummary,
  FightView,
  Invitations,
  PointCommand,
  Revision,
  SeatSummary,
  ServerMessage,
  Shelf,
  ShelfData,
  Stored,
} from './protocol.js';
import type { SharedStory, StoryOperations } from './recap/types.js';
import type { Reel } from './replay/reel.js';
import type { RoomOperations } from './room/types.js';
import type { CampaignCommand } from './seat-campaign/types.js';
import type { PictureClient } from './storage/picture-sizes.js';
import type { Save } from './storage/store.js';
import type { Post } from './views/post.js';

type Correction = Omit<Extract<Command, { type: 'correct' }>, 'type'>;
type OnShelf<S = Shelf> = { readonly shelf: S };
type OfSeat = Id & { readonly seat: string };

/**
 * What the game master can ask for. `operations.ts` does each, once for every edition. Answers are plain JSON, and a
 * refusal rejects with an `InputError`. Inputs other than `body` are text, so that they fit in an address.
 */
export interface Operations
  extends CampaignOperations,
    SheetOperations,
    BinOperations,
    RoomOperations,
    PostingOperations,
    StoryOperations {
  listFights(): Promise<FightSummary[]>;
  /** From an encounter or a save. The seats of the fight `after` move to it. */
  startFight(input: WithBody<EncounterFile | Save> & { readonly after?: string }): Promise<Id>;
  command(input: Id & WithBody<Command | PointCommand>): Promise<FightView>;
  /** The rolls that can be corrected: all, or those that one `event` of the log tells. */
  listRolls(input: Id & { readonly event?: string }): Promise<{ revision: number; rolls: StandingRoll[] }>;
  /** What the command `correct` would do. */
  previewCorrection(input: Id & WithBody<Correction>): Promise<CorrectionPreview>;
  /** Answers with the copy that keeps what is abandoned. */
  goBack(
    input: Id & WithBody<{ readonly event: number; readonly revision: number }> & { readonly lang: string },
  ): Promise<Id & { readonly name?: string }>;
  /** A copy that stands at the decision which came after that many events. The fight itself is left as it is. */
  copyFight: Operations['goBack'];
  /** What has happened, as messages for a chat or a forum. */
  writePost(input: Id & WithBody<PostBody> & { readonly lang: string }): Promise<Post>;
  /** The whole fight, a moment at a time. */
  readReplay(input: Id): Promise<Reel>;
  /** With the pictures that it shows, unless `pictures` is `none`. */
  readSave(input: Id & { readonly pictures?: string }): Promise<Save>;
  deleteFight(input: Id): Promise<Id>;
  restoreFight(input: Id): Promise<Id>;

  listSeats(input: Id): Promise<Invitations>;
  addSeat(input: Id & WithBody<SeatBody>): Promise<SeatSummary>;
  moveSeat(input: OfSeat & Partial<WithBody<SeatBody>>): Promise<SeatSummary>;
  revokeSeat(input: OfSeat): Promise<Id>;

  listDocuments<S extends Shelf>(input: OnShelf<S>): Promise<Stored<ShelfData[S]>[]>;
  readDocument<S extends Shelf>(input: OnShelf<S> & Id): Promise<Stored<ShelfData[S]>>;
  addDocument<S extends Shelf>(input: OnShelf<S> & WithBody<ShelfBodies[S]>): Promise<Id>;
  /** If it has changed `since` that `updatedAt`, this version is added as a copy. */
  replaceDocument<S extends Shelf>(
    input: OnShelf<S> & Id & WithBody<ShelfBodies[S]> & { readonly since?: string },
  ): Promise<Revision>;
  deleteDocument(input: OnShelf & Id): Promise<Id>;
  restoreDocument(input: OnShelf & Id): Promise<Id>;

  listExamples(input: { readonly lang: string }): Promise<Example[]>;
}

/** What one who follows a fight is told. */
export type FightNews =
  | Extract<ServerMessage, { type: 'view' | 'refused' | 'pointed' | 'campaign' }>
  /** Until the next view. */
  | { readonly type: 'offline' };

export interface Following {
  /** Resolves after the view that the command led to. */
  send(command: Command | PointCommand): Promise<void>;
  stop(): void;
}

/** A fight by its id, for the game master; or whichever one a seat's token is at. */
export type Followed = { readonly fight: string } | { readonly seatToken: string };

export interface Client extends Operations, PictureClient, BackupClient {
  follow(followed: Followed, listener: (news: FightNews) => void): Following;
  /** For a seat that is being followed. */
  tellCampaign(seatToken: string, command: CampaignCommand): Promise<void>;
  readStory(seatToken: string, fight: string): Promise<SharedStory>;
}
