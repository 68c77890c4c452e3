import { teamsOf } from '../../../engine/index.js';
import type { Salvaje, SalvajeCombatant } from '../../../games/index.js';
import { rulesetOf } from '../../../games/index.js';
import { describeOrder } from '../../../text/index.js';
import { useSpeaker } from '../../preferences.js';
import { Name } from '../../ui/Name.js';
import { TeamMark, teamClass } from '../../ui/teams.js';
import type { TimelineProps } from './timelines.js';
import { useKeptInSight } from './useKeptInSight.js';

const { secondsPerRound: SECONDS = 0 } = rulesetOf('espacio-salvaje');
const ALL_SECONDS = Array.from({ length: SECONDS }, (_, index) => index + 1);
const MARKS: Readonly<Record<string, string>> = {
  pending: '○',
  declared: '●',
  spent: '✓',
  lent: '◆',
  delayed: '→',
  taken: '✕',
};
/** More rows than this go in two columns where there is room. */
const ONE_COLUMN = 5;

function cellOf({ status }: SalvajeCombatant, second: number) {
  const cell = status.cells[second] ?? 'free';
  return cell === 'pending' && status.orders[second] ? 'declared' : cell;
}

/** A row for each combatant, by the twelve seconds. */
export function Clock({ state, decision, onSelect }: TimelineProps<Salvaje>) {
  const speaker = useSpeaker(state);
  const box = useKeptInSight(decision?.by);
  const teams = teamsOf(state);
  const now = state.flow.second;
  const rows = state.combatants.filter(({ out }) => !out).sort((a, b) => b.status.pace - a.status.pace);
  const half = Math.ceil(rows.length / 2);
  const blocks = rows.length > ONE_COLUMN ? [rows.slice(0, half), rows.slice(half)] : [rows];

  const drawCell = (combatant: SalvajeCombatant, second: number) => {
    const cell = cellOf(combatant, second);
    // A run of empty seconds is one cell, which leaves a crowded clock a third as much to draw.
    const isEmpty = (at: number) => at >= 1 && at < SECONDS && at !== now && cellOf(combatant, at) === 'free';
    if (isEmpty(second)) {
      const end = ALL_SECONDS.find((at) => at > second && !isEmpty(at)) ?? SECONDS;
      return isEmpty(second - 1) ? null : <td key={second} colSpan={end - second} />;
    }
    const order = combatant.status.orders[second];
    const asked = decision?.by === combatant.id && decision.second === second;
    const title =
      cell === 'free'
        ? undefined
        : [speaker.term('values', cell), order && describeOrder(speaker, combatant.id, order)]
            .filter(Boolean)
            .join(': ');
    return (
      <td
        key={second}
        className={`${cell} ${second === now ? 'now' : ''} ${asked ? 'asked' : ''}`}
        title={title}
        aria-label={title}
      >
        {MARKS[cell]}
        {second === SECONDS && combatant.status.lost > 0 && (
          <sup title={speaker.term('values', 'taken')}>✕{combatant.status.lost}</sup>
        )}
      </td>
    );
  };

  return (
    <section
      className="timeline clock"
      ref={box}
      tabIndex={0}
      aria-label={speaker.say(['Reloj del asalto', 'Clock of the round'])}
    >
      {blocks.map((block) => (
        <table key={block[0]?.id ?? ''}>
          <thead>
            <tr>
              <th className="eyebrow">{speaker.term('keys', 'second')}</th>
              {ALL_SECONDS.map((second) => (
                <th key={second} className={second === now ? 'now' : ''}>
                  {second}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {block.map((combatant) => (
              <tr
                key={combatant.id}
                className={teamClass(teams.indexOf(combatant.profile.team))}
                aria-current={decision?.by === combatant.id || undefined}
              >
                <th scope="row" onClick={() => onSelect?.(combatant.id)}>
                  <span className="who">
                    <TeamMark index={teams.indexOf(combatant.profile.team)} />
                    <Name>{combatant.profile.name}</Name>
                  </span>
                </th>
                {ALL_SECONDS.map((second) => drawCell(combatant, second))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <p className="legend">
        {Object.entries(MARKS).map(([cell, mark]) => (
          <span key={cell}>
            {mark} {speaker.termOrId('values', cell)}
          </span>
        ))}
      </p>
    </section>
  );
}
