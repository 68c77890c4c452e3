import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Pixel } from './layout.js';

const MS_PER_METRE = 60;
const [QUICKEST_MS, SLOWEST_MS] = [220, 900];

interface Props {
  /** In metres. */
  readonly place: Pixel;
  readonly scale: number;
  /** The places passed since it was at this one, both ends included; none if it did not go by itself. */
  wayFrom(before: Pixel): readonly Pixel[];
  readonly children: ReactNode;
}

/** What it holds is drawn where it now is, and comes there along its way. */
export function Glide({ place: { x, y }, scale, wayFrom, children }: Props) {
  const group = useRef<SVGGElement>(null);
  const last = useRef({ x, y });
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { x, y };
    if ((before.x === x && before.y === y) || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    let length = 0;
    const stages = wayFrom(before).map((at, index, way) => {
      const previous = way[index - 1] ?? at;
      length += Math.hypot(at.x - previous.x, at.y - previous.y);
      return { gone: length, transform: `translate(${(at.x - x) * scale}px, ${(y - at.y) * scale}px)` };
    });
    if (length === 0) return;
    group.current?.animate(
      stages.map(({ gone, transform }) => ({ offset: gone / length, transform })),
      { duration: Math.min(SLOWEST_MS, Math.max(QUICKEST_MS, length * MS_PER_METRE)), easing: 'ease-in-out' },
    );
  });
  return <g ref={group}>{children}</g>;
}
