import { teamsOf } from '../../engine/core/state.js';
import { type Fight, UNATTENDED_ROUNDS } from '../../engine/history/fight.js';
import { sharedLength, updateCopy } from '../../engine/history/growing-lists.js';
import type { JournalEntry } from '../../engine/history/journal.js';
import { openSaveData, saveOf } from '../../formats/saves/save.js';
import { type Problem, refuse, tried } from '../../schema/problem.js';
import type { Point } from '../../space/distance.js';
import { type FaultListener, problemsOf } from '../faults.js';
import { mapPaced, paced, pacer, Queue } from '../pacing.js';
import { followPlan } from '../plans/following.js';
import { preparePlans, prepareSuggestion } from '../plans/knowledge.js';
import { suggestionIn } from '../plans/suggestions.js';
import type { Command, Dismissal, FightSummary, FightView } from '../protocol.js';
import { deedsIn } from '../recap/deeds.js';
import { RateLimit } from '../session/rate-limit.js';
import type { FightWriter, Save, TableSettings } from '../storage/store.js';
import { Alarm } from '../waiting/alarm.js';
import { rollFor, runOut } from '../waiting/late-answers.js';
import { attended, countdownOf, dueAtOf, retimed } from '../waiting/time-limit.js';
import { hasPerson, playBeat } from './autoplay.js';
import { obey } from './obey.js';

const BEAT_MS = 700;

/** Someone who is shown each change. */
export interface Watcher {
  /** The id of its seat, unless it is the game master's. */
  readonly seat?: string;
  /** Whatever is slow in the next `update`. */
  prepare?(): Promise<void>;
  update(): void;
  /** Someone points at the map: a seat with these combatants, or else the game master. */
  showPoint?(at: Point, by?: readonly string[]): void;
  dismiss(reason: Dismissal): void;
}

interface TableOptions {
  readonly id: string;
  readonly store: FightWriter;
  readonly settings?: TableSettings;
  /** How many of the fight's entries the store has. */
  readonly storedEntries?: number;
  /** For a terminal, which cannot be watched: tactics never wait for the clock, and stop after this many rounds. */
  readonly roundsAtOnce?: number;
  readonly onFault?: FaultListener;
  /** The combatants that have a seat, whose players the time limit is for. */
  seated?(): readonly string[];
  /** Runs once a change is stored and before anyone is shown it, within the table's turn. */
  onStored?(table: Table): Promise<void>;
}

/** Tactics wait if playing on would drop what a save can still redo. */
export const firstSettings = (fight: Fight): TableSettings => ({
  pause: fight.canRedo && fight.isAutomatic ? 'undo' : null,
  opened: [],
});

export function summaryOf(id: string, { encounter, state }: Fight, updatedAt = Date.now()): FightSummary {
  const { ruleset, round, outcome } = state;
  return { id, name: encounter.name ?? '', ruleset, round, teams: teamsOf(state), outcome, updatedAt };
}

/**
 * One open fight: it takes commands, lets tactics play, and stores each change before anyone hears of it. Until a
 * change is stored `fight` is ahead of the store, so whatever is shown of it is read through `look`.
 */
export class Table {
  readonly id: string;
  /** Tactics left alone play only while there is one. */
  readonly watchers = new Set<Watcher>();
  settings: TableSettings;
  private scriptProblems: readonly Problem[] | undefined;
  private readonly queue = new Queue();
  private readonly points = new RateLimit(5, 1);
  private readonly entries: JournalEntry[] = [];
  private storedEntries: number;
  private stored: { save: Save; settings: TableSettings };
  private lastInputRound: number;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly alarm = new Alarm(() => this.unasked(() => this.answerIfLate()));
  private isClosed = false;

  constructor(
    public fight: Fight,
    private readonly options: TableOptions,
  ) {
    this.id = options.id;
    this.settings = options.settings ?? firstSettings(fight);
    this.storedEntries = options.storedEntries ?? 0;
    this.stored = this.snapshot();
    this.lastInputRound = fight.state.round;
  }

