import './live.css';
import { WifiOff } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { FightView } from '../../../host/index.js';
import { describeOutcome, type Speaker } from '../../../text/index.js';
import { type OpenFight, useFight } from '../../fight/useFight.js';
import { useSpeaker } from '../../preferences.js';
import { Preferences, useTitle } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { useAwakeScreen } from './attention.js';

const BetweenFights = lazy(() => import('./BetweenFights.js'));

const YOUR_MOVE = ['¡Te toca!', 'Your move!'] as const;

/** Follows whichever fight a player's link is for, and says so when it cannot. */
export function Live({ token, screen: Screen }: { token: string; screen(props: OpenFight): ReactNode }) {
  const speaker = useSpeaker();
  const { view, problems, ...rest } = useFight('seatToken', token);
  useTitle(view?.decision ? `▶ ${speaker.say(YOUR_MOVE)}` : view?.name || 'Asalto');
  useAwakeScreen();
  if (view) return <Screen key={view.id} view={view} {...rest} />;
  if (problems?.[0]?.code === 'between-fights') return <BetweenFights token={token} />;
  return (
    <main className="doorstep">
      <h1>Asalto</h1>
      {problems ? (
        <Problems problems={problems} />
      ) : (
        <p role="status">{speaker.say(['Buscando la mesa…', 'Looking for the table…'])}</p>
      )}
      <div className="row">
        <Preferences />
      </div>
    </main>
  );
}

function describeWait(speaker: Speaker, { state, decision, deciding }: FightView): string {
  if (state.outcome) return describeOutcome(speaker, state.outcome);
  if (decision) return speaker.say(YOUR_MOVE);
  if (state.improvising)
    return speaker.say(
      ['El máster decide qué consigue {by}', 'The game master is deciding what {by} achieves'],
      state.improvising,
    );
  return deciding
    ? speaker.say(['Decide {by}', '{by} is deciding'], { by: deciding })
    : speaker.say(['El combate sigue…', 'The fight goes on…']);
}

/** The one line that says whom the fight is waiting for. */
export function Signal({ view, online, waiting }: Pick<OpenFight, 'view' | 'online' | 'waiting'>) {
  const speaker = useSpeaker(view.state);
  const look = !online ? 'offline' : view.decision && !waiting ? 'yours' : '';
  const news = waiting
    ? speaker.say(['Enviado. Esperando a la mesa…', 'Sent. Waiting for the table…'])
    : describeWait(speaker, view);
  return (
    <p className={`signal ${look}`} role="status">
      {!online && <WifiOff size="1.1em" aria-hidden />}
      <b>{online ? news : speaker.say(['Sin conexión. Reintentando…', 'Offline. Trying again…'])}</b>
      {online && <span>{speaker.say(['Asalto {round}', 'Round {round}'], view.state)}</span>}
    </p>
  );
}
