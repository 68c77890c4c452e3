/** The seen parts of segments, and the lines that they make. Nothing in those tells how the map was drawn. */

import { addTo } from '../../collections/maps.js';
import { sumOf } from '../../collections/numbers.js';
import type { Point } from '../distance.js';
import type { Polyline } from '../map.js';
import { between, type Segment, span } from '../segments.js';

/** From one share of a segment to another. */
export type Stretch = readonly [from: number, to: number];

/** In metres: a shorter stretch is a wall that only touches what is seen, and a shorter gap is rounding. */
export const SLIVER = 0.001;

/** Finer than any drawing, and far coarser than what the unseen end of a segment does to the arithmetic. */
const rounded = (metres: number) => Math.round(metres * 1e4) / 1e4 || 0;

export const pointOn = ({ start, end }: Segment, share: number): Point => {
  const { x, y } = between(start, end, share);
  return [rounded(x), rounded(y)];
};

export const byPosition = (a: Point, b: Point): number => a[0] - b[0] || a[1] - b[1];

export const sharesSeen = (stretches: readonly Stretch[] = []): number =>
  sumOf(stretches, ([from, to]) => to - from);

/** In order, with those that touch made one. */
export function joined({ start, end }: Segment, stretches: readonly Stretch[]): Stretch[] {
  const sliver = SLIVER / span(start, end);
  const whole: [number, number][] = [];
  for (const [from, to] of stretches.toSorted((a, b) => a[0] - b[0])) {
    const last = whole.at(-1);
    if (last && from - last[1] < sliver) last[1] = Math.max(last[1], to);
    else whole.push([from, to]);
  }
  return whole.filter(([from, to]) => to - from >= sliver || to - from === 1);
}

/** Pieces chained end to end, in an order that depends only on where they are. */
export function linesThrough(pieces: readonly (readonly [Point, Point])[]): Polyline[] {
  const sorted = pieces
    .map(([a, b]): [Point, Point] => (byPosition(a, b) < 0 ? [a, b] : [b, a]))
    .sort((a, b) => byPosition(a[0], b[0]) || byPosition(a[1], b[1]));
  const left = new Set(new Map(sorted.map((piece) => [String(piece), piece])).values());
  const touching = new Map<string, [Point, Point][]>();
  for (const piece of left) for (const end of piece.map(String)) addTo(touching, end, piece);
  const onFrom = (start: Point): Point[] => {
    const points = [start];
    for (let at = start; ; points.push(at)) {
      const piece = touching.get(String(at))?.find((each) => left.has(each));
      if (!piece) return points;
      left.delete(piece);
      at = byPosition(piece[0], at) === 0 ? piece[1] : piece[0];
    }
  };
  const lines: Polyline[] = [];
  for (const piece of left) {
    left.delete(piece);
    const ahead = onFrom(piece[1]);
    lines.push([...onFrom(piece[0]).reverse(), ...ahead]);
  }
  return lines;
}
