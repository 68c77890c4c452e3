import './phone.css';
import { Clock, type LucideIcon, ScrollText, Swords, UserRound, Volume2, VolumeX } from 'lucide-react';
import { useEffect, useState } from 'react';
import { type Combatant, find, isDown, who } from '../../../engine/index.js';
import { describeBody, type FightView, healthOf } from '../../../host/index.js';
import type { Phrase, Speaker } from '../../../text/index.js';
import { useObservable } from '../../data/observable.js';
import { CombatantRow } from '../../fight/CombatantRow.js';
import { DecisionPanel } from '../../fight/decision/DecisionPanel.js';
import { useDrafting } from '../../fight/decision/draft.js';
import { StandingAnswers } from '../../fight/decision/StandingAnswers.js';
import { Log } from '../../fight/log/Log.js';
import { FightMap } from '../../fight/map/FightMap.js';
import { MomentLayer } from '../../fight/moment/MomentLayer.js';
import { Objectives } from '../../fight/Objectives.js';
import { Roster } from '../../fight/Roster.js';
import { SheetCard } from '../../fight/SheetCard.js';
import type { OpenFight } from '../../fight/useFight.js';
import { useSpeaker } from '../../preferences.js';
import { Button } from '../../ui/Button.js';
import { Preferences } from '../../ui/Page.js';
import { chime, sound, useCall } from './attention.js';
import { Latest } from './Latest.js';
import { Live, Signal } from './Live.js';
import { OtherSeat } from './OtherSeat.js';
import { Standing } from './Standing.js';

const TABS: Record<'now' | 'clock' | 'sheet' | 'log', [LucideIcon, Phrase]> = {
  now: [Swords, ['Ahora', 'Now']],
  clock: [Clock, ['Orden', 'Order']],
  sheet: [UserRound, ['Ficha', 'Sheet']],
  log: [ScrollText, ['Registro', 'Log']],
};

function describeOwn(speaker: Speaker, view: FightView, combatant: Combatant): string {
  if (combatant.out && combatant.out !== 'expected') return speaker.term('values', combatant.out);
  const struck = healthOf(view, combatant);
  return `${describeBody(speaker, combatant, struck)} ${struck.aim ? '' : speaker.say(['PV', 'HP'])}`.trim();
}

function SoundSwitch() {
  const speaker = useSpeaker();
  const isOn = useObservable(sound) === 'on';
  const toggle = () => {
    sound.set(isOn ? 'off' : 'on');
    chime();
  };
  return (
    <Button
      look="quiet"
      icon={isOn ? Volume2 : VolumeX}
      label={speaker.say(
        isOn ? ['Silenciar el aviso', 'Mute the signal'] : ['Avisar con sonido', 'Signal with a sound'],
      )}
      onClick={toggle}
    />
  );
}

function Phone({ view, events, news, online, waiting, send }: OpenFight) {
  const { state, decision, seat = [] } = view;
  const speaker = useSpeaker(state);
  const drafting = useDrafting(view);
  const [tab, setTab] = useState('now');
  const asked = decision?.id;
  const [pointedAt, setPointedAt] = useState('');
  useCall(asked);
  useEffect(() => {
    if (asked === undefined) return;
    setTab('now');
    setPointedAt('');
  }, [asked]);
  const pointed = find(state, pointedAt);
  const point = (id: string) => {
    const isAgain = id === pointedAt;
    setPointedAt(isAgain ? '' : id);
    if (id !== decision?.by) drafting.update({ target: isAgain ? undefined : id });
  };
  const own = seat.map((id) => who(state, id));
  const shown = own.find(({ id }) => id === decision?.by) ?? own.find(({ out }) => !out) ?? own[0];
  const mood = decision && online && !waiting ? 'yours' : shown && isDown(shown.out) ? 'down' : undefined;

  return (
    <div className="phone">
      <header className={mood}>
        <Signal view={view} online={online} waiting={waiting} />
        <div>
          <h1 className="clip">{shown?.profile.name ?? view.name}</h1>
          {shown && <span className="own-health clip">{describeOwn(speaker, view, shown)}</span>}
        </div>
      </header>
      <main key={tab} className={`phone-${tab}`} tabIndex={tab === 'now' ? undefined : 0}>
        {tab === 'now' && (
          <>
            {state.mapped && (
              <div className={decision ? 'phone-map choosing' : 'phone-map'}>
                <FightMap view={view} events={events} send={send} drafting={drafting} onSelect={point} />
                {pointed && <CombatantRow view={view} combatant={pointed} onSelect={point} />}
              </div>
            )}
            <div key={asked} className="phone-below" tabIndex={0}>
              {!decision && own.map((each) => <Standing key={each.id} view={view} own={each} />)}
              <Latest
                state={state}
                events={events}
                news={news}
                seat={seat}
                count={decision ? 1 : 4}
                question={state.mapped ? decision : null}
              />
              <DecisionPanel view={view} events={events} send={send} drafting={drafting} />
              {state.mapped || decision ? <Objectives state={state} /> : <Roster view={view} />}
            </div>
          </>
        )}
        {tab === 'clock' && <Roster view={view} />}
        {tab === 'sheet' && (
          <div className="row">
            <span className="muted spacer">{speaker.say(['En este dispositivo', 'On this device'])}</span>
            <SoundSwitch />
            <Preferences />
          </div>
        )}
        {tab === 'sheet' &&
          own.map((combatant) => (
            <section key={combatant.id} className="card stack">
              <h2>{combatant.profile.name}</h2>
              <StandingAnswers state={state} combatant={combatant} send={send} />
              <SheetCard state={state} combatant={combatant} withCounters />
            </section>
          ))}
        {tab === 'sheet' && <OtherSeat />}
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
