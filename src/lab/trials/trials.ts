import type { Ruleset } from '../../engine/core/ruleset.js';
import { whole } from '../../schema/fields.js';
import { Pilot, pilotFights, stageEnd } from '../luck/pilot.js';
import { guessWeights, type Weights } from '../luck/weights.js';
import { type Batch, playBatch } from './playout.js';
import { Recorder } from './recorder.js';
import { type Scenario, stateAt } from './scenario.js';
import { addTally, type Tally } from './tally.js';

/** Whatever plays batches: this thread, Node's workers, a browser's. */
export interface Runner {
  /** How many batches it can play at once. */
  readonly width: number;
  play(batch: Batch): Promise<Tally>;
}

export interface Progress {
  readonly done: number;
  readonly total: number;
}

export interface RunSettings {
  /** For each scenario. */
  readonly fights: number;
  readonly seed: number;
  /** From `fitWeights` with another seed, for many short runs from one fight. By default each scenario fits its own. */
  readonly weights?: Weights;
  /** By default, this thread. */
  readonly runner?: Runner;
  /** Once it is aborted, the results are those of the fights played so far. */
  readonly signal?: { readonly aborted: boolean };
  onProgress?(progress: Progress): void;
}

export const FIGHTS = whole(1, 1e9);
/** Per scenario. */
export const DEFAULT_FIGHTS = { simulate: 10_000, sweep: 2000, balance: 2000, advise: 1000 };

/** Long enough to hide the cost of posting a batch, short enough for progress and cancelling to feel immediate. */
const BATCH_MILLISECONDS = 80;
const GROWTH = 8;
/** Batches start this short, so that every scenario soon has some fights. */
const FIRST_BATCH_MILLISECONDS = 4;
const FIRST_SIFTING = 16;

function inThisThread(ruleset: Ruleset): Runner {
  return {
    width: 1,
    async play(batch) {
      // Lets timers and signals in between batches.
      await new Promise((resolve) => setTimeout(resolve));
      return playBatch(ruleset, batch);
    },
  };
}

interface Line {
  readonly scenario: Scenario;
  readonly tally: Tally;
  readonly pilot: Pilot;
  /** A stage that begins with fewer fights played is part of the pilot. */
  readonly pilotFights: number;
  dealt: number;
  size: number;
}

interface Oversight {
  onBatch?(soFar: readonly Tally[]): void;
  /** Whether to play no more of one. It is asked after each stage, with all that are still being played. */
  isHopeless?(tally: Tally, among: readonly Tally[]): boolean;
}

function lineOf(ruleset: Ruleset, scenario: Scenario, { weights }: RunSettings): Line {
  const start = stateAt(ruleset, scenario);
  return {
    scenario,
    tally: new Recorder(ruleset, start).tally,
    pilotFights: weights ? 0 : pilotFights(start.combatants.length),
    pilot: new Pilot(weights ?? guessWeights(ruleset, start)),
    dealt: 0,
    size: 1,
  };
}

/**
 * Plays fights 1 to `fights` of each scenario, in stages that end at fixed numbers. The one that is furthest behind goes next, and every batch that is
 * begun is awaited, so a cancelled run holds the first fights of each, with no gaps.
 */
export async function runTrials(
  ruleset: Ruleset,
  scenarios: readonly Scenario[],
  settings: RunSettings,
  { onBatch, isHopeless }: Oversight = {},
): Promise<Tally[]> {
  const { fights, seed, signal, runner = inThisThread(ruleset) } = settings;
  let lines = scenarios.map((scenario) => lineOf(ruleset, scenario, settings));
  const tallies = lines.map(({ tally }) => tally);
  const start = Date.now();
  const running = new Set<Promise<unknown>>();

  const play = async (line: Line, from: number, upTo: number) => {
    const { scenario, pilot, dealt } = line;
    // Even a short stage is shared among all the workers.
    const part = Math.ceil(((upTo - from) * lines.length) / runner.width);
    const count = Math.min(line.size, part, upTo - dealt);
    line.dealt += count;
    const began = Date.now();
    const isPilot = from < line.pilotFights;
    const played = await runner.play({
      scenario,
      seed,
      first: dealt + 1,
      count,
      weights: pilot.weights,
      isPilot,
    });
    addTally(line.tally, played);
    pilot.hear(played.lesson);
    const now = Date.now();
    const share =
      lines.length > 1 ? FIRST_BATCH_MILLISECONDS + (now - start) / lines.length : BATCH_MILLISECONDS;
    line.size = Math.ceil(
      count * Math.min(GROWTH, Math.min(BATCH_MILLISECONDS, share) / Math.max(1, now - began)),
    );
    const total = fights * tallies.length;
    settings.onProgress?.({
      done: lines.reduce((sum, { tally }) => sum - fights + tally.fights, total),
      total,
    });
    onBatch?.(tallies);
  };

  const playStage = async (from: number, upTo: number) => {
    for (;;) {
      const ready = lines.filter(({ dealt }) => dealt < upTo);
      if (ready.length > 0 && running.size < runner.width && !signal?.aborted) {
        const line = ready.reduce((least, each) => (each.dealt < least.dealt ? each : least));
        const batch: Promise<unknown> = play(line, from, upTo).then(() => running.delete(batch));
        running.add(batch);
      } else if (running.size > 0) await Promise.race(running);
      else return;
    }
  };

  for (let from = 0; ; from = stageEnd(from)) {
    const learning = lines.filter(({ pilotFights }) => from < pilotFights);
    const upTo = learning.length > 0 || isHopeless ? Math.min(fights, stageEnd(from)) : fights;
    await playStage(from, upTo);
    if (upTo === fights || signal?.aborted) return tallies;
    for (const { pilot } of learning) pilot.endStage();
    const among = lines.map(({ tally }) => tally);
    if (upTo >= FIRST_SIFTING) lines = lines.filter(({ tally }) => !isHopeless?.(tally, among));
  }
}
