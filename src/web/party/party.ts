import { type State, startState } from '../../engine/index.js';
import { rulesetFor } from '../../games/index.js';
import type { CampaignDraft } from '../sheets/campaign-draft.js';
import { check, type DraftCombatant } from '../sheets/draft.js';

/** These combatants as a fight of the campaign would begin with them; undefined while any of them is half typed. */
export function stateWith(campaign: CampaignDraft, combatants: readonly DraftCombatant[]): State | undefined {
  const { encounter } = check({ ruleset: campaign.ruleset, combatants }, campaign);
  return encounter && startState(rulesetFor(encounter), encounter);
}

/** One member alone, so that an unfinished sheet hides nobody else's. */
export const memberState = (campaign: CampaignDraft, member?: string): State | undefined =>
  stateWith(campaign, [{ member, team: '-' }]);
