import type { Plus, PlusCombatant } from '../../../games/12plus/game.js';
import { FULL_GALLOP } from '../../../games/12plus/movement/gallop.js';
import { mountHp, speedOf } from '../../../games/12plus/movement/modes.js';
import type { Projection } from '../../map/MapCanvas.js';
import { shortened } from '../../map/names.js';
import { Ring } from '../../map/shapes.js';
import type { OverlayProps } from './widgets.js';

/** Where a galloping line may end: from the shortest line to a full gallop, within the sharpest turn either way. */
function GallopZone({
  on,
  rider,
  line,
}: {
  on: Projection;
  rider: PlusCombatant;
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

/** Galloping lanes, and the mounts that were left standing. */
export function Overlay({ state, on, mover, goal }: OverlayProps<Plus>) {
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
      {state.combatants.map((combatant) => {
        const { id, x, y, sheet, status, out } = combatant;
        const heading = status.gallop?.heading;
        const length = speedOf(combatant);
        if (heading) return lane({ x: x - heading[0] * length, y: y - heading[1] * length }, combatant, id);
        if (!status.mountAt || !sheet.mount || mountHp(combatant) === 0 || out === 'removed') return null;
        const at = on.toPixel(status.mountAt);
        return (
          <text key={id} className="caption" x={at.x} y={at.y + 4}>
            ♞ {shortened(combatant.profile.name)}
          </text>
        );
      })}
      {mover?.status.gallop && <GallopZone on={on} rider={mover} line={state.rules.gallopLine} />}
      {mover?.status.gallop && goal && lane(mover, { x: goal[0], y: goal[1] })}
    </>
  );
}
