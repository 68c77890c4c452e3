import './television.css';
import { Maximize } from 'lucide-react';
import { lazy, useLayoutEffect } from 'react';
import { FightMap } from '../../fight/map/FightMap.js';
import { MomentLayer } from '../../fight/moment/MomentLayer.js';
import { Roster } from '../../fight/Roster.js';
import type { OpenFight } from '../../fight/useFight.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Fitted } from '../../ui/Fitted.js';
import { Lazy } from '../../ui/Lazy.js';
import { Preferences } from '../../ui/Page.js';
import { Latest } from './Latest.js';
import { Live } from './Live.js';
import { OtherSeat } from './OtherSeat.js';
import { Signal } from './Signal.js';

const SharedStory = lazy(() => import('../../recap/SharedStory.js'));

const MOST_WITH_TWO_LINES = 14;

function Television({ view, events, news, online, waiting }: OpenFight) {
  const { state } = view;
  const speaker = useSpeaker(state);
  const isCrowded = state.combatants.filter(({ out }) => !out).length > MOST_WITH_TWO_LINES;
  return (
    <main className={`television ${view.story ? 'telling' : state.mapped ? 'mapped' : ''}`}>
      <header>
        <h1 className="clip">{view.name || 'Asalto'}</h1>
        <OtherSeat isIcon />
        <Preferences />
        {document.fullscreenEnabled && (
          <Button
            look="quiet"
            icon={Maximize}
            label={speaker.say(['Pantalla completa', 'Full screen'])}
            onClick={() => document.documentElement.requestFullscreen()}
          />
        )}
      </header>
      {!(view.story && online) && <Signal view={view} online={online} waiting={waiting} />}
      {view.story ? (
        <Lazy>
          <SharedStory fight={view.id} print={view.story} isTelevision />
        </Lazy>
      ) : (
        <>
          {state.mapped ? <FightMap view={view} events={events} /> : <MomentLayer state={state} />}
          <Fitted className={isCrowded ? 'television-roster crowded' : 'television-roster'}>
            <Roster view={view} />
          </Fitted>
          <Fitted className="television-latest">
            <Latest state={state} events={events} news={news} count={state.mapped ? 3 : 6} />
          </Fitted>
        </>
      )}
    </main>
  );
}

/** What everyone may see, read-only and large. */
export default function SharedScreen({ token }: { token: string }) {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add('seen-from-afar');
    return () => classList.remove('seen-from-afar');
  }, []);
  return <Live token={token} screen={Television} isShared />;
}
