/** Was it the dice or us? Each team's chance along a fight, and what moved it. */

import { teamsAmong, who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { teamNamed } from '../knobs/variation.js';
import { chanceOfTeam, outcomesOf } from '../simulate.js';
import { fightSeeds, fitWeights } from '../trials/playout.js';
import type { Tally } from '../trials/tally.js';
import { type RunSettings, runTrials } from '../trials/trials.js';
import { type Change, type Chosen, changesIn } from './changes.js';
import { type Mistake, mistakesAmong } from './mistakes.js';
import { type Evidence, smoothed } from './smoothing.js';
import { type TurningPoint, turningPoints } from './turning-points.js';

export interface TeamStory {
  readonly team: string;
  /** Its chance of winning once that many events of the log have happened. */
  readonly curve: readonly { readonly event: number; readonly chance: number }[];
  /** The change in that chance from each combatant's rolls. */
  readonly luck: Readonly<Record<string, number>>;
}

export interface Review extends TeamStory {
  readonly turningPoints: readonly TurningPoint[];
  /** The costliest first. */
  readonly mistakes: readonly Mistake[];
  /** How many decisions people made, and how many of them were played out. */
  readonly decisions: number;
  readonly judged: number;
  readonly teams: readonly TeamStory[];
  readonly seed: number;
  /** Those played for the curve. */
  readonly fights: number;
  readonly cancelled: boolean;
}

export interface ReviewSettings extends RunSettings {
  /** By default, the players'. */
  readonly team?: string;
  /** The story so far: soon after the start, and then ever more seldom as it sharpens. */
  onCurve?(review: Review): void;
}

/** For the whole curve, however long the fight. */
export const REVIEW_FIGHTS = 20_000;
const MOST_MEASURED = 60;
/** The cheap estimate is fitted on this thread, so a crowd gets fewer fights: this many over its number. */
const PILOT_FIGHTS = 600;
const FIRST_CURVE_MILLISECONDS = 400;
/** How far a change may well be from its guess. Nothing guesses at an order or a ruling. */
const DOUBTS = { roll: 0.01, order: 0.02, unknown: 0.02, ruling: 0.3 };
const Z = 1.96;

export const chanceAt = (curve: TeamStory['curve'], event: number): number =>
  curve.findLast((point) => point.event <= event)?.chance ?? 0;

/** At most that many, evenly spread, with the first and the last. */
function thinned<T>(all: readonly T[], most: number): T[] {
  const step = (most - 1) / (all.length - 1);
  return all.filter(
    (_, at) => step >= 1 || Math.floor(at * step + 1e-9) > Math.floor((at - 1) * step + 1e-9),
  );
}

/** The changes after which the fight is played out. A ruling may do anything, so both its sides go first. */
function toMeasure(changes: readonly Change[]): Change[] {
  const ruled = changes.filter(({ cause }, at) => cause === 'ruling' || changes[at + 1]?.cause === 'ruling');
  const open = (some: readonly Change[]) => some.filter(({ position }) => position);
  const chosen = new Set([
    ...thinned(open(ruled), MOST_MEASURED / 2),
    ...thinned(open(changes), MOST_MEASURED),
  ]);
  return changes.filter((change) => chosen.has(change) && !change.position?.state.outcome);
}

function measurement({ position }: Change, tally: Tally | undefined, team: string): Evidence['measured'] {
  const outcome = position?.state.outcome;
  if (outcome) return { chance: Number(outcome.winner === team), error: 0 };
  if (!tally?.fights) return undefined;
  // A team that has yet to be brought in cannot win.
  if (!tally.teams.has(team)) return { chance: 0, error: 0 };
  const { chance, low, high } = chanceOfTeam(outcomesOf(tally), team);
  return { chance, error: (high - low) / (2 * Z) };
}

/** A decision against the tactic's advice comes first, by the fall that followed it; then those of the closest moments. */
function byPromise(choices: readonly Chosen[], teams: readonly TeamStory[]): Chosen[] {
  const promised = choices.map((chosen) => {
    const { team } = who(chosen.state, chosen.decision.by).profile;
    const { curve = [] } = teams.find((each) => each.team === team) ?? {};
    const [before, after] = [chanceAt(curve, chosen.event), chanceAt(curve, chosen.event + 1)];
    return { chosen, promise: before * (1 - after) * (chosen.isSuggested ? 1 : 4) };
  });
  return promised.sort((a, b) => b.promise - a.promise).map(({ chosen }) => chosen);
}

/** The fight is left as it is. The same seed gives the same story, with any number of workers. */
export async function review(fight: Fight, settings: ReviewSettings): Promise<Review> {
  const { ruleset, encounter, events, writtenState } = fight;
  const { seed, signal } = settings;
  const names = teamsAmong([...encounter.entrants, ...writtenState.combatants]);
  const team = teamNamed(names, settings.team ?? fight.players.find((each) => names.includes(each)), [
    'team',
  ]);
  const pilots = Math.ceil(Math.min(settings.fights / 50, PILOT_FIGHTS / encounter.entrants.length));
  const weights = fitWeights(ruleset, { encounter }, fightSeeds(seed)(0), pilots);
  const { changes, choices } = changesIn(fight, weights);
  const measured = toMeasure(changes);

  const storyOf = (name: string, tallies: readonly Tally[]) => {
    const chances = smoothed(
      changes.map((change) => {
        const guess = change.guess?.[weights.teams.indexOf(name)] ?? 0;
        const doubt = DOUBTS[change.cause] + Math.abs(guess) / 3;
        return { guess, doubt, measured: measurement(change, tallies[measured.indexOf(change)], name) };
      }),
    );
    const steps = changes.map(({ event }, at) => ({ event, chance: chances[at] ?? 0 }));
    const luck = new Map(writtenState.combatants.map(({ id }) => [id, 0]));
    const curve = new Map<number, number>();
    let latest = 0;
    for (const [at, { by, event }] of changes.entries()) {
      const [before = 0, after = 0] = [chances[at - 1], chances[at]];
      if (by !== undefined) luck.set(by, (luck.get(by) ?? 0) + after - before);
      // A roll may be told after one that was made later.
      latest = Math.max(latest, event);
      curve.set(latest, after);
    }
    const { outcome } = writtenState;
    curve.set(events.length, outcome ? Number(outcome.winner === name) : (chances.at(-1) ?? 0));
    const points = [...curve].map(([event, chance]) => ({ event, chance }));
    return { steps, story: { team: name, curve: points, luck: Object.fromEntries(luck) } };
  };
  const reviewOf = (tallies: readonly Tally[]): Review => {
    const { steps, story } = storyOf(team, tallies);
    return {
      ...story,
      turningPoints: turningPoints(events, steps),
      mistakes: [],
      decisions: choices.length,
      judged: 0,
      teams: names.map((name) => (name === team ? story : storyOf(name, tallies).story)),
      seed,
      fights: tallies.reduce((sum, { fights }) => sum + fights, 0),
      cancelled: signal?.aborted ?? false,
    };
  };

  const part = choices.length > 0 ? 0.5 : 1;
  const advance = (done: number) => settings.onProgress?.({ done, total: 1 });
  const start = Date.now();
  let due = FIRST_CURVE_MILLISECONDS;
  const onBatch = (soFar: readonly Tally[]) => {
    const elapsed = Date.now() - start;
    if (elapsed < due) return;
    due = 2 * elapsed;
    settings.onCurve?.(reviewOf(soFar));
  };
  const tallies = await runTrials(
    ruleset,
    measured.flatMap(({ position }) => position ?? []),
    {
      ...settings,
      weights,
      fights: Math.ceil(settings.fights / measured.length),
      onProgress: ({ done, total }) => advance((part * done) / total),
    },
    { onBatch },
  );
  const told = reviewOf(tallies);
  settings.onCurve?.(told);
  const judgement = await mistakesAmong(
    fight,
    byPromise(choices, told.teams),
    { ...settings, weights },
    (done) => advance(part + (1 - part) * done),
  );
  return { ...told, ...judgement, cancelled: signal?.aborted ?? false };
}
