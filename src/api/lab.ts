import { drawSeed } from '../dice/random.js';
import type { Ruleset } from '../engine/core/ruleset.js';
import { Fight as EngineFight } from '../engine/history/fight.js';
import { playersOf } from '../engine/scenes/players.js';
import { SEED } from '../formats/encounters/encounter-file.js';
import { Reader } from '../formats/reading/reader.js';
import { rulesetOf } from '../games/index.js';
import { speakerFor } from '../games/texts.js';
import { suggestionIn } from '../host/plans/suggestions.js';
import { type Advice, advise as rankOptions } from '../lab/advise.js';
import { type Balance, balance as findBalance, type Goal, SHARE } from '../lab/balance/by-value.js';
import { balanceLineUp, type LineUpBalance } from '../lab/balance/line-up.js';
import type { Value } from '../lab/knobs/knobs.js';
import { resolveVariation, type Variation } from '../lab/knobs/variation.js';
import { simulate as playMany, type Simulation } from '../lab/simulate.js';
import {
  fightsToReview,
  REVIEW_SEED,
  review as reviewOf,
  type Review as Story,
} from '../lab/story/review.js';
import { withSentences } from '../lab/story/wording.js';
import { encounterAtTyped, type Sweep, sweep as sweepValues } from '../lab/sweep.js';
import { simulatedFight } from '../lab/trials/simulated-fight.js';
import { DEFAULT_FIGHTS, FIGHTS, type Runner, type RunSettings } from '../lab/trials/trials.js';
import { required } from '../schema/fields.js';
import { refuse } from '../schema/problem.js';
import { loadEncounter } from './encounter.js';
import { explained } from './errors.js';
import { onEncounter, type Source, sourceOf, sources } from './handles.js';
import type { Encounter, Fight } from './types.js';

export interface LabOptions extends Partial<Omit<RunSettings, 'runner' | 'weights'>> {
  /** From `startWorkers` in `asalto/workers`. Without them, the fights are played on this thread. */
  readonly workers?: Runner;
}

async function inLab<T>(
  subject: Encounter | Fight,
  { workers: runner, signal, onProgress, ...options }: LabOptions,
  fights: number,
  work: (ruleset: Ruleset, source: Source, settings: RunSettings) => Promise<T>,
): Promise<T> {
  const source = sourceOf(subject);
  const { setup, language } = source;
  try {
    const read = new Reader().all({ seed: SEED, fights: FIGHTS, chance: SHARE, tolerance: SHARE }, options);
    const settings = { fights, seed: setup.seed ?? drawSeed(), ...read, runner, signal, onProgress };
    return await work(rulesetOf(setup.ruleset), source, settings);
  } catch (error) {
    return explained(speakerFor(language, setup.ruleset), () => {
      throw error;
    });
  }
}

function expected<T>(part: T | undefined, what: string): T {
  if (!part) throw new TypeError(`Expected ${what} made by this library`);
  return part;
}

/** Another encounter, with the language and the pictures of the one that it was made from. */
function derived({ language, pictures }: Source, file: object): Encounter {
  const encounter = loadEncounter(file, { lang: language });
  sources.set(encounter, { ...sourceOf(encounter), pictures });
  return encounter;
}

function experimentOn({ file: written, setup, language }: Source, variation: Variation) {
  const file = expected(written, 'an encounter');
  const speaker = speakerFor(language, setup.ruleset);
  return { file, plan: resolveVariation(speaker, rulesetOf(setup.ruleset), file, variation) };
}

/** Plays an encounter many times, or a fight from where it stands. The tactics decide; scripts are ignored. */
export function simulate(subject: Encounter | Fight, options: LabOptions = {}): Promise<Simulation> {
  return inLab(subject, options, DEFAULT_FIGHTS.simulate, (ruleset, { setup, engine }, settings) =>
    playMany(ruleset, engine ? { state: structuredClone(engine.state) } : { encounter: setup }, settings),
  );
}

