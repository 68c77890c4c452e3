import { describeAliases } from '../../text/tags.js';
import { titleOf } from '../home/actions.js';
import './invite.css';
import { useState } from 'react';
import type { Problem } from '../../engine/problem.js';
import { present } from '../../engine/state.js';
import { teamsWith } from '../../table/player-view.js';
import type { FightView, Invitations, SeatSummary } from '../../table/protocol.js';
import { api, problemsOf, useApi } from '../api.js';
import { useSpeaker } from '../preferences.js';
import { Button } from '../ui/Button.js';
import { Problems } from '../ui/Problems.js';
import { CombatantChecks, NewSeat } from './NewSeat.js';
import { SeatCard } from './SeatCard.js';

const REFRESH_MS = 1500;

function Address({
  addresses,
  value,
  onChange,
}: {
  addresses: readonly string[];
  value: string;
  onChange(value: string): void;
}) {
  const speaker = useSpeaker();
  if (addresses.length === 0) {
    return (
      <p className="invite-notice">
        {speaker.say([
          'Por ahora los enlaces solo funcionan en este ordenador. Para que entren los móviles, conéctalo a su misma red, cierra Asalto con Ctrl+C (no se pierde nada) y ábrelo con ',
          'For now the links work only on this computer. To let phones in, put it on their network, close Asalto with Ctrl+C (nothing is lost) and start it with ',
        ])}
        <code>asalto serve --lan</code> {speaker.say(['o', 'or'])} <code>npm start -- --lan</code>.
      </p>
    );
  }
  if (addresses.length === 1) return null;
  return (
    <label className="stack">
      {speaker.say([
        'Dirección de este ordenador (si un móvil no entra, prueba otra)',
        "This computer's address (if a phone cannot get in, try another)",
      ])}
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {addresses.map((address) => (
          <option key={address}>{address}</option>
        ))}
      </select>
    </label>
  );
}

/** The game master's side of the seats: links, who is connected, and what the players may see. */
export default function InvitePanel({ view }: { view: FightView }) {
  const { id, state, master } = view;
  const speaker = useSpeaker(state);
  const route = `fights/${id}/seats`;
  const { data, problems: unreachable, reload } = useApi<Invitations>(route, REFRESH_MS);
  const [problems, setProblems] = useState<readonly Problem[]>();
  const [shown, setShown] = useState<string>();
  const [pickedAddress, setAddress] = useState<string>();
  if (!data) return <Problems problems={unreachable} />;

  const { addresses, seats, elsewhere, aliases } = data;
  const address = pickedAddress ?? addresses[0] ?? location.origin;
  const attempt = (call: Promise<unknown>) =>
    call
      .then(
        () => setProblems(undefined),
        (error) => setProblems(problemsOf(error)),
      )
      .then(reload);
  const add = (combatants: readonly string[], dice?: string) =>
    attempt(api<SeatSummary>('POST', route, { combatants, dice }).then((seat) => setShown(seat.id)));
  const nameOf = ({ combatants }: SeatSummary) =>
    speaker.list(combatants.map((one) => speaker.name(one))) ||
    speaker.say(['Pantalla común', 'Shared screen']);
  const party = teamsWith(
    state,
    seats.flatMap(({ combatants }) => combatants),
  );
  const enemies = present(state).filter(({ profile }) => party.length > 1 || !party.includes(profile.team));
  // Of the links for the same combatants, the latest is enough, unless someone is using another.
  const movable = elsewhere.filter(
    (seat, at) =>
      seat.devices > 0 ||
      ![...seats, ...elsewhere.slice(0, at)].some((other) => nameOf(other) === nameOf(seat)),
  );
  const sheetsLegend = speaker.say(['Fichas abiertas a los jugadores', 'Sheets open to the players']);
  const renamed = describeAliases(speaker, aliases);

  return (
    <div className="invite">
      <div className="stack">
        <Problems problems={problems} speaker={speaker} />
        <Address addresses={addresses} value={address} onChange={setAddress} />
        <NewSeat combatants={present(state)} onAdd={add} />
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
                attempt(api('POST', `fights/${id}/commands`, { type: 'open-sheet', combatant, open }))
              }
            />
          </details>
        )}
        {renamed && <p className="muted">{renamed}</p>}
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
            onRevoke={() => attempt(api('DELETE', `${route}/${seat.id}`))}
          />
        ))}
        {movable.map((seat) => (
          <li key={seat.id} className="card row">
            <span className="spacer muted">
              {speaker.say(['{name}: su enlace está en «{fight}».', '{name}: this link is at "{fight}".'], {
                name: nameOf(seat),
                fight: titleOf(speaker, seat.fightName),
              })}{' '}
              {seat.devices > 0 && (
                <span className="tag connected">{speaker.say(['Conectado', 'Connected'])}</span>
              )}
            </span>
            <Button onClick={() => attempt(api('PUT', `${route}/${seat.id}`))}>
              {speaker.say(['Traer aquí', 'Bring here'])}
            </Button>
          </li>
        ))}
        {seats.length + movable.length === 0 && (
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
