import { carriersLost } from '../../formats/campaigns/wear.js';
import { useSpeaker } from '../preferences.js';
import { type CampaignDraft, rulesetOfCampaign } from '../sheets/campaign-draft.js';
import { type DraftCombatant, nameOf, rulesSoFar, sheetSoFar } from '../sheets/draft.js';

/** Says which of these members will enter their next fight without what they ride or fly, and why. */
export function OnFoot({
  campaign,
  members,
}: {
  campaign: CampaignDraft;
  members: readonly DraftCombatant[];
}) {
  const speaker = useSpeaker(campaign.ruleset);
  const ruleset = rulesetOfCampaign(campaign);
  const rules = rulesSoFar(ruleset, campaign.houseRules);
  return members.flatMap((member) =>
    carriersLost(ruleset, sheetSoFar(ruleset, member, rules).sheet).map((aim) => (
      <p key={`${member.id} ${aim}`} className="muted on-foot">
        {speaker.say(
          [
            '{name} va a pie: su {carrier} está a 0 PV, hasta que el grupo descanse.',
            '{name} goes on foot: their {carrier} is at 0 HP, until the party rests.',
          ],
          { name: nameOf(member), carrier: speaker.termOrId('values', aim).toLowerCase() },
        )}
      </p>
    )),
  );
}