/** Fight number `fight` of the simulation with that seed, as an encounter for `runFight` or `startFight`. */
export function simulatedEncounter(
  encounter: Encounter,
  options: { seed: number; fight: number },
): Encounter {
  return onEncounter(encounter, (source) => {
    const { seed, fight } = new Reader().all(
      { seed: required(SEED), fight: required(FIGHTS) },
      { ...options },
    );
    return derived(source, simulatedFight(expected(source.file, 'an encounter'), seed, fight));
  });
}

/** Each team's chance at each value of one statistic, count or house rule. */
export function sweep(encounter: Encounter, options: Variation & LabOptions): Promise<Sweep> {
  return inLab(encounter, options, DEFAULT_FIGHTS.sweep, (ruleset, source, settings) => {
    const { file, plan } = experimentOn(source, options);
    return sweepValues(ruleset, file, plan, settings);
  });
}

/** The value that gives a team a certain chance, if any does. */
export function balance(encounter: Encounter, options: Variation & Goal & LabOptions): Promise<Balance>;
/** With nothing to `vary`: the enemies' line-up, and then one figure of theirs, that come nearest. */
export function balance(encounter: Encounter, options?: Goal & LabOptions): Promise<LineUpBalance>;
export function balance(encounter: Encounter, options: Partial<Variation> & Goal & LabOptions = {}) {
  const { vary, values } = options;
  return inLab<Balance | LineUpBalance>(
    encounter,
    options,
    DEFAULT_FIGHTS.balance,
    (ruleset, source, settings) => {
      if (vary === undefined) {
        if (values !== undefined) refuse('missing', { key: 'vary' });
        return balanceLineUp(
          ruleset,
          expected(source.file, 'an encounter'),
          playersOf(source.setup),
          options,
          settings,
        );
      }
      const { file, plan } = experimentOn(source, { vary, values });
      return findBalance(ruleset, file, { ...options, ...plan }, settings);
    },
  );
}

/** The encounter that one row of a sweep or a balance played. The given one is left as it is. */
export function variedEncounter(encounter: Encounter, options: { vary: string; value: Value }): Encounter {
  return onEncounter(encounter, (source) => {
    const { file, plan } = experimentOn(source, options);
    const varied = encounterAtTyped(rulesetOf(file.ruleset), file, plan, options.value, 'value');
    return derived(source, varied.file);
  });
}

/** The options of the awaited decision, ranked by playing each out. The fight and its dice are left as they are. */
export function advise(
  fight: Fight,
  options: LabOptions & { onRanking?(advice: Advice): void } = {},
): Promise<Advice> {
  return inLab(fight, options, DEFAULT_FIGHTS.advise, (ruleset, { engine }, settings) => {
    const played = expected(engine, 'a fight');
    const { state, decision, players } = played;
    return rankOptions(ruleset, structuredClone(state), decision, {
      ...settings,
      players,
      suggestion: decision && suggestionIn(played),
      onRanking: options.onRanking,
    });
  });
}

export type Review = ReturnType<typeof withSentences>;

/** A team's chance along a fight, its turning points, each one's luck and the costliest decisions. */
export async function review(
  fight: Fight,
  options: LabOptions & { readonly team?: string; onCurve?(review: Review): void } = {},
): Promise<Review> {
  const { engine, language } = sourceOf(fight);
  const { ruleset, journal } = expected(engine, 'a fight');
  // A copy, since the fight may be played on meanwhile.
  const copy = new EngineFight(ruleset, journal);
  const told = (story: Story) => withSentences(speakerFor(language, copy.state), copy.events, story);
  return inLab(
    fight,
    { ...options, seed: options.seed ?? REVIEW_SEED },
    fightsToReview(copy),
    (_ruleset, _source, settings) =>
      reviewOf(copy, {
        ...settings,
        team: options.team,
        onCurve: (story) => options.onCurve?.(told(story)),
      }).then(told),
  );
}