  /** The game master's. */
  get view(): FightView {
    const { id, fight, settings, problems } = this;
    const { state, decision, seed, canUndo, canRedo, isAutomatic, scriptedAnswer: scripted } = fight;
    const revision = fight.journal.serial;
    const master = {
      seed,
      revision,
      canUndo,
      canRedo,
      automatic: isAutomatic,
      scripted,
      players: fight.players,
      pause: settings.pause,
      opened: settings.opened,
      timeLimit: settings.timing?.seconds,
      problems,
      deeds: state.outcome ? deedsIn(fight) : undefined,
      isStoryShared: settings.shared,
    };
    // An order's options are most of a crowded fight's view, and the next beat would throw them away.
    const isFleeting = this.isKeepingTime && decision?.kind === 'order';
    const options = isFleeting ? [] : fight.options({ allies: true });
    const suggestion = decision && suggestionIn(fight);
    const name = fight.encounter.name ?? '';
    const plans = Object.fromEntries(fight.plans.all);
    const countdown = countdownOf(settings);
    return { id, name, role: 'master', state, decision, options, suggestion, plans, countdown, master };
  }

  /** What the rules forbid in a script, while tactics are paused for that. */
  get problems(): readonly Problem[] | undefined {
    return this.settings.pause === 'script' ? this.scriptProblems : undefined;
  }

  get isIdle(): boolean {
    return this.watchers.size === 0 && this.queue.isEmpty && !this.alarm.isSet;
  }

  /** Runs after the commands before it, and before those after it. */
  look<T>(read: () => T | Promise<T>): Promise<T> {
    return this.queue.run(() => (this.isClosed ? refuse('not-found') : read()));
  }

  /** Given as a function, the command is made when its turn comes, against the fight as it then stands. */
  command(command: Command | (() => Command | Promise<Command>)): Promise<void> {
    return this.change(async () => {
      const rest = pacer();
      const given = typeof command === 'function' ? await command() : command;
      await rest();
      await preparePlans(this.fight, given);
      this.settings = attended(await paced(obey(this.fight, this.settings, given)));
      this.lastInputRound = this.fight.state.round;
      return this.answerAtOnce();
    });
  }

  /** Gives the players an ended fight's story, or takes it back. */
  share(shared: boolean): Promise<void> {
    return this.change(() => {
      if (shared && !this.fight.state.outcome) refuse('recap-needs-end');
      this.settings = { ...this.settings, shared };
    });
  }

  /** Shows the watchers where someone points: a seat, or else the game master. */
  point(at: Point, seat?: { readonly id: string; readonly combatants: readonly string[] }): Promise<void> {
    return this.look(() => {
      if (!this.points.allows(seat?.id ?? '')) refuse('too-fast');
      for (const watcher of this.watchers) watcher.showPoint?.(at, seat?.combatants);
    });
  }

  /** Lets plans and tactics answer up to the first person's decision, and stores the fight. */
  begin(): Promise<void> {
    return this.change(() => this.answerAtOnce());
  }

  watch(watcher: Watcher): Promise<void> {
    return this.look(async () => {
      await prepareSuggestion(this.fight);
      await watcher.prepare?.();
      watcher.update();
      this.watchers.add(watcher);
      this.keepTime();
    });
  }

  unwatch(watcher: Watcher): void {
    this.watchers.delete(watcher);
    this.keepTime();
  }

  /** Has the watchers look again, for a change that is not the fight's. */
  refresh(): Promise<void> {
    return this.queue.run(() => this.announce());
  }

  /** Starts or stops the awaited player's time, for when the table is opened or its seats change. */
  async reviewTime(): Promise<void> {
    if (!this.settings.timing) return;
    if (this.retimed() === this.settings && this.queue.isEmpty) this.keepTime();
    else await this.unasked(() => {});
  }

  /** It takes nothing more, and resolves once the command under way has ended. */
  close(): Promise<void> {
    this.isClosed = true;
    this.keepTime();
    return this.queue.run(() => {});
  }

  private pause(pause: TableSettings['pause'], problems?: readonly Problem[]): void {
    this.settings = { ...this.settings, pause };
    this.scriptProblems = problems;
  }

  private get isRunning(): boolean {
    return this.settings.pause === null && this.fight.isAutomatic;
  }

