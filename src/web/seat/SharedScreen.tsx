import { Maximize } from 'lucide-react';
import { useSpeaker } from '../preferences.js';
import { BattleMap } from '../table/BattleMap.js';
import { Roster } from '../table/Roster.js';
import { Timeline } from '../table/Timeline.js';
import { Button } from '../ui/Button.js';
import { Preferences } from '../ui/Page.js';
import { Latest } from './Latest.js';
import { type Followed, Live, Signal } from './Live.js';

function Television({ view, events, online }: Followed) {
  const { state, deciding } = view;
  const speaker = useSpeaker(state);
  const decision = deciding ? ({ kind: 'order', by: deciding } as const) : null;
  return (
    <div className="television">
      <header className="row">
        <h1 className="clip">{view.name || 'Asalto'}</h1>
        <Signal view={view} online={online} />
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
      <main>
        <Timeline state={state} decision={decision} />
        {state.mapped ? <BattleMap view={view} /> : <Roster view={view} />}
        <Latest state={state} events={events} count={state.mapped ? 5 : 8} />
        {state.mapped && <Roster view={view} />}
      </main>
    </div>
  );
}

/** What everyone may see, read-only and large. */
export default function SharedScreen({ token }: { token: string }) {
  return <Live token={token} screen={Television} />;
}
