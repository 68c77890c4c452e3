import { lazy, useState } from 'react';
import { useSeatCampaign } from '../../data/seat-campaign.js';
import type { OpenFight } from '../../fight/useFight.js';
import { Lazy } from '../../ui/Lazy.js';
import { useCall } from './attention.js';

const Prompts = lazy(() => import('../../checks/Prompts.js'));
const CampaignPrompts = lazy(async () => ({
  default: (await import('../../checks/SeatChecks.js')).CampaignPrompts,
}));

/** The checks that the game master asks of a seat, in its fight or in its campaign, above whatever else it shows. */
export function Asked({ fight }: { fight?: OpenFight }) {
  const { campaign } = useSeatCampaign();
  const own = fight?.view.seat ?? [];
  const inFight = fight?.view.state.checks?.findLast(({ target }) => own.includes(target));
  const inCampaign = campaign?.state.checks?.at(-1);
  // It stays, to show the result.
  const [wasInCampaign, setWasInCampaign] = useState(false);
  if (inCampaign && !wasInCampaign) setWasInCampaign(true);
  useCall(JSON.stringify(inFight ?? inCampaign));
  return (
    <div className="asked-checks">
      <Lazy>
        {fight && inFight && (
          <Prompts state={fight.view.state} events={fight.events} send={fight.send} own={own} />
        )}
        {campaign && wasInCampaign && <CampaignPrompts campaign={campaign} />}
      </Lazy>
    </div>
  );
}
