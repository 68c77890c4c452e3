import { Clock, type LucideIcon, ScrollText, Swords, UserRound } from 'lucide-react';
import { useEffect, useState } from 'react';
import { who } from '../../engine/state.js';
import type { Phrase } from '../../text/language.js';
import { useSpeaker } from '../preferences.js';
import { BattleMap } from '../table/BattleMap.js';
import { DecisionPanel } from '../table/DecisionPanel.js';
import { useDrafting } from '../table/decision/draft.js';
import { Log } from '../table/Log.js';
import { Roster } from '../table/Roster.js';
import { Sheet } from '../table/Sheet.js';
import { Timeline } from '../table/Timeline.js';
import { Preferences } from '../ui/Page.js';
import { Latest } from './Latest.js';
import { type Followed, Live, Signal } from './Live.js';

const TABS: Record<'now' | 'clock' | 'sheet' | 'log', [LucideIcon, Phrase]> = {
  now: [Swords, ['Ahora', 'Now']],
  clock: [Clock, ['Orden', 'Order']],
  sheet: [UserRound, ['Ficha', 'Sheet']],
  log: [ScrollText, ['Registro', 'Log']],
};

const BUZZ_MS = [90, 60, 90];

function Phone({ view, events, online, send }: Followed) {
  const { state, decision, seat = [] } = view;
  const speaker = useSpeaker(state);
  const drafting = useDrafting(view);
  const [tab, setTab] = useState('now');
  const asked = decision?.id;
  useEffect(() => {
    if (asked === undefined) return;
    setTab('now');
    // Browsers refuse to vibrate until the page has been touched.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [asked]);
  // The row of actions slides, and a new decision or destination may choose one that is out of sight.
  useEffect(() => {
    const chosen = document.querySelector('.phone .actions [aria-pressed="true"]');
    chosen?.scrollIntoView({ inline: 'center', block: 'nearest' });
  }, [asked, tab, drafting.draft.destination]);
  const own = seat.map((id) => who(state, id));
  const shown = own.find(({ id }) => id === decision?.by) ?? own.find(({ out }) => !out) ?? own[0];
  const showsMap = state.mapped && (!decision || decision.kind === 'order');

  return (
    <div className="phone">
      <header>
        <div className="bar">
          <h1 className="clip">{shown?.profile.name ?? view.name}</h1>
          {shown && (
            <span className="tag">{`${shown.hp}/${shown.sheet.hp} ${speaker.say(['PV', 'HP'])}`}</span>
          )}
          <span className="spacer" />
          <Preferences />
        </div>
        <Signal view={view} online={online} />
      </header>
      <main key={tab} className={`phone-${tab}`} tabIndex={0}>
        {tab === 'now' && (
          <>
            {showsMap && <BattleMap view={view} drafting={drafting} />}
            {decision?.kind !== 'order' && (
              <Latest state={state} events={events} count={decision?.kind === 'roll' ? 2 : 5} />
            )}
            <DecisionPanel view={view} send={send} drafting={drafting} />
            {decision?.kind === 'order' && <Latest state={state} events={events} count={3} />}
            {!state.mapped && !decision && <Roster view={view} />}
          </>
        )}
        {tab === 'clock' && (
          <>
            <Timeline state={state} decision={decision} />
            <Roster view={view} />
          </>
        )}
        {tab === 'sheet' &&
          own.map((combatant) => (
            <section key={combatant.id} className="card stack">
              <h2>{combatant.profile.name}</h2>
              <Sheet state={state} combatant={combatant} />
            </section>
          ))}
        {tab === 'log' && <Log state={state} events={events} />}
      </main>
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
