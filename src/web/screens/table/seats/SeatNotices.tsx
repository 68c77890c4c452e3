import { Eye } from 'lucide-react';
import { lazy, useCallback, useEffect, useState } from 'react';
import type { FightView, Invitations } from '../../../../host/index.js';
import { describePlayers } from '../../../../text/index.js';
import { client } from '../../../data/client.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { Dialog } from '../../../ui/Dialog.js';
import { PlayersTeam } from './PlayersTeam.js';

const StraySeats = lazy(() => import('./StraySeats.js'));

const REFRESH_MS = 4000;

/** Not `useData`, which nothing else on a table's first screen needs. Being offline has its own notice. */
function useSeats(id: string) {
  const [data, setData] = useState<Invitations>();
  const reload = useCallback(() => client.listSeats({ id }).then(setData, () => {}), [id]);
  useEffect(() => {
    reload();
    const timer = setInterval(reload, REFRESH_MS);
    return () => clearInterval(timer);
  }, [reload]);
  return { data, reload };
}

/** The players' team, which is always in sight since so many secrets hang on it. */
function PlayersLine({ view }: { view: FightView }) {
  const speaker = useSpeaker(view.state);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" className="players-line" icon={Eye} onClick={() => setOpen(true)}>
        {describePlayers(speaker, view.master?.players ?? [])}
      </Button>
      {isOpen && (
        <Dialog title={speaker.term('keys', 'players')} onClose={() => setOpen(false)}>
          <PlayersTeam view={view} />
        </Dialog>
      )}
    </>
  );
}

/** Players who are still looking at another fight. */
export function SeatNotices({ view }: { view: FightView }) {
  const { id, state } = view;
  const speaker = useSpeaker(state);
  const { data, reload } = useSeats(id);
  const [isChoosing, setChoosing] = useState(false);
  const stray =
    data?.elsewhere.filter(({ devices, isBetweenFights }) => devices > 0 && !isBetweenFights) ?? [];
  if (isChoosing && stray.length === 0) setChoosing(false);
  return (
    <>
      <PlayersLine view={view} />
      {stray.length > 0 && (
        <div className="stray-seats" role="status">
          {speaker.say(
            [
              '{count} {count|enlace conectado sigue|enlaces conectados siguen} en otro combate.',
              '{count} connected {count|link is|links are} still at another fight.',
            ],
            { count: stray.length },
          )}
          <Button onClick={() => setChoosing(true)}>
            {speaker.say(['Traer a este combate', 'Bring to this fight'])}
          </Button>
        </div>
      )}
      {isChoosing && (
        <Dialog
          title={speaker.say(['¿Quién lleva a quién?', 'Who plays whom?'])}
          onClose={() => setChoosing(false)}
        >
          <StraySeats view={view} seats={stray} reload={reload} />
        </Dialog>
      )}
    </>
  );
}
