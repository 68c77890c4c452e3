import { type Pixel, TOKEN_RADIUS } from './layout.js';
import type { Projection } from './MapCanvas.js';

export function Ring({
  on,
  at,
  metres,
  className = '',
}: {
  on: Projection;
  at: Pixel;
  metres: number;
  className?: string;
}) {
  const { x, y } = on.toPixel(at);
  return <circle className={`ring ${className}`} cx={x} cy={y} r={metres * on.scale} />;
}

/** With `short`, it stops at the edge of the token that it points to. */
export function Arrow({
  on,
  from,
  to,
  className = '',
  short,
}: {
  on: Projection;
  from: Pixel;
  to: Pixel;
  className?: string;
  short?: boolean;
}) {
  const start = on.toPixel(from);
  const end = on.toPixel(to);
  const length = Math.hypot(end.x - start.x, end.y - start.y) - (short ? TOKEN_RADIUS + 4 : 0);
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  if (length < 8) return null;
  return (
    <g className={`arrow ${className}`} transform={`translate(${start.x} ${start.y}) rotate(${degrees})`}>
      <line x2={length} />
      <path d={`M${length - 8} -5L${length} 0L${length - 8} 5`} />
    </g>
  );
}
