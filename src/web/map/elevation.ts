/** Where the side view draws each one. */

import { clamp } from '../../collections/numbers.js';
import { type Frame, type Pixel, roundLength } from './layout.js';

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

/** Heights go by their square root, so that 3 m and 100 m can both be read. Those that would overlap part sideways only, and in a flock `shrink`. */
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
  const placed = standing
    .toSorted((a, b) => a.x - b.x)
    .map((one) => ({ ...one, x: clamp(one.x, left, right), y: yOf(one.altitude ?? 0) }));
  const flyers = placed.filter(({ aloft }) => aloft);
  const pitch = Math.min(BOX.width, (right - left) / (flyers.length - 1 || 1));
  const level = (one: Pixel, others: readonly Pixel[]) =>
    others.filter(({ y }) => Math.abs(y - one.y) < BOX.height);
  // To the right, and back from the edge, so that they keep their order.
  for (const [index, one] of flyers.entries())
    one.x = Math.max(one.x, ...level(one, flyers.slice(0, index)).map(({ x }) => x + pitch));
  for (const [index, one] of [...flyers.entries()].reverse())
    one.x = Math.min(one.x, right, ...level(one, flyers.slice(index + 1)).map(({ x }) => x - pitch));
  const shrink = Math.min(1, pitch / BOX.height);
  return { ground, levels, placed, shrink, hasRoomForFigures: pitch > BOX.width - 8 };
}
