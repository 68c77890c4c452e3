import type { ReactNode } from 'react';
import type { CoreEvent, Logged } from '../../engine/events.js';
import { type Outcome, present, type State, teamsOf } from '../../engine/state.js';
import { describeOutcome } from '../../text/tags.js';
import { useSpeaker } from '../preferences.js';
import { TeamMark } from '../ui/teams.js';

function tally(state: State, events: readonly Logged[]) {
  const rows = new Map(
    present(state).map((combatant) => [combatant.id, { combatant, attacks: 0, hits: 0, dealt: 0, taken: 0 }]),
  );
  for (const event of events as readonly CoreEvent[]) {
    const doer = event.type === 'attack' || event.type === 'damage' ? rows.get(event.by ?? '') : undefined;
    if (event.type === 'attack' && doer) {
      doer.attacks++;
      doer.hits += Number(event.hit);
    }
    if (event.type !== 'damage') continue;
    const victim = rows.get(event.target);
    if (doer) doer.dealt += event.amount;
    if (victim) victim.taken += event.amount;
  }
  return [...rows.values()];
}

/** How the fight ended, and what each one did in it. */
export function Summary({
  state,
  outcome,
  events,
  children,
}: {
  state: State;
  outcome: Outcome;
  events: readonly Logged[];
  children?: ReactNode;
}) {
  const speaker = useSpeaker(state);
  const teams = teamsOf(state);
  const headings = speaker
    .say(['Combatiente|Aciertos|Inflige|Sufre', 'Combatant|Hits|Dealt|Taken'])
    .split('|');
  return (
    <section className="now summary" aria-label={speaker.say(['Resumen', 'Summary'])}>
      <h2>{describeOutcome(speaker, outcome)}</h2>
      <p className="muted">
        {speaker.say(['En {round} {round|asalto|asaltos}.', 'In {round} {round|round|rounds}.'], state)}
      </p>
      <div className="row">{children}</div>
      <table className="data">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tally(state, events).map(({ combatant: { id, profile, out }, attacks, hits, dealt, taken }) => (
            <tr key={id} className={out ? 'muted' : undefined}>
              <td className="clip">
                <TeamMark index={teams.indexOf(profile.team)} /> {profile.name}
              </td>
              <td>{`${hits}/${attacks}`}</td>
              <td>{dealt}</td>
              <td>{taken}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
