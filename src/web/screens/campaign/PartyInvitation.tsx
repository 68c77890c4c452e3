import { useState } from 'react';
import { client } from '../../data/client.js';
import { useData } from '../../data/useData.js';
import { Invitation } from '../../invite/Invitation.js';
import { SeatCard } from '../../invite/SeatCard.js';
import { type DraftCombatant, nameOf } from '../../sheets/draft.js';
import { useSpeaker } from '../../speaker.js';
import { Problems } from '../../ui/Problems.js';
import { attempt } from '../../ui/toasts.js';

interface Props {
  readonly campaign: string;
  readonly party: readonly DraftCombatant[];
  /** The id of a seat whose own link is to show. */
  readonly first?: string;
}

const REFRESH_MS = 1500;

/** The room, with the seats that last the whole campaign. */
export default function PartyInvitation({ campaign: id, party, first }: Props) {
  const speaker = useSpeaker();
  const { data, problems, reload } = useData(() => client.listLinks({ id }), [id], REFRESH_MS);
  const [shown, setShown] = useState(first);
  const namesOf = (members: readonly string[]) =>
    members.length === 0
      ? speaker.say(['Pantalla común', 'Shared screen'])
      : speaker.list(
          members.map((member) => nameOf(party.find((each) => each.id === member) ?? { name: member })),
        );
  return (
    <Invitation venue={{ campaign: id }}>
      <Problems problems={problems} />
      <ul className="stack">
        {data?.links.map((seat) => (
          <SeatCard
            key={seat.id}
            seat={seat}
            name={namesOf(seat.members)}
            addresses={data.addresses}
            isOpen={seat.id === shown}
            onToggle={() => setShown(seat.id === shown ? undefined : seat.id)}
            onRevoke={() => attempt(speaker, () => client.revokeLink({ id, link: seat.id }).then(reload))}
          />
        ))}
      </ul>
      <small>
        {speaker.say([
          'Cada asiento vale para toda la campaña: lleva a cada combate y, entre uno y otro, enseña la ficha.',
          'Each seat lasts the whole campaign: it leads to each fight and, between them, shows the sheet.',
        ])}
      </small>
    </Invitation>
  );
}
