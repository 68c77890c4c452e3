/**
 * Fits the weights, a fight at a time. A fight's luck is counted with the weights that earlier fights left, so pilot
 * fights count like any other and bring no bias.
 */

import type { RollLuck } from './listener.js';
import { type Position, Scales } from './scales.js';
import type { RollKind, Weights } from './weights.js';

/** The weights so far, and how sure they are. Plain data. */
export interface Pilot {
  readonly weights: Weights;
  fights: number;
  /** The covariance of the terms, row by row. */
  readonly doubt: readonly Float64Array[];
  /** For each `trust`, the sum of the squares of the luck behind it. */
  readonly evidence: Record<RollKind, number>;
  /** Each team's mean result, less luck. */
  readonly means: number[];
}

/** A fight, as a pilot needs it: its rolls, and the positions between them. */
export type Trace = (RollLuck | Position)[];

/** More pilot fights gain little, and are played one after another. A large fight teaches more, and costs more. */
export const pilotFights = (combatants: number): number => Math.min(400, Math.ceil(3200 / combatants));

/** These were tuned on the reference fights and the examples; they bear on the intervals' width, never on their truth. */
const FIRST_DOUBT = 0.25;
const DRIFT = 1e-4;
const NOISE = 0.3;
const FIRST_EVIDENCE = 0.5;
const POSITIONS_A_FIGHT = 3;
/** How far a position is judged by the fight's end, rather than by the estimate of the next. */
const FORESIGHT = 0.7;
const NUDGE = 1e-4;

/** These are moved by adding. The rest are moved by multiplying, and so stay above zero. */
const SIGNED = ['acted', 'edge', 'time'];

function termsOf({ kinds, edges, overall }: Weights) {
  const groups: Record<string, number>[] = [...kinds, ...edges, overall];
  return groups.flatMap((group) =>
    Object.keys(group).map((key) => ({ group, key, isSigned: SIGNED.includes(key) })),
  );
}

type Term = ReturnType<typeof termsOf>[number];

function move({ group, key, isSigned }: Term, step: number): void {
  const value = group[key] ?? 0;
  group[key] = isSigned ? value + step : value * Math.exp(step);
}

export function startPilot(weights: Weights): Pilot {
  const doubt = termsOf(weights).map(({ key }, row, { length }) =>
    new Float64Array(length).fill(key === 'acted' ? FIRST_DOUBT / 4 : FIRST_DOUBT, row, row + 1),
  );
  const evidence = {
    attack: FIRST_EVIDENCE,
    parry: FIRST_EVIDENCE,
    damage: FIRST_EVIDENCE,
    initiative: FIRST_EVIDENCE,
  };
  return { weights, fights: 0, doubt, evidence, means: weights.teams.map(() => 1 / weights.teams.length) };
}

function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum;
}

/** One step of an extended Kalman filter, toward an `estimate` that gives this result. */
function fit({ doubt }: Pilot, terms: readonly Term[], estimate: () => number, result: number): void {
  const chance = estimate();
  const slopes = Float64Array.from(terms, (term) => {
    move(term, NUDGE);
    const slope = (estimate() - chance) / NUDGE;
    move(term, -NUDGE);
    return slope;
  });
  const pulls = Float64Array.from(doubt, (row) => dot(row, slopes));
  const variance = NOISE * (chance * (1 - chance) + 0.02) + dot(pulls, slopes);
  for (const [index, term] of terms.entries()) {
    const [gain, row] = [(pulls[index] ?? 0) / variance, doubt[index]];
    if (!gain || !row) continue;
    move(term, gain * (result - chance));
    for (let column = 0; column < row.length; column++)
      row[column] = (row[column] ?? 0) - gain * (pulls[column] ?? 0);
    row[index] = (row[index] ?? 0) + DRIFT;
  }
}

/** `results` are each team's share of the win. Less the luck that followed it, they say far more about a position. */
export function learn(pilot: Pilot, trace: Trace, results: readonly number[]): void {
  const { weights, evidence, means } = pilot;
  const [terms, scales] = [termsOf(weights), new Scales(weights)];
  const rolls = trace.filter((each) => 'raw' in each);
  const stride = Math.ceil((trace.length - rolls.length) / POSITIONS_A_FIGHT);
  let turn = pilot.fights++;
  const team = turn % results.length;
  let result = results[team] ?? 0;
  for (const moment of trace.toReversed()) {
    if ('raw' in moment) result -= moment.changes[team] ?? 0;
    else if (++turn % stride === 0) {
      const estimate = () => scales.weigh(moment).chanceOf(team);
      const before = estimate();
      fit(pilot, terms, estimate, result);
      result = FORESIGHT * result + (1 - FORESIGHT) * before;
    }
  }

  // Rolls are uncorrelated, so each `trust` is a regression of its own.
  const surprises = results.map((won, each) =>
    rolls.reduce((left, { changes }) => left - (changes[each] ?? 0), won - (means[each] ?? 0)),
  );
  for (const { kind, raw } of rolls) evidence[kind] += dot(raw, raw);
  for (const { kind, raw } of rolls) weights.trust[kind] += dot(raw, surprises) / evidence[kind];
  for (const [each, surprise] of surprises.entries())
    means[each] = (means[each] ?? 0) + surprise / pilot.fights;
}
