/** Balance with nothing named to vary: first how many enemies, then one figure of theirs. */

import { clamp } from '../../collections/numbers.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import type { EncounterFile } from '../../formats/encounters/encounter-file.js';
import { refuse } from '../../schema/problem.js';
import { pathOf, type Value } from '../knobs/knobs.js';
import type { Squad } from '../knobs/turning.js';
import { readTeam } from '../knobs/variation.js';
import { chanceOfTeam, type Outcomes, outcomesOf } from '../simulate.js';
import { unattended } from '../trials/simulated-fight.js';
import type { Tally } from '../trials/tally.js';
import { type Progress, type RunSettings, runTrials } from '../trials/trials.js';
import type { Goal } from './by-value.js';
import { FIGURES, Opposition, type Strength } from './opposition.js';

export interface Attempt extends Outcomes, Strength {
  readonly lineUp: readonly Squad[];
  /** What makes it from the encounter, in order, as `variedEncounter` takes them. */
  readonly changes: readonly { readonly vary: string; readonly value: Value }[];
}

export interface LineUpBalance extends Required<Goal> {
  readonly seed: number;
  readonly cancelled: boolean;
  /** The team that is changed, and the names of those in it who are left alone. */
  readonly opposition: string;
  readonly unique: readonly string[];
  /** Whether `closest` is within the tolerance. */
  readonly found: boolean;
  readonly closest: Attempt | null;
  /** The smallest line-up first. */
  readonly attempts: readonly Attempt[];
}

/** Enough to show that an attempt is far from the goal. */
const GLANCE = 180;
/** For the progress bar alone. */
const USUAL_ATTEMPTS = 5;

/**
 * Strides out from `start` until `push` changes its sign, then halves the gap. It gives the two neighbours that the
 * goal lies between, or else the one at which it stopped. `push` is above 0 where a later step is wanted.
 */
async function bracket<T>(steps: readonly T[], start: number, push: (step: T) => Promise<number>) {
  let [low, high, at] = [-1, steps.length, start];
  for (let stride = 1, step = steps[at]; step !== undefined && high - low > 1; stride *= 2) {
    const way = await push(step);
    if (way === 0) return [step];
    [low, high] = way > 0 ? [at, high] : [low, at];
    const isBetween = low >= 0 && high < steps.length;
    at = isBetween ? (low + high) >> 1 : clamp(at + Math.sign(way) * stride, low + 1, high - 1);
    step = steps[at];
  }
  return steps.slice(Math.max(0, low), high + 1);
}

const missOf = ({ team, chance }: Required<Goal>, outcomes: Outcomes | null) =>
  outcomes ? Math.abs(chanceOfTeam(outcomes, team).chance - chance) : 1;

async function search(
  ruleset: Ruleset,
  opposition: Opposition,
  goal: Required<Goal>,
  settings: RunSettings,
): Promise<LineUpBalance> {
  const { team, chance, tolerance } = goal;
  const attempts = new Map<string, Attempt>();
  const miss = (attempt: Outcomes) => missOf(goal, attempt);
  const nearestFirst = () => [...attempts.values()].sort((a, b) => miss(a) - miss(b));
  const isMet = () => nearestFirst().some((each) => miss(each) <= tolerance + 1e-9);

  let played = 0;
  const isFar = (tally: Tally) => {
    const { low, high } = chanceOfTeam(outcomesOf(tally), team);
    return tally.fights >= GLANCE && (low > chance + tolerance || high < chance - tolerance);
  };
  const measure = async (strength: Strength): Promise<Attempt | undefined> => {
    const { encounter } = opposition.at(strength);
    const total = Math.max(USUAL_ATTEMPTS * settings.fights, played + 2 * settings.fights);
    const onProgress = ({ done }: Progress) => settings.onProgress?.({ done: played + done, total });
    const [tally] = await runTrials(
      ruleset,
      [{ encounter }],
      { ...settings, onProgress },
      { isHopeless: isFar },
    );
    if (!tally?.fights) return undefined;
    played += tally.fights;
    const changes = opposition.changesFor(strength).map(({ knob, value }) => ({ vary: pathOf(knob), value }));
    return { ...strength, lineUp: opposition.lineUp(strength.size), changes, ...outcomesOf(tally) };
  };
  const push = async (strength: Strength) => {
    const key = JSON.stringify(strength);
    const attempt = attempts.get(key) ?? (await measure(strength));
    if (attempt) attempts.set(key, attempt);
    // Half the tolerance, so that the answer still holds on other dice.
    if (!attempt || miss(attempt) <= tolerance / 2) return 0;
    return (chanceOfTeam(attempt, team).chance - chance) * (team === opposition.team ? -1 : 1);
  };

  const sizes = opposition.sizes();
  const around = await bracket(sizes, sizes.indexOf(opposition.size), (size) => push({ size }));
  const bases = nearestFirst().filter(({ size }) => around.includes(size));
  for (const figure of FIGURES)
    for (const { size } of bases) {
      if (isMet()) break;
      const steps = opposition.adjusted(size, figure);
      const unadjusted = steps.findIndex(({ adjustment }) => !adjustment);
      await bracket(steps, unadjusted, push);
    }

  return {
    seed: settings.seed,
    cancelled: settings.signal?.aborted === true,
    ...goal,
    opposition: opposition.team,
    unique: opposition.unique,
    found: isMet(),
    closest: nearestFirst()[0] ?? null,
    attempts: [...attempts.values()].sort(
      (a, b) => a.size - b.size || (a.adjustment?.by ?? 0) - (b.adjustment?.by ?? 0),
    ),
  };
}

/** One team of enemies is changed: the largest that will do, or else the one that comes nearest. */
export async function balanceLineUp(
  ruleset: Ruleset,
  file: EncounterFile,
  players: readonly string[],
  { team = players[0], chance = 0.5, tolerance = 0.05 }: Goal,
  settings: RunSettings,
): Promise<LineUpBalance> {
  const goal = { team: readTeam(file, team, ['team']), chance, tolerance };
  let best: LineUpBalance | undefined;
  for (const opposition of Opposition.all(ruleset, unattended(file), players)) {
    const next = await search(ruleset, opposition, goal, settings);
    if (!best || missOf(goal, next.closest) < missOf(goal, best.closest)) best = next;
    if (next.found || next.cancelled) return { ...best, cancelled: next.cancelled };
  }
  return best ?? refuse('no-opposition');
}
