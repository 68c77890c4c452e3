import type { FightView, SeatBody, SeatElsewhere } from '../../../../host/index.js';
import { client } from '../../../data/client.js';
import { useRefusal } from '../../../data/useRefusal.js';
import { useSpeaker } from '../../../speaker.js';
import { Problems } from '../../../ui/Problems.js';
import { SeatElsewhereCard } from './SeatChoice.js';

interface Props {
  readonly view: FightView;
  readonly seats: readonly SeatElsewhere[];
  reload(): Promise<unknown>;
}

/** The players who are looking at another fight, each to be brought to this one. */
export default function StraySeats({ view: { id, state }, seats, reload }: Props) {
  const speaker = useSpeaker(state);
  const { problems, attempt } = useRefusal();
  const bring = (seat: string, body: SeatBody) =>
    attempt(() => client.moveSeat({ id, seat, body }).then(reload));
  return (
    <div className="invite stray">
      <Problems problems={problems} speaker={speaker} />
      <ul className="stack">
        {seats.map((seat) => (
          <SeatElsewhereCard
            key={seat.id}
            state={state}
            seat={seat}
            onBring={(body) => bring(seat.id, body)}
          />
        ))}
      </ul>
    </div>
  );
}
