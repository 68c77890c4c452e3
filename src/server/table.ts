import { type Entry, Fight, type Journal, UNATTENDED_ROUNDS } from '../engine/fight.js';
import { InputError, type Problem, refuse } from '../engine/problem.js';
import { readOrder, readRuling } from '../formats/commands.js';
import type { Command, FightView } from '../table/protocol.js';
import { accept, hasPerson, playBeat } from './autoplay.js';
import { type FaultListener, problemsOf } from './failures.js';
import type { FightStore, Settings } from './fight-store.js';
import { mirror, sharedLength } from './mirror.js';

const BEAT_MS = 700;

/** One open fight: it takes commands, lets tactics play, and stores each change before anyone hears of it. */
export class Table {
  /** Called after each stored change. Tactics left alone play only while someone listens. */
  private readonly listeners = new Set<() => void>();
  private readonly entries: Entry[];
  private stored: { journal: Journal; settings: Settings };
  private problems: readonly Problem[] | undefined;
  private lastInputRound: number;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    readonly id: string,
    public fight: Fight,
    public settings: Settings,
    private readonly store: FightStore,
    /** How many of the fight's entries the store has. */
    private kept: number,
    private readonly onFault: FaultListener,
  ) {
    this.entries = [...fight.journal.entries];
    this.stored = { journal: { ...fight.journal, entries: this.entries }, settings };
    this.lastInputRound = fight.state.round;
  }

  get view(): FightView {
    const { id, fight, settings, problems } = this;
    const { state, decision, seed, canUndo, canRedo, isAutomatic, scriptedAnswer: scripted } = fight;
    const master = { seed, canUndo, canRedo, automatic: isAutomatic, scripted, ...settings, problems };
    return { id, name: fight.encounter.name ?? '', role: 'master', state, decision, master };
  }

  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    this.pace();
    return () => {
      this.listeners.delete(listener);
      this.pace();
    };
  }

  command(command: Command): void {
    this.change(() => {
      this.obey(command);
      this.lastInputRound = this.fight.state.round;
      this.answerAtOnce();
    });
  }

  /** Lets tactics answer up to the first person's decision. */
  begin(): void {
    this.change(() => this.answerAtOnce());
  }

  private obey(command: Command): void {
    const { fight } = this;
    const { ruleset, state, decision } = fight;
    switch (command.type) {
      case 'answer':
      case 'accept':
        if (!decision) refuse('fight-over');
        if (command.decision !== decision.id) refuse('stale-decision');
        if (command.type === 'accept') accept(fight, command.group === true);
        else fight.answer(decision.id, readOrder(ruleset, state, decision.by, command.order));
        return this.pause(this.settings.pause === 'asked' ? 'asked' : null);
      case 'rule':
        return fight.rule(readRuling(ruleset, state, command.ruling));
      case 'undo':
      case 'redo':
        fight[command.type](command.single);
        return this.pause(this.settings.pause === 'asked' ? 'asked' : fight.isAutomatic ? 'undo' : null);
      case 'pause':
        return this.pause('asked');
      case 'play':
        return this.pause(null);
      case 'step':
        if (!decision) refuse('fight-over');
        if (!fight.isAutomatic) refuse('person-awaited');
        fight.playAutomatic(true);
        return this.pause('asked');
      case 'open-sheet': {
        const others = this.settings.opened.filter((id) => id !== command.combatant);
        if (!state.combatants.some(({ id }) => id === command.combatant))
          refuse('unknown-combatant', { id: command.combatant }, ['combatant']);
        this.settings = { ...this.settings, opened: command.open ? [...others, command.combatant] : others };
      }
    }
  }

  private pause(pause: Settings['pause'], problems?: readonly Problem[]): void {
    this.settings = { ...this.settings, pause };
    this.problems = problems;
  }

  private get isRunning(): boolean {
    return this.settings.pause === null && this.fight.isAutomatic;
  }

  private answerAtOnce(): void {
    while (this.isRunning && hasPerson(this.fight)) this.playUnattended();
  }

  private playUnattended(): void {
    if (this.fight.state.round >= this.lastInputRound + UNATTENDED_ROUNDS) return this.pause('unattended');
    try {
      playBeat(this.fight);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.pause('script', error.problems);
    }
  }

  /** All or nothing, in memory as on disk. */
  private change(act: () => void): void {
    try {
      act();
      const { entries } = this.fight.journal;
      const kept = Math.min(this.kept, sharedLength(this.entries, entries));
      this.store.update(this.id, this.fight, this.settings, kept);
      mirror(this.entries, entries);
      this.kept = entries.length;
      this.stored = { journal: { ...this.fight.journal, entries: this.entries }, settings: this.settings };
    } catch (error) {
      this.takeBack();
      throw error;
    }
    this.announce();
  }

  private takeBack(): void {
    const { journal, settings } = this.stored;
    const now = this.fight.journal;
    this.settings = settings;
    if (now.serial !== journal.serial || now.position !== journal.position)
      this.fight = new Fight(this.fight.ruleset, journal);
  }

  /** Tells the listeners to look again. */
  announce(): void {
    for (const listener of this.listeners) listener();
    this.pace();
  }

  private pace(): void {
    if (this.isRunning && this.listeners.size > 0) {
      this.timer ??= setTimeout(() => this.beat(), BEAT_MS);
      return;
    }
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private beat(): void {
    this.timer = undefined;
    try {
      this.change(() => this.playUnattended());
    } catch (error) {
      // Nobody asked for this move, so the pause is the only way to say that it failed.

      this.pause('script', problemsOf(error, this.onFault));
      this.announce();
    }
  }
}
