import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import type { Runner } from '../lab/trials/trials.js';

export interface Workers extends Runner {
  close(): Promise<void>;
}

/** Threads that share out the lab's fights; by default, one for each core. Close them when done. */
export function startWorkers(count = availableParallelism()): Workers {
  // By its folder's name, since this module is also bundled into the command.
  const filename = new URL('../workers/worker.js', import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: count, maxThreads: count });
  return { width: count, play: (batch) => pool.run(batch), close: () => pool.destroy() };
}
