import { useEffect, useMemo } from 'react';
import type { Problem } from '../../engine/problem.js';
import type { Revision, Shelf } from '../../table/protocol.js';
import { inLanguage, type Phrase } from '../../text/language.js';
import { problemsOf } from '../api.js';
import { client } from '../client.js';
import { language } from '../preferences.js';
import { Store, useStore } from '../store.js';
import { toast } from '../ui/toasts.js';

const RETRY_AFTER = 3000;

export interface Saving {
  readonly pending: boolean;
  readonly problems?: readonly Problem[];
}

/** What is being edited. A sheet that has only just been made has no `updatedAt` yet. */
export type Edited = Pick<Revision, 'id'> & Partial<Revision>;

export const FORKED: Phrase = [
  'Esto se ha cambiado o borrado en otra ventana. Para no perder nada, lo tuyo sigue en una copia.',
  'This was changed or deleted in another window. So that nothing is lost, yours goes on as a copy.',
];

/** Writes one version at a time, always the latest, and goes on trying while the server is away. */
class Saver {
  readonly status = new Store<Saving>({ pending: false });
  private writing?: Promise<void>;
  private latest: unknown;

  constructor(
    private readonly shelf: Shelf,
    public edited: Edited,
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

  private async put(data: unknown): Promise<void> {
    const { id, updatedAt } = this.edited;
    this.edited = await client.replaceDocument({
      shelf: this.shelf,
      id,
      body: data,
      since: updatedAt?.toString(),
    });
    if (this.edited.id !== id) toast({ text: inLanguage(language.get(), FORKED) });
  }

  private async write(): Promise<void> {
    try {
      while (this.saved !== this.latest) {
        const data = this.latest;
        addEventListener('beforeunload', this.warn);
        this.status.set({ ...this.status.get(), pending: true });
        await this.put(data);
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

/** Stores `data` whenever it changes. `settle` waits for that, and `id` is where it has gone. */
export function useAutosave(shelf: Shelf, edited: Edited, data: unknown) {
  const saver = useMemo(() => new Saver(shelf, edited, data), [shelf, edited.id]);
  useEffect(() => void saver.save(data), [saver, data]);
  return { ...useStore(saver.status), id: saver.edited.id, settle: () => saver.save() };
}
