import type { Decision, RollDecision } from './decisions.js';
import type { Encounter } from './encounter.js';
import type { Logged } from './events.js';
import { FightDice, impossibleTotal, RollNeeded } from './fight-dice.js';
import type { Option, OptionScope, Order } from './orders.js';
import { InputError, type Problem, problem, refuse } from './problem.js';
import { byTactic, Referee } from './referee.js';
import { replay } from './replay.js';
import type { Ruleset } from './ruleset.js';
import { applyRuling, type Ruling } from './rulings/index.js';
import { ScriptReader } from './script.js';
import { type HeldRoll, type State, who } from './state.js';

/** One command and all that followed from it, up to the next decision. */
export interface Entry {
  readonly by: 'start' | 'person' | 'tactic';
  readonly events: readonly Logged[];
  /** Where the generator and the scripts stood afterwards, so that undoing cannot be used to roll again. */
  readonly generator: readonly number[];
  readonly scripts: Readonly<Record<string, number>>;
}

/** All that there is to keep of a fight. */
export interface Journal {
  readonly encounter: Encounter;
  readonly seed: number;
  /** The id of the awaited decision. It only grows, through undo too. */
  readonly serial: number;
  readonly entries: readonly Entry[];
  /** How many of the entries stand; the rest are undone, and can be redone. */
  readonly position: number;
}

/** How long tactics play with no person's input before they stop to ask. */
export const UNATTENDED_ROUNDS = 10;

export type Awaited = Decision & { readonly id: number };

function sameDecision(a: Decision | null, b: Decision | null): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A fight with people at it: it waits for decisions and real dice, takes rulings, and can be undone. */
export class Fight {
  readonly encounter: Encounter;
  readonly seed: number;
  private readonly entries: Entry[];
  private position: number;
  private serial: number;
  private readonly scripts: ScriptReader;
  private readonly dice: FightDice;
  private referee!: Referee;
  private awaited: Decision | null = null;
  private log: Logged[] = [];

  constructor(
    readonly ruleset: Ruleset,
    journal: Journal,
  ) {
    this.encounter = journal.encounter;
    this.seed = journal.seed;
    this.entries = [...journal.entries];
    this.position = journal.position;
    this.serial = journal.serial;
    this.scripts = new ScriptReader(ruleset, this.encounter);
    this.dice = new FightDice(this.seed, this.scripts, true);
    this.restore();
  }

  static start(ruleset: Ruleset, encounter: Encounter, seed: number): Fight {
    return new Fight(ruleset, { encounter, seed, serial: 1, entries: [], position: 0 });
  }

  get state(): State {
    return this.referee.state;
  }

  get events(): readonly Logged[] {
    return this.log;
  }

  /** Null once the fight has ended. */
  get decision(): Awaited | null {
    return this.awaited && { id: this.serial, ...this.awaited };
  }

  /** A live view: the entries are shared, not copied. */
  get journal(): Journal {
    const { encounter, seed, serial, entries, position } = this;
    return { encounter, seed, serial, entries, position };
  }

  get canUndo(): boolean {
    return this.position > 1;
  }

  get canRedo(): boolean {
    return this.position < this.entries.length;
  }

  /** Whether a script or a tactic answers the awaited decision, rather than a person. */
  get isAutomatic(): boolean {
    const { awaited } = this;
    if (!awaited || awaited.kind === 'roll') return false;
    return who(this.state, awaited.by).profile.control === 'tactic' || this.scriptedAnswer !== undefined;
  }

  /** What a script has ready for the awaited decision. */
  get scriptedAnswer(): Order | undefined {
    return this.awaited ? this.scripts.nextAnswer(this.awaited)?.value : undefined;
  }

  options(scope: OptionScope = {}): Option[] {
    const { awaited } = this;
    return !awaited || awaited.kind === 'roll' ? [] : this.ruleset.options(this.state, awaited, scope);
  }

  /** What the decider's tactic would do; for real dice, that the app rolls them. */
  suggestion(): Order {
    const decision = this.awaiting(this.serial);
    return decision.kind === 'roll' ? { do: 'roll-for-me' } : byTactic(this.referee, decision);
  }

  /** Why this answer would be refused, if it would. */
  check(order: Order): Problem | null {
    const decision = this.awaiting(this.serial);
    if (decision.kind !== 'roll') return this.ruleset.check(this.state, decision, order);
    if (order.do === 'roll-for-me') return null;
    return order.do === 'roll' ? impossibleTotal(decision.dice, order.total) : problem('roll-awaited');
  }

  /** A person's answer. With `follows`, it is undone together with the command before it. */
  answer(id: number, order: Order, follows = false): void {
    const decision = this.awaiting(id);
    const fault = this.check(order);
    if (fault) throw new InputError([fault]);
    this.command(follows ? 'tactic' : 'person', () => {
      if (decision.kind === 'roll') return this.takeRoll(decision, order);
      // A person who answers in a script's place takes the place of that line.
      this.scripts.take(this.scripts.nextAnswer(decision));
      this.ruleset.obey(this.referee, decision, order);
    });
    this.serial++;
  }

