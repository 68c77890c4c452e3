import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { clamp } from '../../../collections/numbers.js';
import type { Pixel } from '../layout.js';

const MS_PER_METRE = 60;
const [QUICKEST_MS, SLOWEST_MS] = [220, 900];

/** The places that a token has passed since it was at one, both ends included; none if it did not go by itself. */
export type WayOf = (id: string, from: Pixel) => readonly Pixel[];

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

interface Props {
  /** In metres. */
  readonly token: Pixel & { readonly id: string };
  readonly scale: number;
  readonly wayOf?: WayOf;
  readonly children: ReactNode;
}

/** What it holds is drawn where it now is, and comes there along its way. */
export function Glide({ token: { id, x, y }, scale, wayOf, children }: Props) {
  const group = useRef<SVGGElement>(null);
  const last = useRef({ x, y });
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { x, y };
    if ((before.x === x && before.y === y) || !wayOf || prefersStillness()) return;
    let length = 0;
    const stages = wayOf(id, before).map((at, index, way) => {
      const previous = way[index - 1] ?? at;
      length += Math.hypot(at.x - previous.x, at.y - previous.y);
      return { gone: length, transform: `translate(${(at.x - x) * scale}px, ${(y - at.y) * scale}px)` };
    });
    if (length === 0) return;
    group.current?.animate(
      stages.map(({ gone, transform }) => ({ offset: gone / length, transform })),
      { duration: clamp(length * MS_PER_METRE, QUICKEST_MS, SLOWEST_MS), easing: 'ease-in-out' },
    );
  });
  return <g ref={group}>{children}</g>;
}
