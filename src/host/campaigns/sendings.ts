import type { Fight } from '../../engine/history/fight.js';
import { refuse } from '../../schema/problem.js';
import { unlessGone } from '../faults.js';
import type { Table } from '../fights/table.js';
import type { Tables } from '../fights/tables.js';
import { mapPaced } from '../pacing.js';
import { membersEntered } from '../seats/members.js';
import { rewritten, withRest } from './bookkeeping.js';
import type { Campaigns } from './campaigns.js';
import { shiftsIn } from './fight-shifts.js';
import type { LedgerEntry } from './ledger.js';
import { partyChanges, shownOf } from './listing.js';
import type { Party } from './party.js';
import type { KeptCampaign, PartyChange } from './types.js';

type Rewrite = (
  ledger: readonly LedgerEntry[],
  party: Party,
  campaign: KeptCampaign,
) => readonly LedgerEntry[];

const memberIdsIn = (fight: Fight) => membersEntered(fight).map(({ member }) => member);

/** The place of a fight's entry in the ledger, or -1. */
function placeOf({ fights }: KeptCampaign, ledger: readonly LedgerEntry[], id: string): number {
  if ((fights.find((fight) => fight.id === id) ?? refuse('not-found')).isCopy) refuse('copy-does-not-count');
  return ledger.findIndex(({ fight }) => fight === id);
}

function withFight(ledger: readonly LedgerEntry[], party: Party, { id, fight }: Table): LedgerEntry[] {
  party.checkFinished(memberIdsIn(fight));
  return [...ledger, { kind: 'fight', fight: id, readAt: Date.now(), shifts: shiftsIn(fight, party) }];
}

const without = (ledger: readonly LedgerEntry[], place: number) =>
  place < 0 ? refuse('nothing-to-take-back') : ledger.toSpliced(place, 1);

/**
 * What fights and rests do to a party. Each is one write of the campaign, or else changes nothing. A table's turn is
 * always taken before the campaigns', never within it, since a table tells of its changes during its turn.
 */
export class Sendings {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly tables: Tables,
  ) {}

  /** What the fight has done to the party, or else would do. */
  async preview(id: string, fight: string): Promise<readonly PartyChange[]> {
    const campaign = await this.campaigns.read(id);
    if (placeOf(campaign, campaign.ledger, fight) >= 0)
      return shownOf(campaign).fights.find((each) => each.id === fight)?.returned ?? [];
    const table = await this.tables.get(fight);
    const { changes } = await table.look(() =>
      rewritten(campaign, (ledger, party) => withFight(ledger, party, table)),
    );
    return partyChanges(campaign.file, changes);
  }

  send(id: string, table: Table): Promise<PartyChange[]> {
    return table.look(() =>
      this.rewrite(id, (ledger, party, campaign) => {
        if (placeOf(campaign, ledger, table.id) >= 0) refuse('already-returned');
        return table.fight.state.outcome ? withFight(ledger, party, table) : refuse('fight-goes-on');
      }),
    );
  }

  /** The fight itself is not needed, and may have been deleted. */
  undoSending(id: string, fight: string): Promise<PartyChange[]> {
    return this.rewrite(id, (ledger, _party, campaign) => without(ledger, placeOf(campaign, ledger, fight)));
  }

  rest(id: string): Promise<PartyChange[]> {
    return this.rewrite(id, withRest);
  }

  undoRest(id: string): Promise<PartyChange[]> {
    return this.rewrite(id, (ledger) =>
      without(
        ledger,
        ledger.findLastIndex(({ kind }) => kind === 'rest'),
      ),
    );
  }

  /** During a table's turn: if its fight has been sent, the party gets what it now comes to. */
  async follow({ id, fight }: Table): Promise<void> {
    const campaign = this.campaigns.sentTo(id);
    if (campaign === undefined) return;
    const reread = (entry: LedgerEntry, party: Party): LedgerEntry => {
      const entered = memberIdsIn(fight);
      const isWhole = party.members.every(
        (member) => !entered.includes(member.id) || party.figureSetOf(member.id),
      );
      return { ...entry, readAt: isWhole ? Date.now() : 0, shifts: shiftsIn(fight, party, entry.shifts) };
    };
    // A refusal must not fail the command that the party follows: `catchUp` tries again.
    await this.rewrite(campaign, (ledger, party) =>
      ledger.map((entry) => (entry.fight === id ? reread(entry, party) : entry)),
    ).catch(unlessGone);
  }

  /** Follows the changes that were missed: the program was stopped between two writes, or a sheet was half typed. */
  async catchUp(campaigns: readonly KeptCampaign[]): Promise<void> {
    const entries = campaigns.flatMap(({ ledger }) => ledger).filter(({ fight }) => fight !== undefined);
    if (entries.length === 0) return;
    const readAt = new Map(entries.map((entry) => [entry.fight, entry.readAt]));
    const missed = (await this.tables.list()).filter(
      ({ id, updatedAt }) => updatedAt >= (readAt.get(id) ?? Number.POSITIVE_INFINITY),
    );
    await mapPaced(missed, ({ id }) =>
      this.tables
        .get(id)
        .then((table) => table.look(() => this.follow(table)))
        .catch(unlessGone),
    );
  }

  private async rewrite(id: string, change: Rewrite): Promise<PartyChange[]> {
    let made: PartyChange[] = [];
    await this.campaigns.update(id, (campaign) => {
      const { changes, ...books } = rewritten(campaign, (ledger, party) => change(ledger, party, campaign));
      made = partyChanges(campaign.file, changes);
      return books;
    });
    return made;
  }
}
