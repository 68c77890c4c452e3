import { sumOf } from '../../../collections/numbers.js';
import type { Point, Polyline } from '../../../space/index.js';

export const pathOf = (lines: readonly Polyline[]): string =>
  lines
    .map((line) => `M${line.join('L')}${line.length > 2 && `${line[0]}` === `${line.at(-1)}` ? 'Z' : ''}`)
    .join('');

export function centreOf(line: Polyline): Point {
  const mean = (axis: 0 | 1) => sumOf(line, (point) => point[axis]) / line.length;
  return [mean(0), mean(1)];
}
