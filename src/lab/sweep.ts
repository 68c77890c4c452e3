import Papa from 'papaparse';
import { refuse, withProblems } from '../engine/problem.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { EncounterFile } from '../formats/encounter-file.js';
import type { Speaker } from '../text/speaker.js';
import { isCount, pathOf, type Value } from './knobs.js';
import { unattended } from './replay.js';
import { type Outcomes, outcomesOf } from './simulate.js';
import { runTrials, type Settings } from './trials.js';
import { type Squad, squadsAt, turned } from './turn.js';
import { readValues, usualValues } from './values.js';
import type { Plan } from './variation.js';
import { describeLineUp, describeValue } from './wording.js';

export interface SweepPoint extends Outcomes {
  readonly value: Value;
  /** Where a count is varied: who is in that team. */
  readonly lineUp?: readonly Squad[];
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
export const encounterAt = (ruleset: Ruleset, file: EncounterFile, { knob, label }: Plan, value: Value) =>
  withProblems(
    (problems) => problems.map((fault) => ({ ...fault, path: [`${label} = ${value}`] })),
    () => turned(ruleset, file, knob, value),
  );

/** The same for a value as it was typed, under `key`. */
export function encounterAtTyped(
  ruleset: Ruleset,
  file: EncounterFile,
  plan: Plan,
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
    private readonly plan: Plan,
    wide = false,
  ) {
    const { knob, label, values } = plan;
    this.file = unattended(file);
    this.values = readValues(ruleset, knob, values ?? usualValues(ruleset, this.file, knob, wide), [
      'values',
    ]);
    if (this.values.length === 0) refuse('values-needed', { vary: label }, ['values']);
  }

  /** Every value plays the same seeds, so that luck hides less of the difference between them. */
  async measure(values: readonly Value[], settings: Settings): Promise<SweepPoint[]> {
    const { ruleset, file, plan } = this;
    const scenarios = values.map((value) => ({
      encounter: encounterAt(ruleset, file, plan, value).encounter,
    }));
    const tallies = await runTrials(ruleset, scenarios, settings);
    return values.flatMap((value, index) => {
      const tally = tallies[index];
      if (!tally?.fights) return [];
      const squads = isCount(plan.knob) ? squadsAt(file, plan.knob, Number(value)) : undefined;
      return {
        value,
        ...(squads && { lineUp: squads.filter(({ count }) => count > 0) }),
        ...outcomesOf(tally),
      };
    });
  }

  report(points: readonly SweepPoint[], { seed, signal }: Settings): Sweep {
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
  plan: Plan,
  settings: Settings,
): Promise<Sweep> {
  const experiment = new Experiment(ruleset, file, plan);
  return experiment.report(await experiment.measure(experiment.values, settings), settings);
}

/** A row for each value and team. In Spanish it has semicolons and decimal commas, as a Spanish Excel expects. */
export function sweepCsv(speaker: Speaker, { vary, points }: Sweep, label = vary): string {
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
  const hasLineUps = points.some(({ lineUp }) => lineUp);
  const rows = points.flatMap(({ value, lineUp, fights, wins, teams, draws, undecided, meanRounds }) =>
    teams.map(({ team, chance, low, high }) => [
      inSpanish && typeof value !== 'number' ? describeValue(speaker, value) : value,
      team,
      fights,
      wins[team] ?? 0,
      chance,
      low,
      high,
      draws,
      undecided,
      meanRounds,
      ...(lineUp ? [describeLineUp(lineUp)] : []),
    ]),
  );
  const last = hasLineUps ? [speaker.say(['alineación', 'line-up'])] : [];
  const table = [[label, ...headings.split(','), ...last], ...rows].map((row) => row.map(cell));
  return `\uFEFF${Papa.unparse(table, { delimiter: inSpanish ? ';' : ',' })}\r\n`;
}
