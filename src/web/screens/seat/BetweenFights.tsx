import '../../party/campaign.css';
import { type ComponentType, lazy, useEffect, useState } from 'react';
import type { Reach, SeatCampaign } from '../../../host/index.js';
import type { Phrase } from '../../../text/index.js';
import { CampaignRolls, MemberSkills } from '../../checks/SeatChecks.js';
import { useSeatCampaign } from '../../data/seat-campaign.js';
import { SheetCard } from '../../fight/SheetCard.js';
import { isLost, ReachNews } from '../../joining/ReachNews.js';
import { Vitals } from '../../party/Vitals.js';
import { useSpeaker } from '../../speaker.js';
import { Lazy } from '../../ui/Lazy.js';
import { Preferences } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { Segments } from '../../ui/Segments.js';
import { Asked } from './Asked.js';
import { justShared } from './just-shared.js';
import { OtherSeat } from './OtherSeat.js';

type TabProps = { readonly campaign: SeatCampaign };

const OwnSheets = lazy(() => import('../../characters/OwnSheets.js'));

const Members = ({ campaign, campaign: { state } }: TabProps) => (
  <>
    {state.combatants.map((member) => (
      <section key={member.id} className="card stack">
        <h1>{member.profile.name}</h1>
        <Vitals isHealthOnly state={state} member={member} />
        <MemberSkills campaign={campaign} member={member} />
        <SheetCard state={state} combatant={member} />
      </section>
    ))}
    <Lazy>
      <OwnSheets />
    </Lazy>
  </>
);

const TABS: Record<string, [Phrase, ComponentType<TabProps>]> = {
  sheet: [['Ficha', 'Sheet'], Members],
  rolls: [['Tiradas', 'Rolls'], CampaignRolls],
  diary: [['Diario', 'Diary'], lazy(() => import('./DiaryTab.js'))],
};

/** A player's phone while the party is in no fight. */
export default function BetweenFights({ reach }: { reach: Reach }) {
  const speaker = useSpeaker();
  const { campaign, problems } = useSeatCampaign();
  const [chosen, setTab] = useState('sheet');
  const isOffered = (name: string) => name !== 'diary' || campaign?.diary;
  const tab = isOffered(chosen) ? chosen : 'sheet';
  const news = justShared(campaign?.diary);
  useEffect(() => {
    if (news) setTab('diary');
  }, [news]);
  const isGone = problems?.[0]?.code === 'member-gone';
  const Tab = TABS[tab]?.[1];
  const choices = Object.entries(TABS)
    .filter(([name]) => isOffered(name))
    .map(([name, [label]]): [string, string] => [name, speaker.say(label)]);
  return (
    <>
      <header className="bar">
        <b className="clip spacer">{campaign?.campaign || 'Asalto'}</b>
        <Preferences />
      </header>
      <Asked />
      <main className="page between-fights">
        <p className="muted" role="status">
          {(campaign || problems) && speaker.problem({ code: isGone ? 'member-gone' : 'between-fights' })}
        </p>
        {isLost(reach) ? <ReachNews reach={reach} /> : !isGone && <Problems problems={problems} />}
        {campaign && (
          <Segments
            label={speaker.say(['Sección', 'Section'])}
            value={tab}
            choices={choices}
            onChange={setTab}
          />
        )}
        <Lazy key={tab}>{campaign && Tab && <Tab campaign={campaign} />}</Lazy>
        <OtherSeat />
      </main>
    </>
  );
}
