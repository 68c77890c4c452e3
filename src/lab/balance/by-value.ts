import type { Ruleset } from '../../engine/core/ruleset.js';
import type { EncounterFile } from '../../formats/encounters/encounter-file.js';
import type { Field } from '../../schema/fields.js';
import type { Value } from '../knobs/knobs.js';
import { type ResolvedVariation, readTeam } from '../knobs/variation.js';
import { chanceOfTeam } from '../simulate.js';
import { Experiment, type Sweep, type SweepPoint } from '../sweep.js';
import type { RunSettings } from '../trials/trials.js';

export interface Goal {
  /** By default, the first. */
  readonly team?: string;
  /** From 0 to 1; by default, a half. */
  readonly chance?: number;
  /** How far from `chance` still counts; by default, 0.05. */
  readonly tolerance?: number;
}

export interface Balance extends Sweep {
  readonly team: string;
  readonly chance: number;
  readonly tolerance: number;
  /** The value that gives the chance; null if none does. */
  readonly value: Value | null;
  /** Of the values tried, the one that comes nearest. */
  readonly closest: Value | null;
  /** When none does because the chance leaps over the goal: the two neighbours that it leaps between. */
  readonly between?: readonly [Value, Value];
}

export const SHARE: Field<number> = { kind: 'number', min: 0, max: 1, whole: false };
export const PERCENT: Field<number> = { ...SHARE, max: 100 };

/** Tried first, evenly spread, so that a chance that rises and then falls is seldom missed. */
const PROBES = 6;
/** So few values are all tried. */
const FEW = 8;

export async function balance(
  ruleset: Ruleset,
  file: EncounterFile,
  goal: Goal & ResolvedVariation,
  settings: RunSettings,
): Promise<Balance> {
  const experiment = new Experiment(ruleset, file, goal, true);
  const { chance = 0.5, tolerance = 0.05 } = goal;
  const team = readTeam(file, goal.team, ['team']);
  const { kind } = goal.knob.field;
  const isOrdered = kind === 'number' || kind === 'dice';
  const values =
    kind === 'number' ? experiment.values.toSorted((a, b) => Number(a) - Number(b)) : experiment.values;
  const placeOf = ({ value }: SweepPoint) => values.indexOf(value);
  const excess = (point: SweepPoint) => chanceOfTeam(point, team).chance - chance;

  const probes = isOrdered && values.length > FEW ? PROBES : values.length;
  const stride = (values.length - 1) / Math.max(1, probes - 1);
  const total = settings.fights * (probes + Math.ceil(Math.log2(Math.max(1, stride))));
  let points: SweepPoint[] = [];
  let crossing: [SweepPoint, SweepPoint] | undefined;
  let places = Array.from({ length: probes }, (_, index) => Math.round(index * stride));
  while (places.length > 0 && !settings.signal?.aborted) {
    const before = points.length * settings.fights;
    const measured = await experiment.measure(
      places.flatMap((place) => values[place] ?? []),
      { ...settings, onProgress: ({ done }) => settings.onProgress?.({ done: before + done, total }) },
    );
    points = [...points, ...measured].sort((a, b) => placeOf(a) - placeOf(b));
    const pairs = points.flatMap((point, index, all): [SweepPoint, SweepPoint][] => {
      const next = all[index + 1];
      return next ? [[point, next]] : [];
    });
    crossing = isOrdered ? pairs.find(([a, b]) => excess(a) * excess(b) < 0) : undefined;
    const [from = 0, to = 0] = crossing?.map(placeOf) ?? [];
    places = to - from > 1 ? [Math.floor((from + to) / 2)] : [];
  }

  const [closest] = points.toSorted((a, b) => Math.abs(excess(a)) - Math.abs(excess(b)));
  const found = closest && Math.abs(excess(closest)) <= tolerance + 1e-9;
  const report = experiment.report(points, settings);
  return {
    ...report,
    team,
    chance,
    tolerance,
    value: found ? closest.value : null,
    closest: closest?.value ?? null,
    between: !found && crossing && !report.cancelled ? [crossing[0].value, crossing[1].value] : undefined,
  };
}
