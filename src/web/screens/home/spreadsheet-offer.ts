import type { CommonRules, Ruleset } from '../../../engine/index.js';
import { MAX_ROSTER_BYTES, readGearList, readRoster, sectionMeant } from '../../../formats/index.js';
import { RULESETS } from '../../../games/index.js';
import type { Problem } from '../../../schema/index.js';
import { client } from '../../data/client.js';
import { problemsOf } from '../../data/problems.js';
import { type CampaignDraft, rulesetOfCampaign } from '../../sheets/campaign-draft.js';
import { rulesSoFar } from '../../sheets/draft.js';

/** Where a spreadsheet can go: into a campaign, or with no `id` into a game's new encounter or campaign. */
export interface ImportTarget {
  readonly id?: string;
  readonly campaign: CampaignDraft;
  readonly ruleset: Ruleset;
  readonly rules: CommonRules;
  /** The section of the catalogue that it lists, if it is a list of gear. */
  readonly section?: string;
  readonly complaints: number;
}

/** Worse than any number of warnings. */
const REFUSED = 1e6;

const outcomeOf = (reading: Promise<{ readonly warnings: readonly Problem[] }>) =>
  reading.then(
    ({ warnings }) => ({ complaints: warnings.length, section: undefined }),
    (error) => ({ complaints: REFUSED + problemsOf(error).length, section: sectionMeant(problemsOf(error)) }),
  );

async function tried(bytes: Uint8Array, campaign: CampaignDraft, id?: string): Promise<ImportTarget> {
  const ruleset = rulesetOfCampaign(campaign);
  const rules = rulesSoFar(ruleset, campaign.houseRules);
  // A missing team is asked for afterwards, and says nothing of where the rows belong.
  const asRoster = await outcomeOf(readRoster(ruleset, bytes, { rules, team: '?' }));
  const { section } = asRoster;
  const { complaints } = section ? await outcomeOf(readGearList(ruleset, section, bytes)) : asRoster;
  return { id, campaign, ruleset, rules, section, complaints };
}

/** First the one that finds least to complain of and, among equals, a campaign. */
export async function destinationsOf(file: File): Promise<ImportTarget[]> {
  const bytes = new Uint8Array(await file.slice(0, MAX_ROSTER_BYTES + 1).arrayBuffer());
  const all = await Promise.all([
    ...(await client.listCampaigns()).map(({ id, file }) => tried(bytes, file, id)),
    ...RULESETS.map(({ id }) => tried(bytes, { ruleset: id })),
  ]);
  const [best] = all.sort((a, b) => a.complaints - b.complaints);
  return all.filter(({ section }) => !section === !best?.section);
}
