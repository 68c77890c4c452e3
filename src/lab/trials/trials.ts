import type { Ruleset } from '../../engine/core/ruleset.js';
import { whole } from '../../schema/fields.js';
import { type Batch, playBatch } from './playout.js';
import type { Scenario } from './scenario.js';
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
  tally: Tally;
  dealt: number;
  size: number;
}

/**
 * Plays fights 1 to `fights` of each scenario. The one that is furthest behind goes next, and every batch that is
 * begun is awaited, so a cancelled run holds the first fights of each, with no gaps.
 */
export async function runTrials(
  ruleset: Ruleset,
  scenarios: readonly Scenario[],
  settings: RunSettings,
  onBatch?: (soFar: readonly Tally[]) => void,
): Promise<Tally[]> {
  const { fights, seed, signal, runner = inThisThread(ruleset) } = settings;
  const lines = scenarios.map(
    (scenario): Line => ({
      scenario,
      tally: playBatch(ruleset, { scenario, seed, first: 1, count: 0 }),
      dealt: 0,
      size: 1,
    }),
  );
  const tallies = lines.map(({ tally }) => tally);
  const start = Date.now();
  let done = 0;
  let over = false;
  const work = async () => {
    while (lines.length > 0 && !signal?.aborted && !over) {
      const line = lines.reduce((least, each) => (each.dealt < least.dealt ? each : least));
      const count = Math.min(line.size, fights - line.dealt);
      if (count === 0) return;
      const batch = { scenario: line.scenario, seed, first: line.dealt + 1, count };
      line.dealt += count;
      const began = Date.now();
      addTally(line.tally, await runner.play(batch));
      const now = Date.now();
      const share =
        lines.length > 1 ? FIRST_BATCH_MILLISECONDS + (now - start) / lines.length : BATCH_MILLISECONDS;
      line.size = Math.ceil(
        count * Math.min(GROWTH, Math.min(BATCH_MILLISECONDS, share) / Math.max(1, now - began)),
      );
      done += count;
      settings.onProgress?.({ done, total: fights * lines.length });
      onBatch?.(tallies);
    }
  };
  try {
    await Promise.all(Array.from({ length: runner.width }, work));
  } finally {
    over = true;
  }
  return tallies;
}
