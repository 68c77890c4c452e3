import { ChevronRight } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Campaign } from '../../../../host/index.js';
import { client } from '../../../data/client.js';
import { useSpeaker } from '../../../speaker.js';

/** The way back to a fight's campaign. Not `useCampaigns`, which would add the documents to a table's first load. */
export function CampaignLink({ fight }: { fight: string }) {
  const speaker = useSpeaker();
  const [campaigns, setCampaigns] = useState<readonly Campaign[]>([]);
  useEffect(() => {
    // Being offline has its own notice.
    client.listCampaigns().then(setCampaigns, () => {});
  }, [fight]);
  const campaign = campaigns.find(({ fights }) => fights.some(({ id }) => id === fight));
  if (!campaign) return null;
  return (
    <a className="campaign-link" href={`#/campaign/${campaign.id}`}>
      <span className="clip">{campaign.file.name || speaker.say(['Campaña', 'Campaign'])}</span>
      <ChevronRight size={15} aria-hidden />
    </a>
  );
}
