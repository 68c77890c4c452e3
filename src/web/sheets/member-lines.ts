/** An encounter's line may only point at a member or a ready combatant. The editor shows it with their names. */

import { withKeys } from '../../collections/records.js';
import type { Ruleset } from '../../engine/index.js';
import { withoutWearOf, withWearOf } from '../../formats/index.js';
import type { CampaignDraft } from './campaign-draft.js';
import { asDraftCombatant, type DraftCombatant } from './draft.js';

export const memberOf = (
  { party = [] }: CampaignDraft,
  { member }: DraftCombatant,
): DraftCombatant | undefined => party.find(({ id }) => member !== undefined && id === member);

const readyName = ({ templates }: Ruleset, { from = '' }: DraftCombatant): string | undefined =>
  asDraftCombatant({ ...templates[from] }).name;

/** What a member's line says by saying nothing. */
function impliedBy(campaign: CampaignDraft, line: DraftCombatant): DraftCombatant {
  // One who is no longer in the party is shown with it, where it can be seen and removed.
  const { name, team, control } = memberOf(campaign, line) ?? {
    team: campaign.party?.[0]?.team ?? String(line.member),
  };
  return asDraftCombatant({ id: line.member, name, team, control });
}

export function dressed(ruleset: Ruleset, campaign: CampaignDraft, line: DraftCombatant): DraftCombatant {
  if (line.member !== undefined)
    return { ...impliedBy(campaign, line), ...withWearOf(ruleset, memberOf(campaign, line) ?? {}, line) };
  const name = (line.id ?? line.name) === undefined && readyName(ruleset, line);
  return name ? { id: line.from, name, ...line } : line;
}

export function undressed(ruleset: Ruleset, campaign: CampaignDraft, entry: DraftCombatant): DraftCombatant {
  const isBare = entry.name && entry.id === entry.from && entry.name === readyName(ruleset, entry);
  const implied: DraftCombatant =
    entry.member !== undefined
      ? impliedBy(campaign, entry)
      : isBare
        ? { id: entry.id, name: entry.name }
        : {};
  const own = withoutWearOf(ruleset, memberOf(campaign, entry) ?? {}, entry);
  return withKeys(own, (key, value) => value !== implied[key]);
}
