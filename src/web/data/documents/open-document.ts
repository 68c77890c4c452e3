import type { Revision, Stored } from '../../../host/index.js';
import { InputError, type Problem } from '../../../schema/index.js';
import { inLanguage, type Phrase } from '../../../text/index.js';
import { language } from '../../preferences.js';
import { toast } from '../../ui/toasts.js';
import { Observable } from '../observable.js';
import { problemsOf } from '../problems.js';
import type { Step } from './history.js';
import { merged } from './merge.js';
import { announceWrite } from './news.js';

const RETRY_AFTER = 3000;
/** The refusals that trying again may mend. */
const PASSING = ['server-unreachable', 'campaign-changed'];

export const FORKED: Phrase = [
  'Esto mismo se ha cambiado o borrado en otra ventana. Para no perder nada, lo tuyo sigue en una copia.',
  'This very thing was changed or deleted in another window. So that nothing is lost, yours goes on as a copy.',
];

export interface Saving {
  readonly pending: boolean;
  readonly problems?: readonly Problem[];
}

/** Where a document lives. */
export interface Keeper<T> {
  read(id: string): Promise<Stored<T>>;
  /** `base` is the version that `data` was made from. A write that would lose someone else's change makes a copy. */
  write(base: Stored<T>, data: T): Promise<Revision>;
}

/**
 * Something stored, while it is edited. Each write takes in what others have stored meanwhile, so only what was
 * changed here changes. It goes on trying while the server is away.
 */
export class OpenDocument<T extends object> {
  readonly draft: Observable<T>;
  readonly status = new Observable<Saving>({ pending: false });
  /** The form in which a draft is stored. */
  tidy = (draft: T): T => draft;
  /** The draft that `base` stands for. */
  private saved: T;
  private syncing?: Promise<void>;
  private isBehind = false;
  private readonly warn = (event: Event) => event.preventDefault();

  constructor(
    private readonly keeper: Keeper<T>,
    private base: Stored<T>,
  ) {
    this.saved = base.data;
    this.draft = new Observable(base.data);
  }

  /** It changes if the document goes on as a copy. */
  get id(): string {
    return this.base.id;
  }

  /** Makes the draft and what is stored the same. */
  readonly sync = (): Promise<void> => {
    this.isBehind = true;
    this.syncing ??= this.catchUp().finally(() => {
      this.syncing = undefined;
    });
    return this.syncing;
  };

  /** The same, but it rejects if that could not be done. */
  async settle(): Promise<T> {
    await this.sync();
    const { problems } = this.status.get();
    if (problems) throw new InputError(problems);
    return this.base.data;
  }

  set(draft: T): void {
    this.draft.set(draft);
    addEventListener('beforeunload', this.warn);
    this.status.set({ ...this.status.get(), pending: true });
    void this.sync();
  }

  /** A change as a step, which leaves alone whatever else has changed since. */
  step(text: string, before: T, after: T): Step {
    const move = (from: T, to: T) => async () => {
      this.set(merged(from, to, this.draft.get()).value);
      await this.sync();
    };
    return { text, undo: move(after, before), redo: move(before, after) };
  }

  /** Takes in a later version, unless it changed the same thing: then the next write makes a copy. */
  private absorb(stored: Stored<T>): void {
    if (stored.id !== this.base.id || stored.updatedAt <= this.base.updatedAt) return;
    const isSaved = this.draft.get() === this.saved;
    const mine = isSaved ? this.base.data : this.tidy(this.draft.get());
    const { value, clashes } = merged(this.base.data, mine, stored.data);
    if (clashes) return;
    this.base = stored;
    if (isSaved) this.saved = value;
    this.draft.set(value);
  }

  private async write(): Promise<void> {
    const { id } = this.base;
    const draft = this.draft.get();
    const data = this.tidy(draft);
    const revision = await this.keeper.write(this.base, data);
    this.base = { id: revision.id, updatedAt: revision.updatedAt, data };
    this.saved = draft;
    if (revision.id !== id) toast({ text: inLanguage(language.get(), FORKED) });
    announceWrite();
  }

  private async catchUp(): Promise<void> {
    try {
      while (this.isBehind) {
        this.isBehind = false;
        await this.keeper.read(this.id).then(
          (stored) => this.absorb(stored),
          (error) => problemsOf(error)[0]?.code === 'not-found' || Promise.reject(error),
        );
        if (this.draft.get() !== this.saved) await this.write();
      }
      removeEventListener('beforeunload', this.warn);
      this.status.set({ pending: false });
    } catch (error) {
      const problems = problemsOf(error);
      this.status.set({ pending: true, problems });
      if (PASSING.includes(problems[0]?.code ?? '')) setTimeout(this.sync, RETRY_AFTER);
    }
  }
}

/** Opens the documents of a shelf. Each is opened once, so its steps and unsent changes outlive its screen. */
export function documentsOf<T extends object>(keeper: Keeper<T>) {
  const open: OpenDocument<T>[] = [];
  return async (id: string): Promise<OpenDocument<T>> => {
    const stored = await keeper.read(id);
    const known = open.find((document) => document.id === id);
    if (known) return known.sync().then(() => known);
    const document = new OpenDocument(keeper, stored);
    open.push(document);
    return document;
  };
}
