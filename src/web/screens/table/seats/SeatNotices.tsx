import { lazy, useCallback, useEffect, useState } from 'react';
import type { FightView, Invitations } from '../../../../host/protocol.js';
import { describeAliases } from '../../../../text/combat/tags.js';
import { client } from '../../../data/client.js';
import { useSpeaker } from '../../../preferences.js';
import { Button } from '../../../ui/Button.js';
import { Dialog } from '../../../ui/Dialog.js';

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

/** Players who are still looking at another fight, and the names that they see where those differ. */
export function SeatNotices({ view }: { view: FightView }) {
  const { id, state } = view;
  const speaker = useSpeaker(state);
  const { data, reload } = useSeats(id);
  const [isChoosing, setChoosing] = useState(false);
  if (!data) return null;

  const stray = data.elsewhere.filter(({ devices }) => devices > 0);
  if (isChoosing && stray.length === 0) setChoosing(false);
  const renamed = data.seats.length > 0 && describeAliases(speaker, data.aliases);
  return (
    <>
      {renamed && <small>{renamed}</small>}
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
