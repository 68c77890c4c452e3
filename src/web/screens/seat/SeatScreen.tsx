import './phone.css';
import './phone-now.css';
import './phone-decision.css';
import { Clock, type LucideIcon, ScrollText, Swords, UserRound } from 'lucide-react';
import { lazy, useEffect, useState } from 'react';
import { who } from '../../../engine/index.js';
import type { Phrase } from '../../../text/index.js';
import { Log } from '../../fight/log/Log.js';
import { MomentLayer } from '../../fight/moment/MomentLayer.js';
import { usePlanning } from '../../fight/plans/usePlanning.js';
import { Roster } from '../../fight/Roster.js';
import type { OpenFight } from '../../fight/useFight.js';
import { useSpeaker } from '../../speaker.js';
import { Lazy } from '../../ui/Lazy.js';
import { Asked } from './Asked.js';
import { useCall } from './attention.js';
import { Live } from './Live.js';
import { NowTab } from './NowTab.js';
import { PhoneHeader } from './PhoneHeader.js';
import { SheetTab } from './SheetTab.js';

const SharedStory = lazy(() => import('../../recap/SharedStory.js'));

const TABS: Record<'now' | 'clock' | 'sheet' | 'log', [LucideIcon, Phrase]> = {
  now: [Swords, ['Ahora', 'Now']],
  clock: [Clock, ['Orden', 'Order']],
  sheet: [UserRound, ['Ficha', 'Sheet']],
  log: [ScrollText, ['Registro', 'Log']],
};

function Phone(fight: OpenFight) {
  const { view, events, news } = fight;
  const { state, decision, seat = [] } = view;
  const speaker = useSpeaker(state);
  const [tab, setTab] = useState('now');
  const asked = decision?.id;
  useCall(asked);
  useEffect(() => {
    if (asked !== undefined) setTab('now');
  }, [asked]);
  const isShared = view.story !== undefined;
  useEffect(() => {
    if (isShared) setTab('now');
  }, [isShared]);
  const own = seat.map((id) => who(state, id));
  const standing = own.filter(({ out }) => !out);
  // Of several, it shows the one who is asked, unless another has been picked since.
  const [picked, pick] = useState<{ id?: string; during?: number }>({});
  const wanted = decision && (picked.during !== asked || decision.kind !== 'order') ? decision.by : picked.id;
  const shown = standing.find(({ id }) => id === wanted) ?? standing[0] ?? own[0];
  const planning = usePlanning(fight, shown?.id ?? '');

  return (
    <div className="phone">
      <PhoneHeader
        {...fight}
        shown={shown}
        standing={standing}
        onPick={(id) => pick({ id, during: asked })}
      />
      <Asked fight={fight} />
      <main
        key={tab}
        className={tab === 'now' && isShared ? undefined : `phone-${tab}`}
        tabIndex={tab === 'now' ? undefined : 0}
      >
        {tab === 'now' &&
          (view.story ? (
            <Lazy>
              <SharedStory fight={view.id} print={view.story} />
            </Lazy>
          ) : (
            <NowTab {...fight} planning={planning} />
          ))}
        {tab === 'clock' && <Roster view={view} />}
        {tab === 'sheet' && <SheetTab {...fight} own={own} />}
        {tab === 'log' && <Log state={state} events={events} news={news} />}
      </main>
      {!(state.mapped && tab === 'now') && <MomentLayer state={state} />}
      <nav>
        {Object.entries(TABS).map(([name, [Icon, label]]) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
            <Icon size={20} aria-hidden />
            {speaker.say(label)}
          </button>
        ))}
      </nav>
    </div>
  );
}

/** A player's phone. */
export default function SeatScreen({ token }: { token: string }) {
  return <Live token={token} screen={Phone} />;
}
