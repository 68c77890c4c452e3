import './roster.css';
import { Bot, Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Combatant, present, teamsOf } from '../../engine/index.js';
import { rulesetOf } from '../../games/index.js';
import { bodiesOf, describeBody, type FightView, healthOf } from '../../host/index.js';
import { describeCounters, tagsOf } from '../../text/index.js';
import { useSpeaker } from '../preferences.js';
import { Name } from '../ui/Name.js';
import { TeamMark, teamClass } from '../ui/teams.js';
import { Objectives } from './Objectives.js';

interface Props {
  readonly view: FightView;
  onSelect?(id: string): void;
  /** Shown beside a team's name. */
  teamTools?(team: string): ReactNode;
}

/** One combatant. The figure and the bar are those of what an attack would strike, named if it is not the person. */
export function CombatantRow({
  view,
  combatant,
  onSelect,
}: Omit<Props, 'teamTools'> & { combatant: Combatant }) {
  const { state, decision, closed = {} } = view;
  const speaker = useSpeaker(state);
  const { id, profile, out } = combatant;
  const isClosed = Object.hasOwn(closed, id);
  const struck = healthOf(view, combatant);
  const protection = isClosed ? 0 : (rulesetOf(state.ruleset).bodyOf(combatant)?.protection ?? 0);
  const others = bodiesOf(view, combatant)
    .filter(({ aim }) => aim !== struck.aim)
    .map((body) => describeBody(speaker, combatant, body, profile.name));
  const notes = [
    ...tagsOf(speaker, combatant),
    ...(out ? [] : [...others, ...describeCounters(speaker, combatant)]),
  ];
  const Box = onSelect ? 'button' : 'div';
  return (
    <Box
      className={out && out !== 'expected' ? 'member out' : 'member'}
      aria-current={decision?.by === id || undefined}
      onClick={() => onSelect?.(id)}
    >
      <span className="member-line">
        <Name>{profile.name}</Name>
        {view.master && profile.control === 'tactic' && (
          <Bot size={13} role="img" aria-label={speaker.term('values', 'tactic')} />
        )}
        {view.master && profile.dice === 'real' && (
          <Dices size={13} role="img" aria-label={speaker.say(['Dados reales', 'Real dice'])} />
        )}
        <span className="spacer" />
        {protection > 0 && (
          <span className="shield" title={speaker.term('keys', 'protection')}>
            {protection}
          </span>
        )}
        {!struck.aim && <span className="points">{!(isClosed && out) && struck.describe(speaker)}</span>}
      </span>
      {struck.aim && <span className="points">{describeBody(speaker, combatant, struck)}</span>}
      <span className={struck.share > 1 / 3 ? 'gauge-bar' : 'gauge-bar low'}>
        <span style={{ width: `${100 * struck.share}%` }} />
      </span>
      {notes.length > 0 && <small>{notes.join(' · ')}</small>}
    </Box>
  );
}

/** Everyone by team, with hit points, protection, conditions and counters. */
export function Roster({ view, onSelect, teamTools }: Props) {
  const { state } = view;
  const speaker = useSpeaker(state);

  return (
    <section className="roster" aria-label={speaker.term('keys', 'combatants')}>
      {teamsOf(state).map((team, index) => {
        const members = present(state).filter(({ profile }) => profile.team === team);
        return (
          <div key={team} className={teamClass(index)}>
            <div className="team-head">
              <TeamMark index={index} />
              <h2 className="clip">{team}</h2>
              <small>{`${members.filter(({ out }) => !out).length}/${members.length}`}</small>
              <span className="spacer" />
              {teamTools?.(team)}
            </div>
            <Objectives state={state} team={team} />
            <ul>
              {members.map((combatant) => (
                <li key={combatant.id}>
                  <CombatantRow view={view} combatant={combatant} onSelect={onSelect} />
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </section>
  );
}
