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

const SLICE_MS = 8;
/** Long jobs resume one at a time, so that many of them hold the others up no longer than one does. */
const resting = new Queue();

/** For a long job to await between its steps: once it has had its slice of time, others go first. */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await resting.run(() => new Promise((resolve) => setTimeout(resolve)));
    since = performance.now();
  };
}

/** `map`, for a list too long to go through without a rest. */
export async function mapPaced<T, R>(items: readonly T[], map: (item: T) => R | Promise<R>): Promise<R[]> {
  const rest = pacer();
  const results: R[] = [];
  for (const item of items) {
    results.push(await map(item));
    await rest();
  }
  return results;
}
