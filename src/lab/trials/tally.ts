import { addCount } from '../../collections/maps.js';
import type { Objective } from '../../engine/scenes/objectives.js';
import type { Lesson } from '../luck/pilot.js';

/** How many fights ended one way, and the number of the first that did. */
export interface EndingCount {
  count: number;
  first: number;
}

/** One team's use of an action, a manoeuvre or a contest such as the parry. */
export interface ActionTotals {
  used: number;
  rolled: number;
  worked: number;
  damage: number;
}

export interface CombatantTotals {
  readonly id: string;
  readonly name: string;
  readonly team: string;
  falls: number;
  dealt: number;
  taken: number;
}

/** A fight's score for a team is 1 if it won, less its luck. It is counted in parts of this size. */
export const GRAIN = 1024;
/** Fights are dealt by their number into so many folds, by which two runs with one seed are compared. */
export const FOLDS = 64;

/** Only sums of whole numbers: tallies add up to the same in any order, and do not grow with the fights. */
export interface Tally {
  fights: number;
  /** How many are in each fold. */
  readonly folds: number[];
  /** On a map, the side of the squares in which `falls` are counted. */
  readonly cell: number | undefined;
  readonly teams: Map<
    string,
    {
      readonly wins: EndingCount;
      /** The sum of its scores in each fold, and that of all their squares. */
      readonly scores: number[];
      squares: number;
      readonly uses: Map<string, ActionTotals>;
      readonly falls: Map<number, number>;
    }
  >;
  readonly draws: EndingCount;
  readonly undecided: EndingCount;
  /** How many fights ended in each round. */
  readonly rounds: Map<number, number>;
  readonly totals: CombatantTotals[];
  /** How many fights each of the scenario's objectives decided. */
  readonly objectives: { readonly objective: Objective; fights: number }[];
  /** After a batch of pilot fights: what they teach. */
  readonly lesson?: Lesson;
}

export const noEnding = (): EndingCount => ({ count: 0, first: Number.POSITIVE_INFINITY });

/** The key of an ability's totals is this and its name. */
export const USE_OF = 'use:';

export function useOf(uses: Map<string, ActionTotals>, id: string): ActionTotals {
  let use = uses.get(id);
  if (!use) {
    use = { used: 0, rolled: 0, worked: 0, damage: 0 };
    uses.set(id, use);
  }
  return use;
}

export function addEnding(sum: EndingCount, count: number, first: number): void {
  sum.count += count;
  sum.first = Math.min(sum.first, first);
}

export function addAt(sums: number[], index: number, more: number): void {
  sums[index] = (sums[index] ?? 0) + more;
}

/** Adds `more`, a tally of the same scenario, to `sum`. */
export function addTally(sum: Tally, more: Tally): Tally {
  sum.fights += more.fights;
  for (const [fold, count] of more.folds.entries()) addAt(sum.folds, fold, count);
  for (const key of ['draws', 'undecided'] as const) addEnding(sum[key], more[key].count, more[key].first);
  for (const [round, count] of more.rounds) addCount(sum.rounds, round, count);
  for (const [name, team] of sum.teams) {
    const { wins = noEnding(), uses = [], falls = [], scores = [], squares = 0 } = more.teams.get(name) ?? {};
    addEnding(team.wins, wins.count, wins.first);
    team.squares += squares;
    for (const [fold, score] of scores.entries()) addAt(team.scores, fold, score);
    for (const [square, count] of falls) addCount(team.falls, square, count);
    for (const [id, use] of uses) {
      for (const key of ['used', 'rolled', 'worked', 'damage'] as const)
        useOf(team.uses, id)[key] += use[key];
    }
  }
  sum.totals.forEach((totals, index) => {
    for (const key of ['falls', 'dealt', 'taken'] as const) totals[key] += more.totals[index]?.[key] ?? 0;
  });
  sum.objectives.forEach((each, index) => {
    each.fights += more.objectives[index]?.fights ?? 0;
  });
  return sum;
}
