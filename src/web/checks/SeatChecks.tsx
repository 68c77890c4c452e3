/** A seat's checks between fights. */

import type { Combatant } from '../../engine/index.js';
import type { SeatCampaign } from '../../host/index.js';
import { tellCampaign } from '../data/seat-campaign.js';
import { useSpeaker } from '../speaker.js';
import Prompts from './Prompts.js';
import { eventsOf, RollLog } from './RollLog.js';
import type { Rolling } from './rolling.js';
import Skills from './Skills.js';

type Props = { readonly campaign: SeatCampaign };

const rollingOf = ({ state, rolls: log = [] }: SeatCampaign): Rolling => ({
  state,
  events: eventsOf({ state, log }),
  send: tellCampaign,
});

export const CampaignPrompts = ({ campaign }: Props) => (
  <Prompts {...rollingOf(campaign)} own={campaign.state.combatants.map(({ id }) => id)} keepsResult />
);

export const MemberSkills = ({ campaign, member }: Props & { readonly member: Combatant }) => (
  <Skills {...rollingOf(campaign)} one={member} />
);

export function CampaignRolls({ campaign: { state, rolls = [] } }: Props) {
  const speaker = useSpeaker();
  return (
    <>
      <h1 className="unseen">{speaker.say(['Tiradas', 'Rolls'])}</h1>
      <RollLog state={state} log={rolls} />
    </>
  );
}