  /** Whether tactics are playing by themselves, a beat at a time, for someone to watch. */
  private get isKeepingTime(): boolean {
    return this.isRunning && this.watchers.size > 0 && !this.isClosed;
  }

  private async answerAtOnce(): Promise<void> {
    const rest = pacer();
    for (;;) {
      if (this.fight.plans.awaited) await preparePlans(this.fight);
      await prepareSuggestion(this.fight);
      const isAtOnce = this.options.roundsAtOnce !== undefined || hasPerson(this.fight);
      if (this.isRunning && isAtOnce) this.playUnattended();
      else if (!followPlan(this.fight, { isPaused: this.settings.pause === 'asked' })) return;
      await rest();
    }
  }

  private playUnattended(): void {
    const rounds = this.options.roundsAtOnce ?? UNATTENDED_ROUNDS;
    if (this.fight.state.round >= this.lastInputRound + rounds) return this.pause('unattended');
    const { problems } = tried(() => playBeat(this.fight));
    if (problems) this.pause('script', problems);
  }

  private retimed(): TableSettings {
    return this.settings.timing
      ? retimed(this.settings, this.fight, this.options.seated?.() ?? [])
      : this.settings;
  }

  private async answerIfLate(): Promise<void> {
    // An answer may have been ahead of this in the queue.
    if ((dueAtOf(this.retimed()) ?? Number.POSITIVE_INFINITY) > Date.now()) return;
    const late = this.fight.decision?.by;
    this.settings = await runOut(this.fight, this.settings);
    if (this.settings.pause) return;
    do await this.answerAtOnce();
    while (rollFor(this.fight, late));
  }

  /** All or nothing, in memory as in the store. */
  private change(act: () => void | Promise<void>): Promise<void> {
    return this.look(async () => {
      try {
        await act();
        this.settings = this.retimed();
        // Its next ending may be another, which is for the game master to share again.
        if (this.settings.shared && !this.fight.state.outcome)
          this.settings = { ...this.settings, shared: false };
        const { id, fight, settings } = this;
        const save = saveOf(fight);
        const unchanged = Math.min(this.storedEntries, sharedLength(this.entries, save.entries));
        const summary = { ...summaryOf(id, fight), dueAt: dueAtOf(settings) };
        await this.options.store.writeFight({ save, unchanged, settings, summary });
        this.storedEntries = save.entries.length;
        this.stored = this.snapshot();
      } catch (error) {
        this.takeBack();
        throw error;
      }
      await this.options.onStored?.(this).catch(this.options.onFault);
      await this.announce();
    });
  }

  private snapshot() {
    const save = saveOf(this.fight);
    updateCopy(this.entries, save.entries);
    return { save: { ...save, entries: this.entries }, settings: this.settings };
  }

  private takeBack(): void {
    const { save, settings } = this.stored;
    const outline = ({ encounter: _, entries, ...rest }: Save) => JSON.stringify([rest, entries.length]);
    const now = saveOf(this.fight);
    this.settings = settings;
    if (outline(now) !== outline(save) || now.entries.at(-1) !== save.entries.at(-1))
      this.fight = openSaveData(save);
  }

  private async announce(): Promise<void> {
    await mapPaced([...this.watchers], async (watcher) => {
      await watcher.prepare?.();
      if (this.watchers.has(watcher)) watcher.update();
    });
    this.keepTime();
  }

  private keepTime(): void {
    this.alarm.set(this.isClosed ? undefined : dueAtOf(this.settings));
    if (this.isKeepingTime) {
      this.timer ??= setTimeout(() => this.beat(), BEAT_MS);
      return;
    }
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private beat(): Promise<void> {
    this.timer = undefined;
    return this.unasked(() => {
      // A command that was ahead of it in the queue may have paused the tactics.
      if (this.isRunning) this.playUnattended();
      return this.answerAtOnce();
    });
  }

  /** A change that nobody asked for, so a pause is the only way to say that it failed. */
  private async unasked(act: () => void | Promise<void>): Promise<void> {
    try {
      await this.change(act);
    } catch (error) {
      if (this.isClosed) return;
      this.pause('script', problemsOf(error, this.options.onFault ?? (() => {})));
      await this.refresh();
    }
  }
}
