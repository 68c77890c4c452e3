import { teamsOf } from '../../../../engine/index.js';
import type { FightView } from '../../../../host/index.js';
import { client } from '../../../data/client.js';
import { useSpeaker } from '../../../speaker.js';
import { attempt } from '../../../ui/toasts.js';

/** Ticks, and not a choice of one: a single slip then shows the players less, and never the enemy's sheets. */
export function PlayersTeam({ view: { id, state, master } }: { view: FightView }) {
  const speaker = useSpeaker(state);
  const teams = teamsOf(state);
  const players = teams.filter((team) => master?.players.includes(team));
  const toggle = (team: string) => {
    const chosen = teams.filter((each) => players.includes(each) !== (each === team));
    attempt(speaker, () => client.command({ id, body: { type: 'set-players', players: chosen } }));
  };
  const legend = speaker.say(['¿Cuál es el bando de los jugadores?', "Which is the players' team?"]);
  return (
    <section className="stack">
      <h3>{legend}</h3>
      <fieldset className="checks" aria-label={legend}>
        {teams.map((team) => (
          <label key={team}>
            <input
              type="checkbox"
              checked={players.includes(team)}
              disabled={players.length === 1 && players.includes(team)}
              onChange={() => toggle(team)}
            />{' '}
            {team}
          </label>
        ))}
      </fieldset>
      <small className="muted" role="status">
        {speaker.say(
          players.length > 1
            ? [
                'Con varios, la pantalla común y el relato no muestran ninguna ficha, y con niebla solo lo que ven todos.',
                "With several, the shared screen and the players' log show no sheet, and under fog only what all of them see.",
              ]
            : [
                'La pantalla común y el relato muestran sus fichas y lo que ve. Para cambiarlo, marca otro y desmarca este.',
                "The shared screen and the players' log show its sheets and what it sees. To change it, tick another and untick this one.",
              ],
        )}
      </small>
    </section>
  );
}
