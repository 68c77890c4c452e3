import type { Steps } from '../engine/core/steps.js';

/** Runs tasks one after another, whether or not they fail. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  get isEmpty(): boolean {
    return this.waiting === 0;
  }

  run<T>(task: () => T | Promise<T>): Promise<T> {
    this.waiting++;
    const result = this.last.then(task).finally(() => this.waiting--);
    this.last = result.catch(() => {});
    return result;
  }
}

const SLICE_MS = 5;
const resting: { readonly slices: number; resume(): void }[] = [];

/** One job at a time, so that many hold the rest up no longer than one; and the one that has had least goes first. */
function resumeNext(): void {
  resting
    .sort((a, b) => a.slices - b.slices)
    .shift()
    ?.resume();
  if (resting.length > 0) setTimeout(resumeNext);
}

/** For a long job to await between its steps: once it has had its slice of time, others go first. */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  let slices = 0;
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await new Promise<void>((resume) => {
      if (resting.push({ slices: ++slices, resume }) === 1) setTimeout(resumeNext);
    });
    since = performance.now();
  };
}

/** Does a long job, giving way to others between its steps. */
export async function paced<Result>(steps: Steps<Result>): Promise<Result> {
  const rest = pacer();
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
    await rest();
  }
}

/** `map`, for a list too long to go through without a rest. */
export async function mapPaced<T, R>(items: Iterable<T>, map: (item: T) => R | Promise<R>): Promise<R[]> {
  const rest = pacer();
  const results: R[] = [];
  for (const item of items) {
    await rest();
    results.push(await map(item));
  }
  return results;
}
