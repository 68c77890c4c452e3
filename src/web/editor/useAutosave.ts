import { useEffect, useMemo } from 'react';
import type { Problem } from '../../engine/problem.js';
import { api, problemsOf } from '../api.js';
import { Store, useStore } from '../store.js';

const RETRY_AFTER = 3000;

export interface Saving {
  readonly pending: boolean;
  readonly problems?: readonly Problem[];
}

/** Writes one version at a time, always the latest, and goes on trying while the server is away. */
class Saver {
  readonly status = new Store<Saving>({ pending: false });
  private writing?: Promise<void>;
  private latest: unknown;

  constructor(
    private readonly path: string,
    private saved: unknown,
  ) {
    this.latest = saved;
  }

  readonly save = (data = this.latest): Promise<void> => {
    this.latest = data;
    this.writing ??= this.write().finally(() => {
      this.writing = undefined;
    });
    return this.writing;
  };

  private readonly warn = (event: Event) => event.preventDefault();

  private async write(): Promise<void> {
    try {
      while (this.saved !== this.latest) {
        const data = this.latest;
        addEventListener('beforeunload', this.warn);
        this.status.set({ ...this.status.get(), pending: true });
        await api('PUT', this.path, data);
        this.saved = data;
      }
      removeEventListener('beforeunload', this.warn);
      this.status.set({ pending: false });
    } catch (error) {
      const problems = problemsOf(error);
      this.status.set({ pending: true, problems });
      if (problems[0]?.code === 'server-unreachable') setTimeout(() => this.save(), RETRY_AFTER);
    }
  }
}

/** Stores `data` at an API path whenever it changes. `settle` waits for that. */
export function useAutosave(path: string, data: unknown) {
  const saver = useMemo(() => new Saver(path, data), [path]);
  useEffect(() => void saver.save(data), [saver, data]);
  return { ...useStore(saver.status), settle: () => saver.save() };
}
