/** The allow-list: all that a seat learns of its campaign is named here. */

import { entrantOf } from '../../engine/sheets/entrants.js';
import { findingFinishedPart } from '../../formats/campaigns/unfinished.js';
import { fitToFight } from '../../formats/campaigns/wear.js';
import { problem, refuse } from '../../schema/problem.js';
import { Party } from '../campaigns/party.js';
import { rollsSeenBy } from '../checks/secrets.js';
import { rewriting } from '../faults.js';
import type { Host } from '../host.js';
import { paced } from '../pacing.js';
import { diaryOf } from '../recap/diary.js';
import type { Seat } from '../seats/seat.js';
import { PublicError } from '../views/refusal.js';
import { PublicReplay } from '../views/secrets/public-replay.js';
import { publicState } from '../views/secrets/public-state.js';
import type { SeatCampaign } from './types.js';

/** Through the same allow-list as in a fight, so the game master's notes stay out. */
export async function campaignSeenBy({ campaigns }: Host, seat: Seat): Promise<SeatCampaign> {
  if (seat.kind !== 'member') refuse('not-allowed');
  const kept = await campaigns
    .read(seat.campaign)
    .catch(rewriting((fault) => (fault.code === 'not-found' ? problem('member-gone') : fault)));
  const { file } = kept;
  const sheets = (await paced(findingFinishedPart(file))) && new Party(file);
  const members = (file.party ?? []).filter(({ id }) => seat.members.includes(id));
  if (members.length === 0) refuse('member-gone');
  // What exactly is unfinished is the game master's to know.
  const unfinished = (name = members[0]?.name ?? '') => {
    throw new PublicError([problem('unfinished-member', { name })]);
  };
  const { ruleset, rules } = sheets?.setting ?? unfinished();
  const entrants = members.map(({ id, name = id }) =>
    entrantOf(
      ruleset,
      fitToFight(ruleset, { name, ...(sheets?.sheetOf(id) ?? unfinished(name)) }, rules),
      rules,
    ),
  );
  const own = new Set(seat.members);
  const { state } = publicState(
    new PublicReplay(ruleset, { ruleset: ruleset.id, rules, entrants }, own, own),
  );
  return {
    campaign: file.name ?? '',
    ...rollsSeenBy(state, kept.rolls),
    ...(kept.diary?.length && { diary: diaryOf(kept) }),
  };
}
