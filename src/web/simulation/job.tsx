import { useCallback, useEffect, useRef, useState } from 'react';
import type { RunSettings } from '../../lab/index.js';
import type { Problem } from '../../schema/index.js';
import type { Speaker } from '../../text/index.js';
import { problemsOf } from '../data/problems.js';
import { Button } from '../ui/Button.js';
import { Problems } from '../ui/Problems.js';
import { webWorkers } from './pool.js';

export type Harness = Pick<RunSettings, 'runner' | 'signal' | 'onProgress'>;

interface Status<T> {
  /** From 0 to 1 while it runs. */
  readonly progress?: number;
  readonly result?: T;
  readonly problems?: readonly Problem[];
}

/** One piece of the lab's work at a time. Starting another, or leaving the page, drops the one under way. */
export function useJob<T>(onResult?: (result: T | undefined) => void) {
  const [status, setStatus] = useState<Status<T>>({});
  const current = useRef<AbortController>(null);
  const drop = useCallback(() => {
    current.current?.abort();
    current.current = null;
  }, []);
  useEffect(() => drop, [drop]);

  const start = useCallback(
    async (work: (harness: Harness, showSoFar: (result: T) => void) => Promise<T>) => {
      drop();
      const stop = new AbortController();
      current.current = stop;
      const report: typeof setStatus = (next) => current.current === stop && setStatus(next);
      // By whole points, since each step draws the screen again.
      const advance = (share: number) => {
        const progress = Math.ceil(100 * share) / 100;
        report((now) => (now.progress === progress ? now : { result: now.result, progress }));
      };
      const finish = (last: Status<T>) => {
        report(last);
        if (current.current === stop) onResult?.(last.result);
      };
      advance(0);
      try {
        const harness: Harness = {
          runner: webWorkers,
          signal: stop.signal,
          onProgress: ({ done, total }) => advance(done / total),
        };
        finish({ result: await work(harness, (result) => report(({ progress }) => ({ result, progress }))) });
      } catch (error) {
        finish({ problems: problemsOf(error) });
      }
    },
    [drop, onResult],
  );
  return {
    ...status,
    isRunning: status.progress !== undefined,
    start,
    cancel: () => current.current?.abort(),
  };
}

/** Its progress and a way to stop it, or what went wrong. */
export function JobStatus({ speaker, job }: { speaker: Speaker; job: Status<unknown> & { cancel(): void } }) {
  if (job.progress === undefined) return <Problems problems={job.problems} speaker={speaker} />;
  return (
    <div className="lab-progress">
      <progress value={job.progress} aria-label={speaker.say(['Jugando combates', 'Playing fights'])} />
      <Button onClick={job.cancel}>{speaker.say(['Parar', 'Stop'])}</Button>
    </div>
  );
}
