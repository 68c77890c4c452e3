import type { Ruleset } from '../engine/core/ruleset.js';
import type { EncounterFile } from '../formats/encounters/encounter-file.js';
import { refuse, withEachProblem } from '../schema/problem.js';
import { tiedWithBest } from './estimate.js';
import { isCount, pathOf, type Value } from './knobs/knobs.js';
import { type Squad, squadsAt, turned } from './knobs/turning.js';
import { readValues, usualValues } from './knobs/values.js';
import type { ResolvedVariation } from './knobs/variation.js';
import { type Outcomes, outcomesOf } from './simulate.js';
import { unattended } from './trials/simulated-fight.js';
import { type RunSettings, runTrials } from './trials/trials.js';

export interface SweepPoint extends Outcomes {
  readonly value: Value;
  /** Where a count is varied: who is in that team. */
  readonly lineUp?: readonly Squad[];
  /** In a sweep: the teams for which this value is the best, or cannot be told from the best. */
  readonly tiedWithBest?: readonly string[];
}

export interface Sweep {
  readonly seed: number;
  readonly cancelled: boolean;
  readonly vary: string;
  /** The value that the encounter has now. */
  readonly current?: Value;
  readonly points: readonly SweepPoint[];
}

/** The encounter at one value. A fault is told under that value. */
const encounterAt = (
  ruleset: Ruleset,
  file: EncounterFile,
  { knob, label }: ResolvedVariation,
  value: Value,
) =>
  withEachProblem(
    (fault) => ({ ...fault, path: [`${label} = ${value}`] }),
    () => turned(ruleset, file, { knob, value }),
  );

/** The same for a value as it was typed, under `key`. */
export function encounterAtTyped(
  ruleset: Ruleset,
  file: EncounterFile,
  plan: ResolvedVariation,
  typed: unknown,
  key: string,
) {
  if (typed === undefined) refuse('missing', { key });
  const [value = ''] = readValues(ruleset, plan.knob, [typed], [key]);
  return encounterAt(ruleset, file, plan, value);
}

/** An encounter with one knob to turn. */
export class Experiment {
  readonly values: readonly Value[];
  private readonly file: EncounterFile;

  constructor(
    private readonly ruleset: Ruleset,
    file: EncounterFile,
    private readonly plan: ResolvedVariation,
    wide = false,
  ) {
    const { knob, label, values } = plan;
    this.file = unattended(file);
    this.values = readValues(ruleset, knob, values ?? usualValues(ruleset, this.file, knob, wide), [
      'values',
    ]);
    if (this.values.length === 0) refuse('values-needed', { vary: label }, ['values']);
  }

  /** Every value plays the same seeds, so that they can be compared fight for fight. */
  async measure(values: readonly Value[], settings: RunSettings, compares = false): Promise<SweepPoint[]> {
    const { ruleset, file, plan } = this;
    const scenarios = values.map((value) => ({
      encounter: encounterAt(ruleset, file, plan, value).encounter,
    }));
    const tallies = await runTrials(ruleset, scenarios, settings);
    const played = tallies.filter(({ fights }) => fights > 0);
    const teams = new Set(compares ? played.flatMap((tally) => [...tally.teams.keys()]) : []);
    const ties = [...teams].map((team) => ({ team, tied: tiedWithBest(played, team) }));
    return values.flatMap((value, index) => {
      const tally = tallies[index];
      if (!tally?.fights) return [];
      const squads = isCount(plan.knob)
        ? squadsAt(ruleset, file, plan.knob.subject, Number(value))
        : undefined;
      return {
        value,
        ...(squads && { lineUp: squads.filter(({ count }) => count > 0) }),
        ...outcomesOf(tally),
        ...(compares && {
          tiedWithBest: ties.flatMap(({ team, tied }) => (tied.includes(tally) ? team : [])),
        }),
      };
    });
  }

  report(points: readonly SweepPoint[], { seed, signal }: RunSettings): Sweep {
    return {
      seed,
      cancelled: signal?.aborted === true,
      vary: pathOf(this.plan.knob),
      current: this.plan.knob.current,
      points,
    };
  }
}

export async function sweep(
  ruleset: Ruleset,
  file: EncounterFile,
  plan: ResolvedVariation,
  settings: RunSettings,
): Promise<Sweep> {
  const experiment = new Experiment(ruleset, file, plan);
  return experiment.report(await experiment.measure(experiment.values, settings, true), settings);
}
