/** Was it the dice or us? Each team's chance along a fight, and what moved it. */

import { addCount } from '../../collections/maps.js';
import { clamp } from '../../collections/numbers.js';
import { teamsAmong, who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { teamNamed } from '../knobs/variation.js';
import { fightSeeds, fitWeights } from '../trials/playout.js';
import type { RunSettings } from '../trials/trials.js';
import { Chances } from './chances.js';
import { type Change, type Chosen, changesIn } from './changes.js';
import { type Mistake, mistakesAmong } from './mistakes.js';
import { stageOf } from './stages.js';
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

const FIRST_CURVE_MILLISECONDS = 500;
/** Of the curve's fights, those that go to the first survey. */
const SURVEYING = 2 / 3;

/** Unless another is given, so that a fight has the same story wherever and whenever it is told. */
export const REVIEW_SEED = 1;

/** For the whole curve, however long the fight. Each of a crowd's takes longer, so it gets fewer. */
export const fightsToReview = ({ encounter }: Fight): number =>
  clamp(Math.round(120_000 / encounter.entrants.length), 3000, 30_000);

export const chanceAt = (curve: TeamStory['curve'], event: number): number =>
  curve.findLast((point) => point.event <= event)?.chance ?? 0;

function storyOf(
  { events, writtenState }: Fight,
  team: string,
  changes: readonly Change[],
  chances: readonly number[],
): TeamStory {
  const { combatants, outcome } = writtenState;
  const luck = new Map(combatants.map(({ id }) => [id, 0]));
  const curve = new Map<number, number>();
  let latest = 0;
  for (const [at, { by, event }] of changes.entries()) {
    const [before = 0, after = 0] = [chances[at - 1], chances[at]];
    if (by !== undefined) addCount(luck, by, after - before);
    // A roll may be told after one that was made later.
    latest = Math.max(latest, event);
    curve.set(latest, after);
  }
  curve.set(events.length, outcome ? Number(outcome.winner === team) : (chances.at(-1) ?? 0));
  return {
    team,
    curve: [...curve].map(([event, chance]) => ({ event, chance })),
    luck: Object.fromEntries(luck),
  };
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
  const { seed, signal, fights } = settings;
  const start = Date.now();
  const names = teamsAmong([...encounter.entrants, ...writtenState.combatants]);
  const team = teamNamed(names, settings.team ?? fight.players.find((each) => names.includes(each)), [
    'team',
  ]);
  // The cheap estimate is fitted on this thread, so only from a few fights.
  const weights = fitWeights(
    ruleset,
    { encounter },
    fightSeeds(seed)(0),
    Math.ceil(Math.min(300, fights / 300)),
  );
  const { changes, choices } = changesIn(fight, weights);
  const chances = new Chances(ruleset, changes, weights);
  const soFar = (): Review => {
    const own = chances.of(team);
    const story = storyOf(fight, team, changes, own);
    return {
      ...story,
      turningPoints: turningPoints(events, changes, own),
      mistakes: [],
      decisions: choices.length,
      judged: 0,
      teams: names.map((name) => (name === team ? story : storyOf(fight, name, changes, chances.of(name)))),
      seed,
      fights: chances.fights,
      cancelled: false,
    };
  };

  const forCurve = choices.length > 0 ? 0.5 : 1;
  const run = { ...settings, weights };
  const survey = stageOf(run, 1, SURVEYING, [0, SURVEYING * forCurve]);
  let due = FIRST_CURVE_MILLISECONDS;
  await chances.survey(survey, () => {
    const elapsed = Date.now() - start;
    if (elapsed < due) return;
    due = 1.6 * elapsed;
    settings.onCurve?.(soFar());
  });
  await chances.checkLeaps(team, stageOf(run, 2, 1 - SURVEYING, [SURVEYING * forCurve, forCurve]));
  const told = soFar();
  settings.onCurve?.(told);
  const judgement = await mistakesAmong(
    fight,
    byPromise(choices, told.teams),
    stageOf(run, 3, 1, [forCurve, 1]),
  );
  return { ...told, ...judgement, cancelled: signal?.aborted ?? false };
}
