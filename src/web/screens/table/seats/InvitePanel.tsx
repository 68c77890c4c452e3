import { useRefusal } from '../../../data/useRefusal.js';
import '../../../invite/invite.css';
import { useState } from 'react';
import { Phones } from '#edition/Phones.js';
import { present } from '../../../../engine/index.js';
import {
  type FightView,
  type SeatBody,
  type SeatElsewhere,
  type SeatSummary,
  teamsWith,
} from '../../../../host/index.js';
import { client, IS_SERVED } from '../../../data/client.js';
import { useData } from '../../../data/useData.js';
import { Address } from '../../../invite/Address.js';
import { useSpeaker } from '../../../preferences.js';
import { Problems } from '../../../ui/Problems.js';
import { CombatantChecks, NewSeat } from './NewSeat.js';
import { PlayersTeam } from './PlayersTeam.js';
import { SeatCard } from './SeatCard.js';
import { SeatChoice, SeatElsewhereCard, seatName } from './SeatChoice.js';
import { SecondWindow } from './SecondWindow.js';

const REFRESH_MS = 1500;

/** The game master's side of the seats: links, who is connected, and what the players may see. */
export default function InvitePanel({ view }: { view: FightView }) {
  const { id, state, master } = view;
  const speaker = useSpeaker(state);
  const { data, problems: unreachable, reload } = useData(() => client.listSeats({ id }), [id], REFRESH_MS);
  const refusal = useRefusal();
  const [shown, setShown] = useState<string>();
  const [pickedAddress, setAddress] = useState<string>();
  if (!data) return <Problems problems={unreachable} />;

  const { addresses, seats, elsewhere } = data;
  const address = addresses.find((each) => each === pickedAddress) ?? addresses[0] ?? location.origin;
  const attempt = (call: Promise<unknown>) => refusal.attempt(() => call).then(reload);
  const add = (combatants: readonly string[], dice?: SeatBody['dice']) =>
    attempt(client.addSeat({ id, body: { combatants, dice } }).then((seat) => setShown(seat.id)));
  const move = (seat: SeatSummary, combatants: readonly string[]) =>
    attempt(client.moveSeat({ id, seat: seat.id, body: { combatants } }));
  const showScreen = async (show: (token: string) => void) => {
    const known = [...seats, ...elsewhere].find(({ kind }) => kind === 'screen');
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
    <SeatElsewhereCard
      key={seat.id}
      state={state}
      seat={seat}
      onBring={(combatants) => move(seat, combatants)}
    />
  );
  const sheetsLegend = speaker.say(['Fichas abiertas a los jugadores', 'Sheets open to the players']);

  return (
    <div className="invite">
      <div className="stack">
        <Problems problems={refusal.problems ?? unreachable} speaker={speaker} />
        <PlayersTeam view={view} />
        {!IS_SERVED && <SecondWindow onOpen={(show) => attempt(showScreen(show))} />}
        <Phones addresses={addresses} onSwitch={reload} />
        <Address addresses={addresses} value={address} onChange={setAddress} />
        {IS_SERVED && <NewSeat combatants={present(state)} onAdd={add} />}
        {seats.length > 0 && (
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
        )}
      </div>
      <ul className="stack">
        {seats.map((seat) => (
          <SeatCard
            key={seat.id}
            seat={seat}
            name={nameOf(seat)}
            address={address}
            isShown={seat.id === shown}
            onToggle={() => setShown(seat.id === shown ? undefined : seat.id)}
            onRevoke={() => attempt(client.revokeSeat({ id, seat: seat.id }))}
          >
            <SeatChoice
              state={state}
              name={nameOf(seat)}
              initial={seat.combatants}
              onChoose={(combatants) => move(seat, combatants)}
            >
              {speaker.say(['Darle estos', 'Give it these'])}
            </SeatChoice>
          </SeatCard>
        ))}
        {movable.filter(isAtHand).map(cardOf)}
        {others.length > 0 && (
          <li>
            <details>
              <summary>{speaker.say(['Enlaces de otros combates', 'Links from other fights'])}</summary>
              <ul className="stack">{others.map(cardOf)}</ul>
            </details>
          </li>
        )}
        {IS_SERVED && seats.length + movable.length === 0 && (
          <li className="card muted">
            {speaker.say([
              'Cada invitación da un código QR. Quien lo escanea entra, sin cuenta y sin instalar nada.',
              'Each invitation gives a QR code. Whoever scans it is in, with no account and nothing to install.',
            ])}
          </li>
        )}
      </ul>
    </div>
  );
}
