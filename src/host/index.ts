/** What the page may use of the host: its protocol, and the questions that need no round trip. */

export { sameBeginning } from '../engine/history/growing-lists.js';
export { lastOrder, MOST_PLANNED, ordersGiven, type Plan, type Planned } from '../engine/plans/plan.js';
export { describeRecap, describeResult } from '../text/recap/describe.js';
export type { CastMember, Deeds, Recap } from '../text/recap/recap.js';
export { contentsOf } from './backups/archive-index.js';
export { largeFileOf } from './backups/large-file.js';
export type { Binned, Purged } from './bin/types.js';
export type { EncounterBody, SeatBody, ShelfBodies } from './bodies.js';
export { isPreparedFor, onPreparedSheet, partyOf, survivorOf, survivorsOf } from './campaigns/survivors.js';
export type { Campaign, CampaignFight, ExampleCampaign, PartyChange, Use } from './campaigns/types.js';
export type { RollsView } from './checks/types.js';
export type { FightNews, Following } from './client.js';
export { rewriting } from './faults.js';
export { forTheTable, TABLE_RULES } from './fights/table-rules.js';
export type { OwnSheet, WaitingProposal } from './own-sheets/types.js';
export type { PlayersMap, PostingChange, PostingView } from './posting/types.js';
export type {
  Command,
  Example,
  FightSummary,
  FightView,
  Invitations,
  Pause,
  Revision,
  SeatElsewhere,
  SeatSummary,
  Shelf,
  Stored,
} from './protocol.js';
export type { Diary, SharedStory } from './recap/types.js';
export { type Frame, framesOf, type Reel } from './replay/reel.js';
export { DEFAULT_RELAYS } from './room/addresses.js';
export type { RelayState } from './room/carrier.js';
export { isWhole, readLink, roomOf, type SeatLink, type TableLink, writeLink } from './room/links.js';
export type {
  Choice,
  JoinRequest,
  Offer,
  Reach,
  RoomChange,
  RoomView,
  Standing,
  Venue,
} from './room/types.js';
export type { CampaignCommand, SeatCampaign } from './seat-campaign/types.js';
export { FOGGED_PICTURE, MOST_TILES_AT_ONCE, type PictureSize, tilesOf } from './storage/picture-sizes.js';
export { checkCarried } from './storage/pictures.js';
export type { Save } from './storage/store.js';
export { aheadOf } from './views/ahead.js';
export { bodiesOf, describeBody, healthOf } from './views/health.js';
export { teamsWith } from './views/player-view.js';
export { choicesOf, loadRoundReader, previewsOf } from './views/questions.js';
