import { availableParallelism } from 'node:os';
import { drawSeed } from '../../dice/random.js';
import { SEED } from '../../formats/encounters/encounter-file.js';
import { FIGHTS, type Progress, type RunSettings } from '../../lab/trials/trials.js';
import { type Values, whole } from '../../schema/fields.js';
import type { Speaker } from '../../text/speaker.js';
import { safe } from '../terminal.js';
import { bar } from './bars.js';

export const RUN_FIELDS = { fights: FIGHTS, seed: SEED, workers: whole(1, 64) };

type RunFlags = Values<typeof RUN_FIELDS>;

const CLEAR_LINE = '\r\x1b[K';

function showProgress(speaker: Speaker, { done, total }: Progress, news?: string): void {
  const hint = speaker.say(['Ctrl+C para y muestra lo que haya', 'Ctrl+C stops and shows what there is']);
  const line = `${bar(done / total)} ${speaker.chance(done / total, 0)}  ${news ?? hint}`;
  process.stderr.write(CLEAR_LINE + safe(line.slice(0, (process.stderr.columns || 80) - 1)));
}

/** Runs some of the lab's work on every core, with a progress bar; Ctrl+C ends it with the results so far. What `work` tells stands beside the bar. */
export async function inSession<T>(
  speaker: Speaker,
  { fights, seed = drawSeed(), workers = availableParallelism() }: RunFlags & { fights: number },
  work: (settings: RunSettings, tell: (news: string) => void) => Promise<T>,
): Promise<T> {
  const runner = workers > 1 ? (await import('../../workers/index.js')).startWorkers(workers) : undefined;
  const stop = new AbortController();
  const cancel = () => stop.abort();
  const { isTTY } = process.stderr;
  // Only once, so that a second Ctrl+C ends the process outright.
  process.once('SIGINT', cancel);
  let news: string | undefined;
  const tell = (latest: string) => {
    news = latest;
  };
  try {
    const onProgress = isTTY ? (progress: Progress) => showProgress(speaker, progress, news) : undefined;
    return await work({ fights, seed, runner, signal: stop.signal, onProgress }, tell);
  } finally {
    process.off('SIGINT', cancel);
    if (isTTY) process.stderr.write(CLEAR_LINE);
    await runner?.close();
  }
}
