import { useState } from 'react';
import { present } from '../../../../engine/index.js';
import {
  type FightView,
  type SeatBody,
  type SeatElsewhere,
  type SeatSummary,
  teamsWith,
} from '../../../../host/index.js';
import { describePlayers } from '../../../../text/index.js';
import { client } from '../../../data/client.js';
import { useData } from '../../../data/useData.js';
import { useRefusal } from '../../../data/useRefusal.js';
import { Invitation } from '../../../invite/Invitation.js';
import { SeatCard } from '../../../invite/SeatCard.js';
import { useSpeaker } from '../../../speaker.js';
import { Problems } from '../../../ui/Problems.js';
import { CombatantChecks } from './CombatantChecks.js';
import { PlayersTeam } from './PlayersTeam.js';
import { SeatChoice, SeatElsewhereCard, seatName, whomLegend } from './SeatChoice.js';
import { SecondWindow } from './SecondWindow.js';

const REFRESH_MS = 1500;

/** The room, with this fight's seats and what its players may see. */
export default function InvitePanel({ view }: { view: FightView }) {
  const { id, state, master } = view;
  const speaker = useSpeaker(state);
  const { data, problems: unreachable, reload } = useData(() => client.listSeats({ id }), [id], REFRESH_MS);
  const refusal = useRefusal();
  const [shown, setShown] = useState<string>();
  if (!data) return <Problems problems={unreachable} />;

  const { addresses, seats, elsewhere } = data;
  const attempt = (call: Promise<unknown>) => refusal.attempt(() => call).then(reload);
  const add = (body: SeatBody) => attempt(client.addSeat({ id, body }).then((seat) => setShown(seat.id)));
  const move = (seat: SeatSummary, body: SeatBody) => attempt(client.moveSeat({ id, seat: seat.id, body }));
  const showScreen = async (show: (token: string) => void) => {
    // A television that joined by the link keeps its seat to itself, to be revoked alone.
    const known = [...seats, ...elsewhere].find(({ kind, hasJoined }) => kind === 'screen' && !hasJoined);
    const screen = known ?? (await client.addSeat({ id, body: { combatants: [] } }));
    if (known && !seats.includes(known)) await client.moveSeat({ id, seat: known.id });
    show(screen.token);
  };
  const nameOf = ({ kind, combatants }: SeatSummary) =>
    seatName(speaker, { kind, names: combatants.map((one) => speaker.name(one)) });
  const players = master?.players ?? [];
  // A team's own sheets are closed only to those outside it: rival players, or a seat on another team.
  const onlookers = new Set([
    ...players,
    ...teamsWith(
      state,
      seats.flatMap(({ combatants }) => combatants),
    ),
  ]);
  const enemies = present(state).filter(({ profile }) => onlookers.size > 1 || !onlookers.has(profile.team));
  // Of the links for the same people, the latest is enough, unless someone is using another.
  const movable = elsewhere.filter(
    (seat, at) =>
      seat.devices > 0 ||
      ![...seats.map(nameOf), ...elsewhere.slice(0, at).map((other) => seatName(speaker, other))].includes(
        seatName(speaker, seat),
      ),
  );
  const isAtHand = ({ devices, recognised, kind }: SeatElsewhere) =>
    devices > 0 || recognised.length > 0 || kind === 'screen';
  const others = movable.filter((seat) => !isAtHand(seat));
  const cardOf = (seat: SeatElsewhere) => (
    <SeatElsewhereCard key={seat.id} state={state} seat={seat} onBring={(body) => move(seat, body)} />
  );
  const sheetsLegend = speaker.say(['Fichas abiertas a los jugadores', 'Sheets open to the players']);
  const ownLinkLegend = speaker.say(['Un enlace para un solo jugador', 'A link for one player alone']);

  return (
    <Invitation venue={{ fight: id }}>
      <Problems problems={refusal.problems ?? unreachable} speaker={speaker} />
      <ul className="stack">
        {seats.map((seat) => (
          <SeatCard
            key={seat.id}
            seat={seat}
            name={nameOf(seat)}
            addresses={addresses}
            isOpen={seat.id === shown}
            onToggle={() => setShown(seat.id === shown ? undefined : seat.id)}
            onRevoke={() => attempt(client.revokeSeat({ id, seat: seat.id }))}
          >
            {seat.kind !== 'screen' && (
              <SeatChoice
                state={state}
                legend={whomLegend(speaker, nameOf(seat))}
                initial={seat.combatants}
                onChoose={(body) => move(seat, body)}
              >
                {speaker.say(['Darle estos', 'Give it these'])}
              </SeatChoice>
            )}
          </SeatCard>
        ))}
        {movable.filter(isAtHand).map(cardOf)}
      </ul>
      <SecondWindow onOpen={(show) => attempt(showScreen(show))} />
      <div>
        {others.length > 0 && (
          <details>
            <summary>{speaker.say(['Asientos de otros combates', 'Seats from other fights'])}</summary>
            <ul className="stack">{others.map(cardOf)}</ul>
          </details>
        )}
        {/* It closes, emptied, once its seat is in the list. */}
        <details key={seats.length}>
          <summary>{ownLinkLegend}</summary>
          <SeatChoice state={state} legend={ownLinkLegend} initial={[]} onChoose={add}>
            {speaker.say(['Crear el enlace', 'Make the link'])}
          </SeatChoice>
        </details>
        <details>
          <summary>{describePlayers(speaker, players)}</summary>
          <PlayersTeam view={view} />
        </details>
        <details>
          <summary>{sheetsLegend}</summary>
          <p className="muted">
            {speaker.say([
              'De estos verán las cifras, las probabilidades y las cuentas. Tus notas y los ocultos siguen siendo secretos.',
              'They will see the figures, odds and arithmetic of these. Your notes and the hidden stay secret.',
            ])}
          </p>
          <CombatantChecks
            legend={sheetsLegend}
            combatants={enemies}
            checked={master?.opened ?? []}
            onChange={(combatant, open) =>
              attempt(client.command({ id, body: { type: 'open-sheet', combatant, open } }))
            }
          />
        </details>
      </div>
    </Invitation>
  );
}
