/** What was changed on each screen, so that it can be undone in order. It lasts until the page is reloaded. */
import { getOrAdd } from '../../../collections/maps.js';
import type { Speaker } from '../../../text/index.js';
import { navigate, route } from '../../routing.js';
import { toast, toastFailure } from '../../ui/toasts.js';
import { Observable } from '../observable.js';
import { announceWrite } from './news.js';

export interface Step {
  /** What was done, as a sentence. */
  readonly text: string;
  undo(): Promise<unknown>;
  redo(): Promise<unknown>;
}

/** Several as one. They are undone last first. */
export function together(text: string, steps: readonly Step[]): Step {
  return {
    text,
    async redo() {
      for (const step of steps) await step.redo();
    },
    async undo() {
      for (const step of steps.toReversed()) await step.undo();
    },
  };
}

interface Steps {
  readonly done: readonly Step[];
  readonly undone: readonly Step[];
}

const STEPS_KEPT = 200;

class History {
  readonly steps = new Observable<Steps>({ done: [], undone: [] });
  private running: Promise<unknown> = Promise.resolve();

  constructor(private readonly path: string) {}

  get last(): Step | undefined {
    return this.steps.get().done.at(-1);
  }

  /** With `replacing`, the two are one step, such as a word being typed. */
  add(step: Step, replacing?: Step): void {
    const done = this.steps.get().done.filter((earlier) => earlier !== replacing);
    this.steps.set({ done: [...done.slice(1 - STEPS_KEPT), step], undone: [] });
  }

  /** Says what was done, with a button that takes it back from any screen. */
  offer(speaker: Speaker, step: Step): void {
    const run = () => void this.undo(speaker, step).then(() => navigate(this.path));
    toast({ text: step.text, action: { label: speaker.say(['Deshacer', 'Undo']), run } });
  }

  undo(speaker: Speaker, chosen?: Step): Promise<unknown> {
    return this.run(speaker, async ({ done }) => {
      const step = chosen ?? done.at(-1);
      if (!step || !done.includes(step)) return;
      await step.undo();
      const now = this.steps.get();
      this.steps.set({ done: now.done.filter((other) => other !== step), undone: [...now.undone, step] });
      toast({ text: speaker.say(['Deshecho: {text}', 'Undone: {text}'], { text: step.text }) });
    });
  }

  redo(speaker: Speaker): Promise<unknown> {
    return this.run(speaker, async ({ undone }) => {
      const step = undone.at(-1);
      if (!step) return;
      await step.redo();
      const now = this.steps.get();
      this.steps.set({ done: [...now.done, step], undone: now.undone.filter((other) => other !== step) });
      toast({ text: step.text });
    });
  }

  /** One after another. A step that fails stays where it was, to be tried again. */
  private run(speaker: Speaker, move: (steps: Steps) => Promise<void>): Promise<unknown> {
    this.running = this.running
      .then(() => move(this.steps.get()))
      .then(announceWrite, (error) => toastFailure(speaker, error));
    return this.running;
  }
}

const histories = new Map<string, History>();

/** The history of the screen that is showing. A campaign's tabs, which come last in its route, share one. */
export function currentHistory(): History {
  const steps = route.get();
  const path = `/${(steps[0] === 'campaign' ? steps.slice(0, 2) : steps).join('/')}`;
  return getOrAdd(histories, path, () => new History(path));
}

/** Does it, and keeps it as a step of the screen on which it began. Unless it is `quiet`, offers to undo it. */
export async function perform(speaker: Speaker, step: Step, quiet = false): Promise<void> {
  const history = currentHistory();
  await step.redo();
  announceWrite();
  history.add(step);
  if (!quiet) history.offer(speaker, step);
}
