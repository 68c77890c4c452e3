import type { Marking, Zone } from '../../../engine/index.js';
import type { Projection } from '../../map/MapCanvas.js';
import { Ring } from '../../map/shapes.js';
import { shortNames } from '../../map/tokens/names.js';

function Sector({ on, zone }: { on: Projection; zone: Zone }) {
  const { at, heading, turn: angle } = zone;
  if (!heading) return <Ring on={on} at={at} metres={zone.far} />;
  const { x, y } = on.toPixel(at);
  const [near, far] = [zone.near * on.scale, zone.far * on.scale];
  const degrees = (-Math.atan2(heading[1], heading[0]) * 180) / Math.PI;
  // An arc that ends where it began is not drawn.
  const turn = (Math.min(angle, 179.9) * Math.PI) / 180;
  const edge = (radius: number, side: number) =>
    `${radius * Math.cos(turn)} ${side * radius * Math.sin(turn)}`;
  const isWide = Number(angle > 90);
  const sector = `M${edge(far, -1)}A${far} ${far} 0 ${isWide} 1 ${edge(far, 1)}L${edge(near, 1)}A${near} ${near} 0 ${isWide} 0 ${edge(near, -1)}Z`;
  return <path className="zone" transform={`translate(${x} ${y}) rotate(${degrees})`} d={sector} />;
}

/** What the game has on the map besides the combatants. */
export function Markings({ on, markings = [] }: { on: Projection; markings?: readonly Marking[] }) {
  return markings.map((marking, index) => {
    if (marking.kind === 'zone') return <Sector key={index} on={on} zone={marking} />;
    if (marking.kind === 'lane') {
      const [from, to] = [on.toPixel(marking.from), on.toPixel(marking.to)];
      const width = marking.width * on.scale;
      return (
        <line key={index} className="lane" x1={from.x} y1={from.y} x2={to.x} y2={to.y} strokeWidth={width} />
      );
    }
    const { x, y } = on.toPixel(marking.at);
    const isCrowded = [...on.drawn.values()].some(
      (token) => Math.abs(token.x - x) < 110 && Math.abs(token.y - y) < 45,
    );
    return (
      <text key={index} className="caption" x={x} y={y + 4}>
        <tspan fontSize={22}>♞</tspan> {!isCrowded && shortNames([marking.of.profile.name])}
      </text>
    );
  });
}
