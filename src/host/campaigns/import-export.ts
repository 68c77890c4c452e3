/** A campaign as one file, out and in. Both give way to the tables as they go. */
import { bundling, type CampaignFile, readingCampaign } from '../../formats/campaigns/campaign-file.js';
import { unmarked } from '../../formats/reading/draft-mark.js';
import { paced } from '../pacing.js';
import { type Campaigns, unplayed } from './campaigns.js';

export async function exportCampaign(campaigns: Campaigns, id: string): Promise<CampaignFile> {
  const campaign = await campaigns.read(id);
  const scenes = (await campaigns.encountersOf(campaign)).map(({ data }) => data);
  return paced(bundling(campaign.file, scenes));
}

/** The id of the new campaign. */
export async function importCampaign(campaigns: Campaigns, body: unknown): Promise<string> {
  const { encounters: scenes = [], ...file } = unmarked(await paced(readingCampaign(body)));
  return campaigns.keep(scenes.map(unmarked), (ids) => unplayed(file, ids));
}
