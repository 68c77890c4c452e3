/** What a page and the table say to each other about campaigns. */

import type { CheckRuling } from '../../engine/checks/rulings.js';
import type { CampaignFile } from '../../formats/campaigns/campaign-file.js';
import type { Path } from '../../schema/problem.js';
import type { CampaignAddition, CampaignBody, CampaignChange, Id, WithBody } from '../bodies.js';
import type { CampaignRolls, RollsView } from '../checks/types.js';
import type { DiaryEntry } from '../recap/types.js';
import type { SeatInRoom } from '../room/types.js';
import type { LedgerEntry } from './ledger.js';

/** One figure of one member. A side that is missing is the figure's default: no wounds, a full weapon, no such counter. */
export interface PartyChange {
  readonly member: string;
  readonly name: string;
  /** Such as `['wounds']`, `['counters', 'Luck']`, `['mount', 'wounds']` or `['weapons', 'gauss', 'spent']`. */
  readonly keys: readonly string[];
  readonly from?: number;
  readonly to?: number;
}

export interface CampaignFight {
  readonly id: string;
  /** The encounter that it began from. */
  readonly encounter?: string;
  /** What it did to the party, once it has gone back. */
  readonly returned?: readonly PartyChange[];
  /** It keeps what going back abandoned, or tries another course. It never counts for the party. */
  readonly isCopy?: boolean;
}

export interface FormerMember {
  readonly id: string;
  readonly name?: string;
}

/** One document, so that a fight is marked as gone back in the same write that changes the party. */
export interface KeptCampaign {
  readonly version: number;
  /** It may be a draft, with only its `ruleset`. Its party has the figures as they now stand. */
  readonly file: Omit<CampaignFile, 'encounters'>;
  /** Ids on the encounters' shelf, in order. */
  readonly encounters: readonly string[];
  /** Those that were in the bin when the campaign itself was last deleted. They stay there when it is restored. */
  readonly deletedEarlier?: readonly string[];
  /** Those deleted from the party, whose ids stay taken. */
  readonly formerMembers?: readonly FormerMember[];
  /** The oldest first. */
  readonly fights: readonly Omit<CampaignFight, 'returned'>[];
  /** How the party came by its figures. */
  readonly ledger: readonly LedgerEntry[];
  readonly rolls?: CampaignRolls;
  readonly diary?: readonly DiaryEntry[];
}

export interface Campaign extends Pick<KeptCampaign, 'file' | 'encounters' | 'formerMembers'> {
  readonly id: string;
  readonly updatedAt: number;
  readonly fights: readonly CampaignFight[];
  /** What the last rest did, if no fight has gone back since. */
  readonly rested?: readonly PartyChange[];
}

/** Somewhere that names a member or an item of the catalogue. */
export interface Use {
  readonly place: 'catalogue' | 'party' | 'encounter';
  /** Of that item, member or encounter. */
  readonly id: string;
  readonly name: string;
  readonly path: Path;
}

/** A player's link for the whole campaign. */
export interface Link extends SeatInRoom {
  readonly kind: 'member' | 'screen';
  readonly id: string;
  readonly token: string;
  /** None for a shared screen. */
  readonly members: readonly string[];
  readonly devices: number;
}

export interface ExampleCampaign {
  readonly id: string;
  readonly summary: string;
  readonly file: CampaignFile;
}

type OfFight = Id & { readonly fight: string };

export interface CampaignOperations {
  listCampaigns(): Promise<Campaign[]>;
  readCampaign(input: Id): Promise<Campaign>;
  /** From a campaign file, with its encounters. */
  addCampaign(input: WithBody<CampaignBody>): Promise<Id>;
  /** Replaces these keys of its file, unless one of them is neither as it `was` nor changed already. */
  changeCampaign(input: Id & WithBody<CampaignChange>): Promise<Campaign>;
  /** A new campaign with the `body` as its file, even half typed, and copies of this one's encounters. */
  copyCampaign(input: Id & WithBody<CampaignBody>): Promise<Id>;
  /** Its encounters go with it and come back with it; its fights stay. */
  deleteCampaign(input: Id): Promise<Id>;
  restoreCampaign(input: Id): Promise<Id>;
  exportCampaign(input: Id): Promise<CampaignFile>;

  addToCampaign(input: Id & WithBody<CampaignAddition>): Promise<Id>;
  /** These go first, in this order. */
  orderCampaign(input: Id & WithBody<{ readonly encounters: readonly string[] }>): Promise<Campaign>;
  /** `kind` is `party` or a section of the catalogue. */
  campaignUses(input: Id & { readonly kind: string; readonly item: string }): Promise<Use[]>;

  startCampaignFight(input: Id & { readonly encounter: string }): Promise<Id>;
  previewReturn(input: OfFight): Promise<readonly PartyChange[]>;
  returnToParty(input: OfFight): Promise<readonly PartyChange[]>;
  /** The party is left as if that fight had never gone back. Answers with the figures that this moves. */
  undoReturn(input: OfFight): Promise<readonly PartyChange[]>;
  restParty(input: Id): Promise<readonly PartyChange[]>;
  /** Likewise, for the latest rest. */
  undoRest(input: Id): Promise<readonly PartyChange[]>;

  /** Its log of checks and free dice between fights, secret ones too. */
  readRolls(input: Id): Promise<RollsView>;
  rollInCampaign(input: Id & WithBody<CheckRuling>): Promise<Id>;

  listLinks(input: Id): Promise<{ addresses: readonly string[]; links: Link[] }>;
  /** The one that the member has already, if it has one. */
  addLink(input: Id & { readonly member: string }): Promise<Link>;
  revokeLink(input: Id & { readonly link: string }): Promise<Id>;

  listExampleCampaigns(input: { readonly lang: string }): Promise<ExampleCampaign[]>;
}
