import { WifiOff } from 'lucide-react';
import { createContext, useContext } from 'react';
import type { FightView, Reach } from '../../../host/index.js';
import { describeOutcome, type Phrase, type Speaker } from '../../../text/index.js';
import type { OpenFight } from '../../fight/useFight.js';
import { Countdown } from '../../fight/waiting/Countdown.js';
import { describeNextTurn } from '../../fight/waiting/next-turn.js';
import { isLost, REACH_NEWS } from '../../joining/ReachNews.js';
import { useSpeaker } from '../../speaker.js';
import { call } from './attention.js';

export const YOUR_MOVE = ['¡Te toca!', 'Your move!'] as const;

/** Through relays, how far the device gets towards its game master. */
export const ReachContext = createContext<Reach>('connected');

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
    : speaker.say(['Juega el máster', "Game master's move"]);
}

/** The one line that says whom the fight is waiting for, for how long, and who comes next. */
export function Signal({ view, online, waiting }: Pick<OpenFight, 'view' | 'online' | 'waiting'>) {
  const speaker = useSpeaker(view.state);
  const reach = useContext(ReachContext);
  const loss: Phrase = isLost(reach)
    ? REACH_NEWS[reach]
    : ['Sin conexión. Reintentando…', 'Offline. Trying again…'];
  const look = !online ? 'offline' : view.decision && !waiting ? 'yours' : '';
  const news = waiting
    ? speaker.say(['Enviado. Esperando a la mesa…', 'Sent. Waiting for the table…'])
    : describeWait(speaker, view);
  const next = online && !waiting && describeNextTurn(speaker, view);
  return (
    <p className={`signal ${look}`} role="status">
      {!online && <WifiOff size="1.1em" aria-hidden />}
      <b>{online ? news : speaker.say(loss)}</b>
      {online && view.countdown && (
        <Countdown countdown={view.countdown} onWarning={view.decision ? call : undefined} />
      )}
      {next && <span className="next-turn">{next}</span>}
      {online && (
        <span className="round">{speaker.say(['Asalto {round}', 'Round {round}'], view.state)}</span>
      )}
    </p>
  );
}