  /** Lets the script, or else the tactic, answer. With `asked`, it counts for undo as a person's doing. */
  playAutomatic(asked = false): void {
    const decision = this.awaiting(this.serial);
    if (decision.kind === 'roll') refuse('roll-awaited');
    this.command(asked ? 'person' : 'tactic', () => {
      const order = this.scripts.takeAnswer(this.referee, decision) ?? byTactic(this.referee, decision);
      this.ruleset.obey(this.referee, decision, order);
    });
    this.serial++;
  }

  /** Lets scripts and tactics play until a person must answer. The bound keeps two tactics from playing for ever. */
  advance(rounds = this.state.rules.maxRounds): void {
    const lastRound = this.state.round + rounds;
    while (this.isAutomatic && this.state.round < lastRound) this.playAutomatic();
  }

  rule(ruling: Ruling): void {
    const before = this.awaited;
    const { round } = this.state;
    this.command('person', () => applyRuling(this.referee, ruling));
    // A ruling elsewhere must not make a player's answer stale.
    if (round !== this.state.round || !sameDecision(before, this.awaited)) this.serial++;
  }

  /** Takes back the last thing that a person did and what followed; with `single`, only the last command. */
  undo(single = false): void {
    if (!this.canUndo) refuse('nothing-to-undo');
    const lastByPerson = this.entries.findLastIndex(
      ({ by }, index) => index < this.position && by === 'person',
    );
    this.position = single || lastByPerson < 0 ? this.position - 1 : lastByPerson;
    this.serial++;
    this.restore();
  }

  redo(single = false): void {
    if (!this.canRedo) refuse('nothing-to-redo');
    const withFollowers = !single && this.entries[this.position]?.by === 'person';
    do this.position++;
    while (withFollowers && this.entries[this.position]?.by === 'tactic');
    this.serial++;
    this.restore();
  }

  private awaiting(id: number): Decision {
    if (id !== this.serial) refuse('stale-decision');
    return this.awaited ?? refuse('fight-over');
  }

  private takeRoll({ by, purpose, dice }: RollDecision, order: Order): void {
    this.scripts.take(this.scripts.nextRoll(by, purpose));
    const roll = order.total === undefined ? this.referee.rollFreely(dice) : { dice, total: order.total };
    this.hold([...this.state.tray, { by, purpose, roll }]);
  }

  /** All or nothing: a failure rebuilds the state from the journal, so success never pays for a copy. */
  private command(by: Entry['by'], act: () => void): void {
    const start = this.log.length;
    try {
      act();
      this.settle();
    } catch (error) {
      this.restore();
      throw error;
    }
    this.entries.length = this.position;
    this.position = this.entries.push(this.entrySince(by, start));
  }

  private entrySince(by: Entry['by'], start: number): Entry {
    return { by, events: this.log.slice(start), generator: this.dice.position, scripts: this.scripts.used };
  }

  private restore(): void {
    const standing = this.entries.slice(0, this.position);
    const last = standing.at(-1);
    this.log = standing.flatMap(({ events }) => events);
    const state = replay(this.ruleset, this.encounter, this.log);
    this.referee = new Referee(this.ruleset, state, this.dice, (event) => {
      this.log.push(this.referee.stamp(event));
    });
    if (last) this.dice.position = last.generator;
    this.scripts.used = last?.scripts ?? {};
    const restored = this.log.length;
    this.settle();
    if (this.log.length === restored) return;
    // A new fight, or a save that stopped where a since-corrected rule no longer waits.
    const start = restored - (last?.events.length ?? 0);
    this.entries.length = Math.max(0, this.position - 1);
    this.position = this.entries.push(this.entrySince(last?.by ?? 'start', start));
  }

  /** Steps until someone must decide or roll, or the fight ends. */
  private settle(): void {
    for (;;) {
      const next = this.tryStep();
      if (next === 'stepped') continue;
      if (next?.kind === 'roll') {
        this.awaited = next;
        return;
      }
      // Rolls still held now were for a step that a ruling has cancelled.
      this.hold([]);
      const standing = next && !this.scripts.nextAnswer(next) && this.referee.standingAnswer(next);
      this.awaited = next;
      if (!next || !standing) return;
      this.ruleset.obey(this.referee, next, standing);
    }
  }

  private tryStep(): Decision | 'stepped' | null {
    this.dice.beginStep(this.state.tray);
    try {
      const next = this.referee.step();
      this.hold(this.dice.trayAfter(true));
      return next;
    } catch (signal) {
      if (!(signal instanceof RollNeeded)) throw signal;
      this.hold(this.dice.trayAfter(false));
      return { ...signal.decision, ...this.ruleset.rollContext?.(this.state, signal.decision) };
    }
  }

  private hold(tray: readonly HeldRoll[]): void {
    const held = this.state.tray;
    // Trying a step again only reorders what is held, and that is no change.
    if (tray.length !== held.length) this.referee.emit({ type: 'dice-held', tray });
  }
}
