import './live.css';
import { lazy, type ReactNode, useContext, useEffect, useState } from 'react';
import { isWhole } from '../../../host/index.js';
import { type OpenFight, useFight } from '../../fight/useFight.js';
import { Doorstep } from '../../joining/Doorstep.js';
import { CUT_SHORT, isLost, ReachNews } from '../../joining/ReachNews.js';
import { cameByTableLink, forgetSeat, seatHere } from '../../joining/seat-here.js';
import { useSpeaker } from '../../speaker.js';
import { useTitle } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { useAwakeScreen } from '../../ui/useAwakeScreen.js';
import { OtherSeat } from './OtherSeat.js';
import { ReachContext, YOUR_MOVE } from './Signal.js';

const BetweenFights = lazy(() => import('./BetweenFights.js'));
const Relayed = lazy(() => import('./Relayed.js'));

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
