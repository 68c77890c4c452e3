import { type Problem, problem } from '../../../schema/problem.js';
import type { SalvajeRules } from '../fields.js';

export const SECONDS = 12;

/** E1, by number of actions. The row for 7 is the only one that differs from HERO System's. */
const SOURCE_CHART: readonly (readonly number[])[] = [
  [],
  [7],
  [6, 12],
  [4, 8, 12],
  [3, 6, 9, 12],
  [3, 5, 8, 10, 12],
  [2, 4, 6, 8, 10, 12],
  [2, 4, 6, 7, 8, 10, 12],
  [2, 3, 5, 6, 8, 9, 11, 12],
  [2, 3, 4, 6, 7, 8, 10, 11, 12],
  [2, 3, 4, 5, 6, 8, 9, 10, 11, 12],
  [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
];

const HERO_SEVEN = [2, 4, 6, 7, 9, 11, 12];

export function chartRow(chart: SalvajeRules['chart'], actions: number): readonly number[] {
  if (chart === 'hero' && actions === 7) return HERO_SEVEN;
  const own = typeof chart === 'object' ? chart[actions]?.toSorted((a, b) => a - b) : undefined;
  return own ?? SOURCE_CHART[actions] ?? [];
}

export function checkChart(chart: SalvajeRules['chart']): Problem[] {
  if (typeof chart === 'string') return [];
  return Object.entries(chart).flatMap(([actions, seconds]) => {
    if (!/^([1-9]|1[0-2])$/.test(actions)) return [problem('chart-row-unknown', {}, ['chart', actions])];
    const fits = seconds.length === Number(actions) && new Set(seconds).size === seconds.length;
    return fits ? [] : [problem('chart-row-length', { count: Number(actions) }, ['chart', actions])];
  });
}
