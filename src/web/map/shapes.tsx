import type { KeyboardEvent, ReactNode } from 'react';
import { clamp } from '../../collections/numbers.js';
import type { Polyline } from '../../space/index.js';
import type { Pixel } from './layout.js';
import type { Projection } from './MapCanvas.js';

/** Makes a part of a drawing work as a button. */
export const asButton = (onPress: () => void) => ({
  role: 'button',
  tabIndex: 0,
  onClick: onPress,
  onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onPress();
  },
});

interface RingProps {
  readonly on: Projection;
  readonly at: Pixel;
  readonly metres: number;
  readonly className?: string;
}

export function Ring({ on, at, metres, className = '' }: RingProps) {
  const { x, y } = on.toPixel(at);
  return <circle className={`ring ${className}`} cx={x} cy={y} r={metres * on.scale} />;
}

interface ArrowProps {
  /** In pixels. It stops at the edge of a token that it points to. */
  readonly from: Pixel;
  readonly to: Pixel & { readonly radius?: number };
  readonly className?: string;
}

export function Arrow({ from: start, to: end, className = '' }: ArrowProps) {
  const length = Math.hypot(end.x - start.x, end.y - start.y) - (end.radius ? end.radius + 4 : 0);
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  if (length < 8) return null;
  return (
    <g className={`arrow ${className}`} transform={`translate(${start.x} ${start.y}) rotate(${degrees})`}>
      <line x2={length} />
      <path d={`M${length - 8} -5L${length} 0L${length - 8} 5`} />
    </g>
  );
}

interface PlateProps {
  readonly on: Projection;
  readonly at: Pixel;
  readonly className?: string;
  readonly children: string;
}

/** A few words on a plate, kept within the frame. */
export function Plate({ on, at, className = '', children }: PlateProps) {
  const half = children.length * 3.5 + 7;
  const x = clamp(at.x, half, on.frame.width - half);
  const y = clamp(at.y, 11, on.frame.height - 11);
  return (
    <g className={`plate ${className}`} transform={`translate(${x} ${y})`}>
      <rect x={-half} y={-10} width={2 * half} height={20} rx={10} />
      <text>{children}</text>
    </g>
  );
}

interface InMetresProps {
  readonly on: Projection;
  readonly className: string;
  readonly children: ReactNode;
}

/** What it holds is drawn in metres, so panning and zooming work none of it out again. */
export function InMetres({ on, className, children }: InMetresProps) {
  const { x, y } = on.toPixel({ x: 0, y: 0 });
  return (
    <g className={className} transform={`matrix(${on.scale} 0 0 ${-on.scale} ${x} ${y})`}>
      {children}
    </g>
  );
}

export const polygonsPath = (polygons: readonly Polyline[]): string =>
  polygons
    .map((corners) => `M${corners.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}Z`)
    .join('');
