import './live.css';
import { WifiOff } from 'lucide-react';
import { createContext, lazy, type ReactNode, useContext, useEffect, useState } from 'react';
import { type FightView, isWhole, type Reach } from '../../../host/index.js';
import { describeOutcome, type Phrase, type Speaker } from '../../../text/index.js';
import { type OpenFight, useFight } from '../../fight/useFight.js';
import { Countdown } from '../../fight/waiting/Countdown.js';
import { describeNextTurn } from '../../fight/waiting/next-turn.js';
import { Doorstep } from '../../joining/Doorstep.js';
import { CUT_SHORT, isLost, REACH_NEWS, ReachNews } from '../../joining/ReachNews.js';
import { cameByTableLink, forgetSeat, seatHere } from '../../joining/seat-here.js';
import { useSpeaker } from '../../speaker.js';
import { useTitle } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { useAwakeScreen } from '../../ui/useAwakeScreen.js';
import { call } from './attention.js';
import { OtherSeat } from './OtherSeat.js';

const BetweenFights = lazy(() => import('./BetweenFights.js'));
const Relayed = lazy(() => import('./Relayed.js'));

const YOUR_MOVE = ['¡Te toca!', 'Your move!'] as const;

/** Through relays, how far the device gets towards its game master. */
const ReachContext = createContext<Reach>('connected');

interface Props {
  readonly token: string;
  screen(props: OpenFight): ReactNode;
  /** A shared screen has no sheets to show between fights. */
  readonly isShared?: boolean;
}

function Following({ token, screen: Screen, isShared }: Props) {
  const speaker = useSpeaker();
  const reach = useContext(ReachContext);
  const { view, problems, ...rest } = useFight('seatToken', token);
  const code = problems?.[0]?.code;
  const mayAskAgain = code === 'bad-token' && cameByTableLink();
  useTitle(view?.decision ? `▶ ${speaker.say(YOUR_MOVE)}` : view?.name || 'Asalto');
  useAwakeScreen();
  useEffect(() => {
    if (mayAskAgain) forgetSeat();
  }, [mayAskAgain]);
  const isOutdated = reach === 'update-page' || reach === 'update-master';
  if (view && !isOutdated) return <Screen key={view.id} view={view} {...rest} />;
  const isWaiting = code === 'between-fights' && !isOutdated;
  if (isWaiting && !isShared) return <BetweenFights reach={reach} />;
  return (
    <Doorstep>
      {mayAskAgain ? (
        <p role="alert">
          {speaker.say([
            'El máster ha retirado tu asiento. Puedes pedir otro.',
            'The game master has revoked your seat. You can ask for another.',
          ])}
        </p>
      ) : isWaiting && !isLost(reach) ? (
        <p role="status">
          {speaker.say([
            'Esta es la pantalla común. Mostrará el combate en cuanto empiece.',
            'This is the shared screen. It will show the fight as soon as one starts.',
          ])}
        </p>
      ) : problems && !isOutdated && !isWaiting ? (
        <Problems problems={problems} />
      ) : (
        <ReachNews reach={reach} />
      )}
      <OtherSeat />
    </Doorstep>
  );
}

/** Follows whichever fight a player's link is for, and says so when it cannot. */
export function Live(props: Props) {
  const speaker = useSpeaker();
  const [link] = useState(seatHere);
  if (!link?.relays.length) return <Following {...props} />;
  if (!isWhole(link))
    return (
      <Doorstep>
        <p role="alert">{speaker.say(CUT_SHORT)}</p>
      </Doorstep>
    );
  return (
    <Relayed link={link}>
      {(reach) => (
        <ReachContext value={reach}>
          <Following {...props} />
        </ReachContext>
      )}
    </Relayed>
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
