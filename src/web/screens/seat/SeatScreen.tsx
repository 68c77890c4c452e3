import './phone.css';
import './phone-now.css';
import './phone-decision.css';
import {
  ChevronsUpDown,
  Clock,
  type LucideIcon,
  ScrollText,
  Swords,
  UserRound,
  Volume2,
  VolumeX,
} from 'lucide-react';
import { lazy, useEffect, useState } from 'react';
import { type Combatant, isDown, type State, who } from '../../../engine/index.js';
import { describeBody, type FightView, healthOf } from '../../../host/index.js';
import { describeCondition, type Phrase, type Speaker } from '../../../text/index.js';
import { useObservable } from '../../data/observable.js';
import { conditionsOn } from '../../fight/brief-tags.js';
import { StandingAnswers } from '../../fight/decision/StandingAnswers.js';
import { Log } from '../../fight/log/Log.js';
import { MomentLayer } from '../../fight/moment/MomentLayer.js';
import { usePlanning } from '../../fight/plans/usePlanning.js';
import { Roster } from '../../fight/Roster.js';
import { SheetCard } from '../../fight/SheetCard.js';
import type { OpenFight } from '../../fight/useFight.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Lazy } from '../../ui/Lazy.js';
import { Preferences } from '../../ui/Page.js';
import { Asked } from './Asked.js';
import { chime, sound, useCall } from './attention.js';
import { Live, Signal } from './Live.js';
import { NowTab } from './NowTab.js';
import { OtherSeat } from './OtherSeat.js';

const OwnSheets = lazy(() => import('../../characters/OwnSheets.js'));
const SharedStory = lazy(() => import('../../recap/SharedStory.js'));

const Skills = lazy(() => import('../../checks/Skills.js'));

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

/** Its conditions, without what they do: the header has one line. */
const describeTimesLeft = (speaker: Speaker, state: State, combatant: Combatant): string =>
  conditionsOn(state, combatant)
    .map(({ name, helpless, lastRound }) =>
      describeCondition(speaker, { name, helpless, lastRound }, state.round),
    )
    .join(' · ');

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

function Phone(fight: OpenFight) {
  const { view, events, news, online, waiting, send } = fight;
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
  const mood = decision && online && !waiting ? 'yours' : shown && isDown(shown.out) ? 'down' : undefined;

  return (
    <div className="phone">
      <header className={mood}>
        <Signal view={view} online={online} waiting={waiting} />
        <div>
          <h1 className="clip">{shown?.profile.name ?? view.name}</h1>
          {standing.length > 1 && (
            <label className="own-picker">
              <ChevronsUpDown size={14} aria-hidden />
              <select
                aria-label={speaker.say(['Para quién eliges', 'Whom you choose for'])}
                value={shown?.id}
                onChange={({ target }) => pick({ id: target.value, during: asked })}
              >
                {standing.map(({ id, profile }) => (
                  <option key={id} value={id}>
                    {view.plans?.[id] ? `${profile.name} ✓` : profile.name}
                  </option>
                ))}
              </select>
            </label>
          )}
          {shown && <span className="own-conditions clip">{describeTimesLeft(speaker, state, shown)}</span>}
          {shown && <span className="own-health clip">{describeOwn(speaker, view, shown)}</span>}
        </div>
      </header>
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
              <Lazy>
                <Skills state={state} events={events} send={send} one={combatant} />
              </Lazy>
              <StandingAnswers state={state} combatant={combatant} send={send} />
              <SheetCard state={state} combatant={combatant} />
            </section>
          ))}
        <Lazy>{tab === 'sheet' && <OwnSheets />}</Lazy>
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
