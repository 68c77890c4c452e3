import { Volume2, VolumeX } from 'lucide-react';
import { lazy } from 'react';
import type { Combatant } from '../../../engine/index.js';
import { useObservable } from '../../data/observable.js';
import { useSeatCampaign } from '../../data/seat-campaign.js';
import { StandingAnswers } from '../../fight/decision/StandingAnswers.js';
import { SheetCard } from '../../fight/SheetCard.js';
import type { OpenFight } from '../../fight/useFight.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Lazy } from '../../ui/Lazy.js';
import { Preferences } from '../../ui/Page.js';
import { chime, sound } from './attention.js';
import { OtherSeat } from './OtherSeat.js';

const OwnSheets = lazy(() => import('../../characters/OwnSheets.js'));
const DiaryTab = lazy(() => import('./DiaryTab.js'));
const Skills = lazy(() => import('../../checks/Skills.js'));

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

/** In a fight: the device's settings, and each of the seat's sheets to roll from, read and change, and the diary. */
export function SheetTab({ view: { state }, events, send, own }: OpenFight & { own: readonly Combatant[] }) {
  const speaker = useSpeaker(state);
  const { campaign } = useSeatCampaign();
  return (
    <>
      <div className="row">
        <span className="muted spacer">{speaker.say(['En este dispositivo', 'On this device'])}</span>
        <SoundSwitch />
        <Preferences />
      </div>
      {own.map((combatant) => (
        <section key={combatant.id} className="card stack">
          <h2>{combatant.profile.name}</h2>
          <Lazy>
            <Skills state={state} events={events} send={send} one={combatant} />
          </Lazy>
          <StandingAnswers state={state} combatant={combatant} send={send} />
          <SheetCard state={state} combatant={combatant} withCounters />
        </section>
      ))}
      <Lazy>
        <OwnSheets />
        {campaign?.diary && <DiaryTab isInFight campaign={campaign} />}
      </Lazy>
      <OtherSeat />
    </>
  );
}
