import { type Combatant, present, teamsOf } from '../../engine/index.js';
import { gameIdOf } from '../../games/screen-rules.js';
import { useSpeaker } from '../speaker.js';
import { TeamMark } from '../ui/teams.js';
import { CombatantRow, type RowProps } from './CombatantRow.js';
import { Objectives } from './Objectives.js';
import { TIMELINES } from './widgets/timelines.js';
import { useKeptInSight } from './widgets/useKeptInSight.js';

interface Props extends Omit<RowProps, 'combatant'> {
  onSelectTeam?(team: string): void;
}

/** The order of play and everyone's health. Reinforcements come last, and the fallen fold away. */
export function Roster({ onSelectTeam, ...row }: Props) {
  const { state, decision, deciding } = row.view;
  const speaker = useSpeaker(state);
  const box = useKeptInSight(decision?.by ?? deciding);
  const { rankOf, Heading } = TIMELINES[gameIdOf(state.ruleset)];
  const everyone = present(state);
  const standing = everyone.filter(({ out }) => !out).sort((a, b) => rankOf(state, a) - rankOf(state, b));
  const expected = everyone.filter(({ out }) => out === 'expected');
  const fallen = everyone.filter(({ out }) => out && out !== 'expected');
  const rows = (combatants: readonly Combatant[]) => (
    <ol>
      {combatants.map((combatant) => (
        <li key={combatant.id}>
          <CombatantRow {...row} combatant={combatant} />
        </li>
      ))}
    </ol>
  );
  const TeamBox = onSelectTeam ? 'button' : 'span';

  return (
    <section className="roster" ref={box} tabIndex={0} aria-label={speaker.term('keys', 'combatants')}>
      <header>
        <div className="roster-teams">
          {teamsOf(state).map((team, index) => {
            const count = (among: readonly Combatant[]) =>
              among.filter(({ profile }) => profile.team === team).length;
            return (
              <TeamBox
                key={team}
                title={onSelectTeam && speaker.say(['Quién juega: {team}', 'Who plays: {team}'], { team })}
                onClick={() => onSelectTeam?.(team)}
              >
                <TeamMark index={index} />
                <b className="clip">{team}</b> <span>{`${count(standing)}/${count(everyone)}`}</span>
              </TeamBox>
            );
          })}
        </div>
        {Heading && <Heading state={state} />}
      </header>
      {rows([...standing, ...expected])}
      {fallen.length > 0 && (
        <details className="fallen">
          <summary data-names={fallen.map(({ profile }) => profile.name).join(', ')}>
            {speaker.say(['Fuera de combate ({count})', 'Out of the fight ({count})'], {
              count: fallen.length,
            })}
          </summary>
          {rows(fallen)}
        </details>
      )}
      <Objectives state={state} />
    </section>
  );
}
