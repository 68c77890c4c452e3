import { find, teamsOf } from '../../../engine/index.js';
import type { Plus } from '../../../games/index.js';
import { previewsOf } from '../../../host/index.js';
import { tagsOf } from '../../../text/index.js';
import { useSpeaker } from '../../preferences.js';
import { Name } from '../../ui/Name.js';
import { TeamMark, teamClass } from '../../ui/teams.js';
import type { TimelineProps } from './timelines.js';
import { useKeptInSight } from './useKeptInSight.js';

/** The order of initiative, with each one's mode, wind-up and timed effects. */
export function Ribbon({ state, onSelect }: TimelineProps<Plus>) {
  const speaker = useSpeaker(state);
  const { order, waiting, extras, turn } = state.flow;
  const box = useKeptInSight(turn?.by);
  const teams = teamsOf(state);
  const combatants = order.flatMap((id) => find(state, id) ?? []).filter(({ out }) => !out);
  return (
    <section
      className="timeline ribbon"
      ref={box}
      tabIndex={0}
      aria-label={speaker.term('keys', 'initiative')}
    >
      {combatants.length === 0 && (
        <p className="muted">{speaker.say(['Tirando la iniciativa…', 'Rolling initiative…'])}</p>
      )}
      <ol>
        {combatants.map((combatant) => {
          const { id, profile, status } = combatant;
          const team = teams.indexOf(profile.team);
          const isDone = turn?.by !== id && !waiting.includes(id) && !extras.includes(id);
          const notes = [
            ...(previewsOf(state)?.looks?.(combatant).isOnFoot ? [speaker.term('values', 'foot')] : []),
            ...tagsOf(speaker, combatant),
          ];
          return (
            <li
              key={id}
              className={`${teamClass(team)} ${isDone ? 'done' : ''}`}
              aria-current={turn?.by === id || undefined}
            >
              <button type="button" tabIndex={-1} onClick={() => onSelect?.(id)}>
                <span className="who">
                  <TeamMark index={team} />
                  <Name>{profile.name}</Name>
                  <span className="total">{isDone ? '✓' : status.initiative[0] || ''}</span>
                </span>
                <small>{notes.join(' · ')}</small>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
