import { sumOf } from '../collections/numbers.js';
import type { Ruleset } from '../engine/core/ruleset.js';
import type { Objective } from '../engine/scenes/objectives.js';
import { chancesOf, type Estimate, estimate, type TeamChance } from './estimate.js';
import { type Falls, squaresOf } from './trials/falls.js';
import type { Scenario } from './trials/scenario.js';
import { type EndingCount, type Tally, USE_OF } from './trials/tally.js';
import { type RunSettings, runTrials } from './trials/trials.js';

/** How some fights ended. */
export interface Outcomes {
  readonly fights: number;
  /** The plain count. Each team's `chance` also takes out the luck of the dice. */
  readonly wins: Readonly<Record<string, number>>;
  readonly draws: number;
  readonly undecided: number;
  readonly meanRounds: number;
  readonly teams: readonly TeamChance[];
}

export interface Simulation extends Outcomes {
  readonly seed: number;
  /** Stopped early: the figures are those of the first `fights` fights. */
  readonly cancelled: boolean;
  /** How many fights ended in each round. */
  readonly rounds: readonly { readonly round: number; readonly fights: number }[];
  readonly combatants: readonly {
    readonly id: string;
    readonly name: string;
    readonly team: string;
    /** Its chance of falling. */
    readonly falls: number;
    readonly meanDamageDealt: number;
    readonly meanDamageTaken: number;
  }[];
  /** Totals over all the fights. `rolled` and `worked` are 0 for what takes no roll. */
  readonly actions: readonly {
    readonly team: string;
    readonly do: string;
    /** For `use`: its name, or its id if it has none. */
    readonly ability?: string;
    readonly used: number;
    readonly rolled: number;
    readonly worked: number;
    readonly damage: number;
  }[];
  /** Only on a map. */
  readonly falls?: Falls;
  /** In an encounter that has any: how many of the wins each one gave. */
  readonly objectives?: readonly (Objective & { readonly fights: number })[];
  /** The first fight to end in each way, to replay. */
  readonly samples: readonly {
    readonly result: 'won' | 'draw' | 'undecided';
    readonly winner: string | null;
    readonly fight: number;
  }[];
}

export function outcomesOf(tally: Tally): Outcomes {
  const { fights, teams, draws, undecided, rounds } = tally;
  return {
    fights,
    wins: Object.fromEntries([...teams].map(([team, { wins }]) => [team, wins.count])),
    draws: draws.count,
    undecided: undecided.count,
    meanRounds: sumOf(rounds, ([round, count]) => round * count) / (fights || 1),
    teams: chancesOf(tally),
  };
}

export const chanceOfTeam = ({ teams }: Pick<Outcomes, 'teams'>, name: string): Estimate =>
  teams.find(({ team }) => team === name) ?? estimate(0, 0);

function samplesOf({ teams, draws, undecided }: Tally): Simulation['samples'] {
  const sample = (
    result: Simulation['samples'][number]['result'],
    winner: string | null,
    { count, first }: EndingCount,
  ) => (count > 0 ? [{ result, winner, fight: first }] : []);
  return [
    ...[...teams].flatMap(([team, { wins }]) => sample('won', team, wins)),
    ...sample('draw', null, draws),
    ...sample('undecided', null, undecided),
  ];
}

export async function simulate(
  ruleset: Ruleset,
  scenario: Scenario,
  settings: RunSettings,
): Promise<Simulation> {
  const [tally] = await runTrials(ruleset, [scenario], settings);
  if (!tally) throw new Error('A scenario was left without a tally');
  const perFight = (sum: number) => sum / (tally.fights || 1);
  return {
    seed: settings.seed,
    cancelled: tally.fights < settings.fights,
    ...outcomesOf(tally),
    rounds: [...tally.rounds].map(([round, fights]) => ({ round, fights })).sort((a, b) => a.round - b.round),
    combatants: tally.totals.map(({ falls, dealt, taken, ...who }) => ({
      ...who,
      falls: perFight(falls),
      meanDamageDealt: perFight(dealt),
      meanDamageTaken: perFight(taken),
    })),
    actions: [...tally.teams].flatMap(([team, { uses }]) =>
      [...uses]
        .sort(([one, a], [other, b]) => b.used - a.used || (one < other ? -1 : 1))
        .map(([id, use]) => ({
          team,
          ...(id.startsWith(USE_OF) ? { do: 'use', ability: id.slice(USE_OF.length) } : { do: id }),
          ...use,
        })),
    ),
    ...(tally.cell !== undefined && {
      falls: {
        cell: tally.cell,
        teams: Object.fromEntries([...tally.teams].map(([team, { falls }]) => [team, squaresOf(falls)])),
      },
    }),
    ...(tally.objectives.length > 0 && {
      objectives: tally.objectives.map(({ objective, fights }) => ({ ...objective, fights })),
    }),
    samples: samplesOf(tally),
  };
}

/** The round by which this share of the fights had ended. */
export function roundBy({ rounds, fights }: Simulation, share: number): number {
  let ended = 0;
  for (const each of rounds) {
    ended += each.fights;
    if (ended >= share * fights) return each.round;
  }
  return 0;
}

/** The spread of rounds in at most `most` equal bands; the last one takes in the rare long fights. */
export function roundBands(simulation: Simulation, most: number): { label: string; share: number }[] {
  const { rounds, fights } = simulation;
  const first = rounds[0]?.round ?? 1;
  const span = roundBy(simulation, 0.99) - first + 1;
  const width = Math.max(1, Math.ceil(span / most));
  return Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const from = first + index * width;
    const to = from + width - 1;
    const isOpen = (index + 1) * width >= span && (rounds.at(-1)?.round ?? 0) > to;
    const inBand = rounds.filter(({ round }) => round >= from && (isOpen || round <= to));
    return {
      label: isOpen ? `${from}+` : width === 1 ? `${from}` : `${from}–${to}`,
      share: sumOf(inBand, (each) => each.fights) / fights,
    };
  });
}
