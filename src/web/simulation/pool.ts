import { clamp } from '../../collections/numbers.js';
import type { Runner, Tally } from '../../lab/index.js';
import { InputError, problem } from '../../schema/index.js';
import LabWorker from './worker.ts?worker';

const MOST_WORKERS = 16;

const idle: Worker[] = [];

/** Starting a worker takes longer than a first answer may. */
export function warmUp(): void {
  if (idle.length === 0) idle.push(new LabWorker());
}

/** Web Workers, started as they are needed and kept warm. One core is left for the page and the server. */
export const webWorkers: Runner = {
  width: clamp((navigator.hardwareConcurrency || 2) - 1, 1, MOST_WORKERS),
  play: (batch) =>
    new Promise((resolve, reject) => {
      const worker = idle.pop() ?? new LabWorker();
      worker.onmessage = ({ data }: MessageEvent<Tally>) => {
        if (idle.length < webWorkers.width) idle.push(worker);
        else worker.terminate();
        resolve(data);
      };
      worker.onerror = ({ message }) => {
        worker.terminate();
        // With no message, its script could not be fetched.
        reject(message ? new Error(message) : new InputError([problem('server-unreachable')]));
      };
      worker.postMessage(batch);
    }),
};
