import { find, teamsOf } from '../../../engine/state.js';
import { FULL_GALLOP } from '../../../games/12plus/gallop.js';
import type { Fighter, Plus } from '../../../games/12plus/game.js';
import { twelvePlus } from '../../../games/12plus/index.js';
import { flySpeedOf, modeOf, mountHp, speedOf } from '../../../games/12plus/modes.js';
import { tagsOf } from '../../../text/tags.js';
import { useSpeaker } from '../../preferences.js';
import { Name } from '../../ui/Name.js';
import { TeamMark, teamClass } from '../../ui/teams.js';
import type { Projection } from '../map/MapCanvas.js';
import { shortened } from '../map/names.js';
import { Ring } from '../map/shapes.js';
import { looks, shifts, strides, wayTo } from './12plus-map.js';
import { useKeptInSight } from './useKeptInSight.js';
import type { OverlayProps, TimelineProps, Widgets } from './widgets.js';

/** The order of initiative, with each one's mode, wind-up and timed effects. */
function Ribbon({ state, onSelect }: TimelineProps<Plus>) {
  const speaker = useSpeaker(state);
  const { order, waiting, extras, turn } = state.flow;
  const box = useKeptInSight(turn?.by);
  const teams = teamsOf(state);
  const fighters = order.flatMap((id) => find(state, id) ?? []).filter(({ out }) => !out);
  return (
    <section
      className="timeline ribbon"
      ref={box}
      tabIndex={0}
      aria-label={speaker.term('keys', 'initiative')}
    >
      {fighters.length === 0 && (
        <p className="muted">{speaker.say(['Tirando la iniciativa…', 'Rolling initiative…'])}</p>
      )}
      <ol>
        {fighters.map((fighter) => {
          const { id, profile, status } = fighter;
          const team = teams.indexOf(profile.team);
          const isDone = turn?.by !== id && !waiting.includes(id) && !extras.includes(id);
          const notes = [
            ...(modeOf(fighter) === 'foot' ? [speaker.term('values', 'foot')] : []),
            ...tagsOf(speaker, fighter),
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

/** Where a galloping line may end: from the shortest line to a full gallop, within the sharpest turn either way. */
function GallopZone({
  on,
  rider,
  line,
}: {
  on: Projection;
  rider: Fighter;
  line: Plus['rules']['gallopLine'];
}) {
  const heading = rider.status.gallop?.heading;
  const speed = speedOf(rider);
  if (!heading) return <Ring on={on} at={rider} metres={FULL_GALLOP * speed} />;
  const { x, y } = on.toPixel(rider);
  const [near, far] = [line.shortest * speed * on.scale, FULL_GALLOP * speed * on.scale];
  const degrees = (-Math.atan2(heading[1], heading[0]) * 180) / Math.PI;
  // An arc that ends where it began is not drawn.
  const turn = (Math.min(line.angle, 179.9) * Math.PI) / 180;
  const edge = (radius: number, side: number) =>
    `${radius * Math.cos(turn)} ${side * radius * Math.sin(turn)}`;
  const isWide = Number(line.angle > 90);
  const sector = `M${edge(far, -1)}A${far} ${far} 0 ${isWide} 1 ${edge(far, 1)}L${edge(near, 1)}A${near} ${near} 0 ${isWide} 0 ${edge(near, -1)}Z`;
  return <path className="zone" transform={`translate(${x} ${y}) rotate(${degrees})`} d={sector} />;
}

function Overlay({ state, on, mover, goal }: OverlayProps<Plus>) {
  const lane = (from: { x: number; y: number }, to: { x: number; y: number }, key?: string) => {
    const [start, end] = [on.toPixel(from), on.toPixel(to)];
    return (
      <line
        key={key}
        className="lane"
        x1={start.x}
        y1={start.y}
        x2={end.x}
        y2={end.y}
        strokeWidth={2 * state.rules.reach * on.scale}
      />
    );
  };
  return (
    <>
      {state.combatants.map((fighter) => {
        const { id, x, y, sheet, status, out } = fighter;
        const heading = status.gallop?.heading;
        const length = speedOf(fighter);
        if (heading) return lane({ x: x - heading[0] * length, y: y - heading[1] * length }, fighter, id);
        if (!status.mountAt || !sheet.mount || mountHp(fighter) === 0 || out === 'removed') return null;
        const at = on.toPixel(status.mountAt);
        return (
          <text key={id} className="caption" x={at.x} y={at.y + 4}>
            ♞ {shortened(fighter.profile.name)}
          </text>
        );
      })}
      {mover?.status.gallop && <GallopZone on={on} rider={mover} line={state.rules.gallopLine} />}
      {mover?.status.gallop && goal && lane(mover, { x: goal[0], y: goal[1] })}
    </>
  );
}

/** Mounting, dismounting, and a whole move or half of one straight up or down. */
function readyMoves(mover: Fighter) {
  const speed = flySpeedOf(mover, mover.status.mounted) ?? 0;
  const heights = [speed, speed / 2, -speed / 2, -speed].map((climb) => Math.max(0, mover.altitude + climb));
  const flights = [...new Set(heights)].filter((altitude) => altitude !== mover.altitude);
  return [...(twelvePlus.movesInPlace ?? []), ...flights.map((altitude) => ({ altitude }))];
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
