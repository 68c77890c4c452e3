import './join.css';
import { useEffect, useState } from 'react';
import { isWhole, type Reach, readLink, roomOf, type Standing, type TableLink } from '../../../host/index.js';
import { draftAt, useDraft } from '../../characters/useDraft.js';
import { IS_SERVED } from '../../data/client.js';
import { knock } from '../../editions/relays.js';
import { Doorstep } from '../../joining/Doorstep.js';
import { CUT_SHORT, ReachNews } from '../../joining/ReachNews.js';
import { keepSeat, seatHere, sitAt } from '../../joining/seat-here.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { useTitle } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { useAwakeScreen } from '../../ui/useAwakeScreen.js';
import { CharacterChoice, type Making } from './CharacterChoice.js';

function Joining({ link }: { link: TableLink }) {
  const speaker = useSpeaker();
  const [reach, setReach] = useState<Reach>('connecting');
  const [standing, setStanding] = useState<Standing>();
  const [joining, setJoining] = useState<ReturnType<typeof knock>['joining']>();
  const draftKey = `hero.${roomOf(link.key)}`;
  const [making, setMaking] = useDraft<Making>(draftKey);
  useEffect(() => {
    const { joining, leave } = knock(link, {
      reach: setReach,
      standing(now) {
        if (now.step !== 'seated') return setStanding(now);
        draftAt(draftKey).set('');
        keepSeat(link, now.link);
      },
    });
    setJoining(joining);
    return leave;
  }, [link, draftKey]);
  const offer = standing && 'offer' in standing ? standing.offer : undefined;
  useTitle(offer?.name || 'Asalto');
  useAwakeScreen();
  const seat = seatHere();
  // On the local network, the one who does not answer is the game master's computer.
  const missing = reach === 'no-relay' && link.relays.length === 0 ? 'no-master' : reach;

  return (
    <Doorstep title={offer?.name}>
      {standing?.step === 'link-replaced' ? (
        <p role="alert">
          {speaker.say([
            'El máster ha cambiado el enlace de la mesa. Pídele el nuevo.',
            "The game master has replaced the table's link. Ask them for the new one.",
          ])}
        </p>
      ) : (
        (!standing || reach !== 'connected') && <ReachNews reach={missing} />
      )}
      {standing?.step === 'choosing' && joining && (
        <>
          <Problems problems={standing.problem && [standing.problem]} />
          <CharacterChoice
            offer={standing.offer}
            making={making}
            onMake={setMaking}
            isOffline={reach !== 'connected'}
            onAsk={(choice) => joining.ask({ ...choice, leaves: seat?.token })}
          />
        </>
      )}
      {standing?.step === 'waiting' && (
        <>
          <h2>
            {speaker.list(
              standing.offer.characters.flatMap(({ id, name }) =>
                standing.choice.characters.includes(id) ? name : [],
              ),
            ) ||
              String(standing.choice.hero?.sheet.name ?? '') ||
              speaker.say(['Pantalla común', 'Shared screen'])}
          </h2>
          <p role="status">
            {speaker.say([
              'Esperando a que el máster te deje entrar. Verá este número:',
              'Waiting for the game master to let you in. They see this number:',
            ])}
            <b className="join-code">{standing.code}</b>
          </p>
          <Button onClick={() => joining?.withdraw()}>
            {speaker.say(['Elegir otra vez', 'Choose again'])}
          </Button>
        </>
      )}
      {seat && standing?.step !== 'waiting' && (
        <Button look="quiet" onClick={() => sitAt(seat)}>
          {speaker.say(['Volver a mi asiento', 'Back to my seat'])}
        </Button>
      )}
    </Doorstep>
  );
}

/** Where the table's link leads: back to this device's seat, or to asking for one. */
export default function JoinScreen({ isChoosingAgain }: { isChoosingAgain: boolean }) {
  const speaker = useSpeaker();
  const [link] = useState(() => readLink(location.hash));
  const [seat] = useState(() => (isChoosingAgain ? undefined : seatHere()));
  const isUsable = link?.role === 'join' && isWhole(link) && (IS_SERVED || link.relays.length > 0);
  useEffect(() => {
    if (seat && isUsable) sitAt(seat);
  }, [seat, isUsable]);
  if (isUsable) return seat ? null : <Joining link={link} />;
  return (
    <Doorstep>
      <p role="alert">{speaker.say(CUT_SHORT)}</p>
    </Doorstep>
  );
}
