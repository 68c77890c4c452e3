import { describeCarriers, describeCounters } from '../../text/tags.js';
import { Name } from '../ui/Name.js';
import './roster.css';
import { Bot, Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Combatant, present, teamsOf } from '../../engine/state.js';
import { rulesetOf } from '../../games/index.js';
import type { FightView } from '../../table/protocol.js';
import { tagsOf } from '../../text/tags.js';
import { useSpeaker } from '../preferences.js';
import { TeamMark, teamClass } from '../ui/teams.js';
import { healthOf } from './health.js';

interface Props {
  readonly view: FightView;
  onSelect?(id: string): void;
  /** Shown beside a team's name. */
  teamTools?(team: string): ReactNode;
}

/** Everyone by team, with hit points, protection, conditions and counters. */
export function Roster({ view, onSelect, teamTools }: Props) {
  const { state, decision } = view;
  const speaker = useSpeaker(state);
  const ruleset = rulesetOf(state.ruleset);

  const drawMember = (combatant: Combatant) => {
    const { id, profile, hp, sheet, out } = combatant;
    const { share, word } = healthOf(view, combatant);
    const protection = word ? 0 : (ruleset.bodyOf(combatant)?.protection ?? 0);
    const carriers = word ? [] : describeCarriers(speaker, ruleset, combatant);
    const counters = describeCounters(speaker, combatant);
    const notes = out
      ? tagsOf(speaker, combatant)
      : [...tagsOf(speaker, combatant), ...carriers, ...counters];
    const Box = onSelect ? 'button' : 'div';
    return (
      <li key={id}>
        <Box
          className={out ? 'member out' : 'member'}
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
            <span className="points">
              {word ? !out && speaker.term('values', word) : `${hp}/${sheet.hp}`}
            </span>
          </span>
          <span className={share > 1 / 3 ? 'gauge-bar' : 'gauge-bar low'}>
            <span style={{ width: `${100 * share}%` }} />
          </span>
          {notes.length > 0 && <small>{notes.join(' · ')}</small>}
        </Box>
      </li>
    );
  };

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
            <ul>{members.map(drawMember)}</ul>
          </div>
        );
      })}
    </section>
  );
}
