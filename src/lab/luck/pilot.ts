/**
 * Fits the weights by least squares, in stages. A fight's luck is counted with the weights that earlier stages left, so
 * pilot fights count like any other and bring no bias, and those of one stage can be played at once.
 */

import type { RollLuck } from './listener.js';
import { type Position, Scales } from './scales.js';
import type { Weights } from './weights.js';

/** A fight, as a pilot needs it: its rolls, and the positions between them. */
export type Trace = (RollLuck | Position)[];

/** What some fights teach: the normal equations of a step in the weights, a row for each term. */
export type Lesson = readonly Float64Array[];

/** More pilot fights gain less than they cost. A large fight teaches more, and costs more. */
export const pilotFights = (combatants: number): number => Math.min(400, Math.ceil(3200 / combatants));

/** The number of the last fight of the stage that follows so many. */
export const stageEnd = (played: number): number => Math.max(played + 8, Math.ceil(played * 1.5));

// These were tuned on the reference fights; they bear on the intervals' width, never on their truth.
/** One over the variance of a first guess: how much evidence it takes to move a weight. */
const CAUTION = 4;
/** The share of a result's variance that is left once luck is out. */
const NOISE = 0.3;
const POSITIONS_A_FIGHT = 3;
/** How far a position is judged by the fight's end, rather than by the estimate of the next. */
const FORESIGHT = 0.7;
/** What earlier stages still count for, having been judged by worse weights. */
const MEMORY = 0.7;
const NUDGE = 1e-4;
/** Figures are rounded to parts of this size, so that lessons add up to the same in any order. */
const GRAIN = 2 ** 12;

/** These are moved by adding. The rest are moved by multiplying, and so stay above zero. */
const SIGNED = ['acted', 'edge', 'time'];

function termsOf({ kinds, edges, overall, trust }: Weights) {
  const groups: Record<string, number>[] = [...kinds, ...edges, overall, trust];
  return groups.flatMap((group) =>
    Object.entries(group).map(([key, value]) => ({ group, key, value, isSigned: SIGNED.includes(key) })),
  );
}

type Term = ReturnType<typeof termsOf>[number];

/** Sets it so far from the value that it had. */
function move({ group, key, value, isSigned }: Term, step: number): void {
  group[key] = isSigned ? value + step : value * Math.exp(step);
}

function addRow(sum: Float64Array | undefined, more: ArrayLike<number> = [], times = 1): void {
  if (!sum || times === 0) return;
  for (let index = 0; index < more.length; index++)
    sum[index] = (sum[index] ?? 0) + times * (more[index] ?? 0);
}

/** Draws one lesson from fights played with these weights. */
export class Student {
  readonly lesson: Lesson;
  private readonly terms: readonly Term[];
  private readonly scales: Scales;

  constructor(private readonly weights: Weights) {
    this.terms = termsOf(weights);
    this.lesson = this.terms.map(() => new Float64Array(this.terms.length + 1));
    this.scales = new Scales(weights);
  }

  /** Each fight is studied for one team, in turn. Less the luck that followed it, the result says far more about a position. */
  study(fight: number, trace: Trace, winner: string | null): void {
    const { teams, trust } = this.weights;
    const team = fight % teams.length;
    const stride = Math.ceil(trace.filter((each) => 'round' in each).length / POSITIONS_A_FIGHT);
    const luck: Record<string, number> = {};
    let withoutLuck = winner === null ? 1 / teams.length : Number(teams[team] === winner);
    let [target, turn] = [withoutLuck, Math.floor(fight / teams.length)];
    for (const moment of trace.toReversed()) {
      if ('changes' in moment) {
        const change = moment.changes[team] ?? 0;
        luck[moment.kind] = (luck[moment.kind] ?? 0) + change;
        withoutLuck -= change;
        target -= change;
      } else if (++turn % stride === 0) {
        const estimate = () => this.scales.weigh(moment).chanceOf(team);
        const chance = estimate();
        this.note(this.slopesOf(estimate, chance), chance, target);
        target = FORESIGHT * target + (1 - FORESIGHT) * chance;
      }
    }
    // What luck has left unexplained shows how far to trust each kind of roll.
    const start = trace.find((each) => 'round' in each);
    const slopes = this.terms.map(({ group, key }) => (group === trust ? (luck[key] ?? 0) : 0));
    if (start) this.note(slopes, this.scales.weigh(start).chanceOf(team), withoutLuck);
  }

  private slopesOf(estimate: () => number, chance: number): number[] {
    return this.terms.map((term) => {
      move(term, NUDGE);
      const slope = (estimate() - chance) / NUDGE;
      move(term, 0);
      return slope;
    });
  }

  private note(slopes: readonly number[], chance: number, result: number): void {
    const noise = Math.sqrt(NOISE * (chance * (1 - chance) + 0.02));
    const row = [...slopes, result - chance].map((each) => Math.round((each / noise) * GRAIN) / GRAIN);
    for (const [index, sums] of this.lesson.entries()) addRow(sums, row, row[index]);
  }
}

/** Improves its weights, in place, at the end of each stage. */
export class Pilot {
  private earlier: Lesson = [];
  private stage: Float64Array[] = [];

  constructor(readonly weights: Weights) {}

  hear(lesson: Lesson = []): void {
    for (const [index, row] of lesson.entries()) {
      this.stage[index] ??= new Float64Array(row.length);
      addRow(this.stage[index], row);
    }
  }

  endStage(): void {
    const terms = termsOf(this.weights);
    const rows = this.stage;
    for (const [index, row] of rows.entries()) addRow(row, this.earlier[index], MEMORY);
    // The last column is the error, which this step spends.
    this.earlier = rows.map((row) => row.slice(0, -1));
    this.stage = [];
    for (const [index, row] of rows.entries())
      row[index] = (row[index] ?? 0) + (terms[index]?.key === 'acted' ? 4 * CAUTION : CAUTION);
    // Gauss-Jordan elimination.
    for (const [index, pivot] of rows.entries())
      for (const row of rows) if (row !== pivot) addRow(row, pivot, -(row[index] ?? 0) / (pivot[index] ?? 1));
    for (const [index, term] of terms.entries())
      move(term, (rows[index]?.at(-1) ?? 0) / (rows[index]?.[index] ?? 1));
  }
}
