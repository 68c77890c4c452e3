import { find, teamsOf } from '../../../engine/core/state.js';
import type { Plus } from '../../../games/12plus/game.js';
import { modeOf } from '../../../games/12plus/movement/modes.js';
import { tagsOf } from '../../../text/combat/tags.js';
import { useSpeaker } from '../../preferences.js';
import { Name } from '../../ui/Name.js';
import { TeamMark, teamClass } from '../../ui/teams.js';
import { looks, readyMoves, shifts, strides, wayTo } from './12plus-map.js';
import { Overlay } from './12plus-overlay.js';
import { useKeptInSight } from './useKeptInSight.js';
import type { TimelineProps, Widgets } from './widgets.js';

/** The order of initiative, with each one's mode, wind-up and timed effects. */
function Ribbon({ state, onSelect }: TimelineProps<Plus>) {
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
            ...(modeOf(combatant) === 'foot' ? [speaker.term('values', 'foot')] : []),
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

export const TWELVE_PLUS_WIDGETS: Widgets<Plus> = {
  Timeline: Ribbon,
  Overlay,
  readyMoves,
  looks,
  strides,
  wayTo,
  shifts,
  intents: ({ combatants }) =>
    combatants.flatMap((by) => (by.status.windup ? [{ by, order: by.status.windup.order }] : [])),
};
