import type { ReactNode } from 'react';
import { describeInterval, type Estimate, estimate, type Outcomes } from '../../lab/index.js';
import type { Phrase, Speaker } from '../../text/index.js';
import { TeamMark, teamClass } from '../ui/teams.js';
import './lab.css';

const percent = (share: number) => `${share * 100}%`;

interface RowProps {
  readonly speaker: Speaker;
  readonly value: Estimate;
  /** The index of the team whose colour it takes. */
  readonly team?: number;
  readonly children: ReactNode;
}

/** A chance in figures, and as a bar with its 95% interval. */
export function ChanceRow({ speaker, value, team, children }: RowProps) {
  return (
    <li className={`lab-chance ${team === undefined ? '' : teamClass(team)}`}>
      <span>{children}</span>
      <strong>{speaker.chance(value.chance)}</strong>
      <span className="lab-track" aria-hidden>
        <span style={{ width: percent(value.chance) }} />
        <i style={{ left: percent(value.low), width: percent(value.high - value.low) }} />
      </span>
      <small title={speaker.say(['Intervalo del 95 %', '95% interval'])}>
        {describeInterval(speaker, value)}
      </small>
    </li>
  );
}

export function Chances({ speaker, outcomes }: { speaker: Speaker; outcomes: Outcomes }) {
  const rest = (label: Phrase, count: number) =>
    count > 0 && (
      <ChanceRow speaker={speaker} value={estimate(count, outcomes.fights)}>
        {speaker.say(label)}
      </ChanceRow>
    );
  return (
    <ul className="lab-chances" aria-label={speaker.say(['Probabilidad de ganar', 'Chance of winning'])}>
      {outcomes.teams.map((each, index) => (
        <ChanceRow key={each.team} speaker={speaker} value={each} team={index}>
          <TeamMark index={index} /> {each.team}
        </ChanceRow>
      ))}
      {rest(['Empate', 'Draw'], outcomes.draws)}
      {rest(['Sin decidir', 'Undecided'], outcomes.undecided)}
    </ul>
  );
}
