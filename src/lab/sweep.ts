import Papa from 'papaparse';
import { refuse, withProblems } from '../engine/problem.js';
import type { Ruleset } from '../engine/ruleset.js';
import { type EncounterFile, readEncounter } from '../formats/encounter-file.js';
import { Reader } from '../formats/reader.js';
import type { Speaker } from '../text/speaker.js';
import { type Knob, pathOf, turned, type Value } from './knobs.js';
import { unattended } from './replay.js';
import type { Scenario } from './scenario.js';
import { type Outcomes, outcomesOf } from './simulate.js';
import { runTrials, type Settings } from './trials.js';
import { readKnob, readValues, usualValues } from './variation.js';

/** What to vary, as people write it. */
export interface Variation {
  /** `WHO.STATISTIC`, where WHO is a combatant, a team or `houseRules`. */
  readonly vary: string;
  /** A list, or its text: `1..6`, `10..40:5`, `smart,aggressive`. By default, some around the present one. */
  readonly values?: string | readonly Value[];
}

export interface SweepPoint extends Outcomes {
  readonly value: Value;
}

export interface Sweep {
  readonly seed: number;
  readonly cancelled: boolean;
  readonly vary: string;
  /** The value that the encounter has now. */
  readonly current?: Value;
  readonly points: readonly SweepPoint[];
}

/** An encounter with one knob to turn. */
export class Experiment {
  readonly knob: Knob;
  readonly values: readonly Value[];
  private readonly file: EncounterFile;

  constructor(
    private readonly ruleset: Ruleset,
    file: EncounterFile,
    { vary, values }: Variation,
    wide = false,
  ) {
    this.file = unattended(file);
    if (vary === undefined) refuse('missing', { key: 'vary' });
    this.knob = readKnob(ruleset, this.file, String(vary), ['vary']);
    this.values = readValues(ruleset, this.knob, values ?? usualValues(this.knob, wide), ['values']);
  }

  /** Every value plays the same seeds, so that luck hides less of the difference between them. */
  async measure(values: readonly Value[], settings: Settings): Promise<SweepPoint[]> {
    const tallies = await runTrials(
      this.ruleset,
      values.map((value) => this.scenarioAt(value)),
      settings,
    );
    return tallies
      .map((tally, index) => ({ value: values[index] as Value, ...outcomesOf(tally) }))
      .filter(({ fights }) => fights > 0);
  }

  report(points: readonly SweepPoint[], { seed, signal }: Settings): Sweep {
    return {
      seed,
      cancelled: signal?.aborted === true,
      vary: pathOf(this.knob),
      current: this.knob.current,
      points,
    };
  }

  private scenarioAt(value: Value): Scenario {
    const { ruleset, file, knob } = this;
    return withProblems(
      (problems) => problems.map((fault) => ({ ...fault, path: [`${pathOf(knob)} = ${value}`] })),
      () => ({
        encounter: readEncounter(turned(ruleset, file, knob, value), new Reader(), [ruleset]).encounter,
      }),
    );
  }
}

export async function sweep(
  ruleset: Ruleset,
  file: EncounterFile,
  variation: Variation,
  settings: Settings,
): Promise<Sweep> {
  const experiment = new Experiment(ruleset, file, variation);
  return experiment.report(await experiment.measure(experiment.values, settings), settings);
}

/** A row for each value and team. In Spanish it has semicolons and decimal commas, as a Spanish Excel expects. */
export function sweepCsv(speaker: Speaker, { vary, points }: Sweep): string {
  const inSpanish = speaker.language === 'es';
  const headings = speaker.say([
    'bando,combates,victorias,probabilidad,mínimo 95%,máximo 95%,empates,sin decidir,asaltos de media',
    'team,fights,wins,chance,low 95%,high 95%,draws,undecided,mean rounds',
  ]);
  const cell = (value: Value) => {
    if (typeof value === 'number')
      return String(Number(value.toFixed(5))).replace('.', inSpanish ? ',' : '.');
    // A spreadsheet would run text that begins like a formula.
    return String(value).replace(/^[=+\-@\t\r]/, "'$&");
  };
  const rows = points.flatMap(({ value, fights, wins, teams, draws, undecided, meanRounds }) =>
    teams.map(({ team, chance, low, high }) => [
      value,
      team,
      fights,
      wins[team] ?? 0,
      chance,
      low,
      high,
      draws,
      undecided,
      meanRounds,
    ]),
  );
  const table = [[vary, ...headings.split(',')], ...rows].map((row) => row.map(cell));
  return `\uFEFF${Papa.unparse(table, { delimiter: inSpanish ? ';' : ',' })}\r\n`;
}
