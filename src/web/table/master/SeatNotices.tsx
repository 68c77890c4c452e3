import type { FightView, Invitations } from '../../../table/protocol.js';
import { describeAliases } from '../../../text/tags.js';
import { api, useApi } from '../../api.js';
import { attempt } from '../../home/actions.js';
import { useSpeaker } from '../../preferences.js';
import { Button } from '../../ui/Button.js';

const REFRESH_MS = 4000;

/** Players who are still looking at another fight, and the names that they see where those differ. */
export function SeatNotices({ view: { id, state } }: { view: FightView }) {
  const speaker = useSpeaker(state);
  const route = `fights/${id}/seats`;
  const { data, reload } = useApi<Invitations>(route, REFRESH_MS);
  if (!data) return null;

  const stray = data.elsewhere.filter(({ devices }) => devices > 0);
  const renamed = data.seats.length > 0 && describeAliases(speaker, data.aliases);
  const bring = async () => {
    for (const seat of stray) await api('PUT', `${route}/${seat.id}`);
    await reload();
  };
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
          <Button onClick={() => attempt(speaker, bring)}>
            {speaker.say(['Traer a este combate', 'Bring to this fight'])}
          </Button>
        </div>
      )}
    </>
  );
}
