/** The allow-list: all that a seat learns of its campaign is named here. */

import type { State } from '../../engine/core/state.js';
import { entrantOf, type WrittenCombatant } from '../../engine/sheets/entrants.js';
import { findingFinishedPart } from '../../formats/campaigns/unfinished.js';
import { fitToFight } from '../../formats/campaigns/wear.js';
import { isData } from '../../schema/data.js';
import { problem, refuse } from '../../schema/problem.js';
import { rollsSeenBy } from '../checks/secrets.js';
import { rewriting } from '../faults.js';
import type { Host } from '../host.js';
import { type Home, partyHome, seatHome } from '../own-sheets/homes.js';
import { paced } from '../pacing.js';
import { diaryOf } from '../recap/diary.js';
import { withOwnDice } from '../seats/characters.js';
import type { PlayerSeat, Seat } from '../seats/seat.js';
import { PublicError } from '../views/refusal.js';
import { PublicReplay } from '../views/secrets/public-replay.js';
import { publicState } from '../views/secrets/public-state.js';
import type { SeatCampaign } from './types.js';

/** Through the same allow-list as in a fight, so the game master's notes stay out. */
function stateOf({ ruleset, rules }: Home, sheets: readonly WrittenCombatant[]): State {
  const entrants = sheets.map((sheet) => entrantOf(ruleset, fitToFight(ruleset, sheet, rules), rules));
  const own = new Set(entrants.map(({ id }) => id));
  return publicState(new PublicReplay(ruleset, { ruleset: ruleset.id, rules, entrants }, own, own)).state;
}

async function withNoCampaign(host: Host, seat: PlayerSeat): Promise<SeatCampaign> {
  const home = await seatHome(host, seat);
  const sheets = home.characters.map(home.sheetOf).filter(isData);
  return { campaign: '', state: stateOf(home, sheets), ...(await host.sheets.seenBy(seat, home)) };
}

export async function campaignSeenBy(host: Host, seat: Seat): Promise<SeatCampaign> {
  if (seat.kind === 'screen') refuse('not-allowed');
  if (seat.kind === 'player') return withNoCampaign(host, seat);
  const kept = await host.campaigns
    .read(seat.campaign)
    .catch(rewriting((fault) => (fault.code === 'not-found' ? problem('member-gone') : fault)));
  const { file } = kept;
  const isReadable = await paced(findingFinishedPart(file));
  const members = (file.party ?? []).filter(({ id }) => seat.members.includes(id));
  if (members.length === 0) refuse('member-gone');
  // What exactly is unfinished is the game master's to know.
  const unfinished = (name = members[0]?.name ?? '') => {
    throw new PublicError([problem('unfinished-member', { name })]);
  };
  const home = isReadable ? partyHome(host, seat.campaign, kept) : unfinished();
  const sheets = members.map(({ id, name = id }) => home.sheetOf(id) ?? unfinished(name));
  const state = withOwnDice(stateOf(home, sheets), await host.seats.lastKnown(seat));
  return {
    campaign: file.name ?? '',
    ...rollsSeenBy(state, kept.rolls),
    ...(await host.sheets.seenBy(seat, home)),
    ...(kept.diary?.length && { diary: diaryOf(kept) }),
  };
}
