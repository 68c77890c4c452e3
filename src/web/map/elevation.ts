/** Where the side view draws each one. */

import { type Frame, roundLength } from './layout.js';

export const SIDE_RADIUS = 10;
/** In pixels: the scale at the left, the ground below, and the box of a flyer with its height beside it. */
const [AXIS, EARTH] = [56, 6];
const BOX = { width: 46, height: 25 };
const LEVELS_APART = 15;

interface Standing {
  /** In pixels, on the map. */
  readonly x: number;
  readonly altitude?: number;
  readonly aloft?: boolean;
}

/** Heights go by their square root, so that 3 m and 100 m can both be read. Those that would overlap part sideways only. */
export function elevationOf<T extends Standing>(standing: readonly T[], { width, height }: Frame) {
  const ground = height - EARTH;
  const highest = Math.max(10, ...standing.map(({ altitude = 0 }) => altitude));
  const yOf = (metres: number) => ground - 4 - (ground - SIDE_RADIUS - 8) * Math.sqrt(metres / highest);
  const levels: { metres: number; y: number }[] = [];
  for (let metres = roundLength(highest / 2.01); metres >= 1; metres = roundLength(metres / 2.6)) {
    const y = yOf(metres);
    if (metres <= highest && y - (levels.at(-1)?.y ?? -LEVELS_APART) >= LEVELS_APART && y < ground - 6)
      levels.push({ metres, y });
    if (metres === 1) break;
  }
  const [left, right] = [AXIS, width - BOX.width + SIDE_RADIUS];
  const placed: (T & { y: number })[] = [];
  for (const one of standing.toSorted((a, b) => a.x - b.x)) {
    const [wanted, y] = [Math.min(right, Math.max(left, one.x)), yOf(one.altitude ?? 0)];
    const beside = one.aloft
      ? placed.filter((other) => other.aloft && Math.abs(other.y - y) < BOX.height)
      : [];
    const [x = wanted] = [wanted, ...beside.flatMap((other) => [other.x + BOX.width, other.x - BOX.width])]
      .filter(
        (at) => at >= left && at <= right && beside.every((other) => Math.abs(other.x - at) > BOX.width - 1),
      )
      .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
    placed.push({ ...one, x, y });
  }
  return { ground, levels, placed };
}
