import { sumOf } from '../../collections/numbers.js';
import { type Dice, diceOf } from '../../dice/notation.js';
import type { Roll } from '../../dice/random.js';
import { type Problem, problem, refuse } from '../../schema/problem.js';
import { isCheckRuling } from '../checks/check.js';
import { rollApart } from '../checks/dice.js';
import type { Decision, RollDecision } from '../core/decisions.js';
import type { Logged } from '../core/events.js';
import type { Order } from '../core/orders.js';
import { byTactic, type DiceSource, Referee } from '../core/referee.js';
import { replay } from '../core/replay.js';
import type { Ruleset } from '../core/ruleset.js';
import { ScriptReader } from '../core/script.js';
import type { Combatant, HeldRoll, State } from '../core/state.js';
import { applyRuling } from '../rulings/index.js';
import { FightDice, impossibleTotal, RollNeeded, rollDecision } from './fight-dice.js';
import { applyHandOvers, hasOwnAnswer } from './hand-over.js';
import type { Journal, JournalCommand, JournalEntry, KeptRoll, RollRequest, Stop } from './journal.js';
import { RollKeeper } from './roll-keeper.js';

export const CONTINUE = { do: 'continue' } as const;

/** Each roll of a check takes a seed so far from the last, and so from those of the fights numbered next to this. */
const SEEDS_APART = 2 ** 32;

/** A fight at the end of some history. It takes one command at a time, and says what the journal must keep. */
export class Play implements DiceSource {
  readonly log: Logged[];
  referee: Referee;
  readonly scripts: ScriptReader;
  readonly dice: FightDice;
  /** Known once `perform` has been called. */
  awaited: Decision | null = null;
  private rolls: RollKeeper;
  private entryStart = 0;
  private command: JournalCommand | undefined;

  constructor(
    readonly ruleset: Ruleset,
    private readonly source: Pick<Journal, 'encounter' | 'seed' | 'handedOver'>,
    history: readonly JournalEntry[],
  ) {
    const { encounter, seed } = source;
    const last = history.at(-1);
    this.log = history.flatMap(({ events }) => events);
    this.rolls = new RollKeeper(sumOf(history, ({ rolls }) => rolls?.length ?? 0));
    this.scripts = new ScriptReader(ruleset, encounter);
    this.scripts.used = last?.scripts ?? {};
    this.dice = new FightDice(seed, this.scripts, true);
    if (last) this.dice.position = last.generator;
    this.referee = this.refereeOfLog();
  }

  get state(): State {
    return this.referee.state;
  }

  get stop(): Stop {
    return { round: this.state.round, second: this.ruleset.secondOf?.(this.state), awaited: this.awaited };
  }

  /** What the decider's tactic would do; for real dice, that the app rolls them. */
  suggestion(): Order {
    const { awaited } = this;
    if (!awaited || awaited.kind === 'ruling') return CONTINUE;
    return awaited.kind === 'roll' ? { do: 'roll-for-me' } : byTactic(this.referee, awaited);
  }

  /** Why this answer to the awaited decision would be refused, if it would. */
  check(order: Order): Problem | null {
    const { awaited } = this;
    if (!awaited) return problem('fight-over');
    if (awaited.kind === 'ruling') return order.do === CONTINUE.do ? null : problem('ruling-awaited');
    if (awaited.kind !== 'roll') return this.ruleset.check(this.state, awaited, order);
    if (order.do === 'roll-for-me') return null;
    return order.do === 'roll' ? impossibleTotal(awaited.dice, order.total) : problem('roll-awaited');
  }

  /** Carries out a ruling or a legal answer, or nothing, and goes on to the next decision. */
  perform(by: JournalEntry['by'], command?: JournalCommand): JournalEntry {
    const at = this.stop;
    this.entryStart = this.log.length;
    this.command = command;
    const before = { generator: this.dice.position, scripts: this.scripts.used, rolls: this.rolls.count };
    try {
      if (command) this.obey(command);
      this.settle();
    } catch (error) {
      // All or nothing: a failure rebuilds the state from the log, so success never pays for a copy.
      this.log.length = this.entryStart;
      this.referee = this.refereeOfLog();
      this.awaited = at.awaited;
      this.dice.position = before.generator;
      this.scripts.used = before.scripts;
      this.rolls = new RollKeeper(before.rolls);
      throw error;
    }
    return {
      by,
      ...(command && { command: { ...command, at } }),
      events: this.log.slice(this.entryStart),
      ...this.rolls.close(),
      generator: this.dice.position,
      scripts: this.scripts.used,
    };
  }

  roll(roller: Combatant, purpose: string, dice: Dice, isSecret?: boolean): Roll {
    return this.rolls.forStep(roller.id, purpose, dice, () =>
      this.throwDice(this.requestFor(rollDecision(roller.id, purpose, dice)), dice, roller, isSecret),
    );
  }

  rollFreely(dice: Dice): Roll {
    if (dice.sides.length === 0) return this.dice.rollFreely(dice);
    const { round, second } = this.stop;
    const purpose = this.command && 'ruling' in this.command ? this.command.ruling.do : '';
    return this.rolls.keep(this.throwDice({ round, second, by: null, purpose }, dice)).roll;
  }

  /** A roll that a step or a ruling needs. It throws `RollNeeded` if a person must be asked. */
  protected throwDice(request: RollRequest, dice: Dice, roller?: Combatant, isSecret?: boolean): KeptRoll {
    const roll = roller ? this.dice.roll(roller, request.purpose, dice, isSecret) : this.rollForRuling(dice);
    return { ...request, roll };
  }

  private rollForRuling(dice: Dice): Roll {
    const { command } = this;
    if (!command || !('ruling' in command) || !isCheckRuling(command.ruling))
      return this.dice.rollFreely(dice);
    const { ruling, seed = this.source.seed } = command;
    return rollApart(dice, ruling, seed + SEEDS_APART * (this.rolls.count + 1));
  }

  /** The roll that a person was asked for. */
  protected takeDice(request: RollRequest, dice: Dice, { total }: Order): KeptRoll {
    const roll = total === undefined ? this.dice.rollFreely(dice) : { dice: dice.text, total };
    return { ...request, roll, asked: true };
  }

  protected hadPerson?(round: number): boolean | undefined;

  /** Whether play stops here despite a standing answer. A player's own is given as a command, which corrections keep. */
  protected stopsAt(decision: Decision): boolean {
    return hasOwnAnswer(this.source.handedOver, decision);
  }

  private refereeOfLog(): Referee {
    const referee = new Referee(
      this.ruleset,
      applyHandOvers(replay(this.ruleset, this.source.encounter, this.log), this.source.handedOver),
      this,
      (event) => {
        this.rolls.notice(event, this.log.length - this.entryStart);
        this.log.push(this.referee.stamp(event));
      },
    );
    referee.hasMaster = true;
    referee.hadPerson = (round) => this.hadPerson?.(round);
    return referee;
  }

  private requestFor(decision: RollDecision): RollRequest {
    const { round, second } = this.stop;
    const { by, purpose } = decision;
    return { round, second, by, purpose, ...this.ruleset.rollContext?.(this.state, decision) };
  }

  private obey(command: JournalCommand): void {
    const { referee } = this;
    if ('ruling' in command) return applyRuling(referee, command.ruling);
    if ('note' in command) return referee.emit(command.note);
    const awaited = this.awaited ?? refuse('fight-over');
    const { by } = awaited;
    if (command.late) referee.emit({ type: 'timed-out', by, answer: command.late });
    if (awaited.kind === 'ruling') return referee.emit({ type: 'ruled-on', by });
    if (awaited.kind !== 'roll') {
      if (command.supplied) referee.emit({ type: 'supplied', by, what: 'answer' });
      return referee.obey(awaited, command.order);
    }
    const kept = this.rolls.keep(
      this.takeDice(this.requestFor(awaited), diceOf(awaited.dice), command.order),
    );
    this.hold([...this.state.tray, { by, purpose: awaited.purpose, ...kept }]);
  }

  /** Steps until someone must decide or roll, or the fight ends. */
  private settle(): void {
    for (;;) {
      const next = this.tryStep();
      if (next === 'stepped') continue;
      this.awaited = next;
      if (next?.kind === 'roll') return;
      // Rolls still held now were for a step that a ruling has cancelled.
      this.hold([]);
      if (!next || next.kind === 'ruling' || this.scripts.nextAnswer(next)) return;
      const standing = this.referee.standingAnswer(next);
      if (!standing || this.stopsAt(next)) return;
      this.referee.obey(next, standing);
    }
  }

  private tryStep(): Decision | 'stepped' | null {
    const { outcome, improvising, tray } = this.state;
    if (improvising && !outcome) return { kind: 'ruling', ...improvising };
    this.rolls.beginStep(tray);
    try {
      const next = this.referee.step();
      this.hold(this.rolls.trayAfter(true));
      return next;
    } catch (signal) {
      if (!(signal instanceof RollNeeded)) throw signal;
      this.hold(this.rolls.trayAfter(false));
      return { ...signal.decision, ...this.ruleset.rollContext?.(this.state, signal.decision) };
    }
  }

  private hold(tray: readonly HeldRoll[]): void {
    // Trying a step again only reorders what is held, and that is no change.
    if (tray.length !== this.state.tray.length) this.referee.emit({ type: 'dice-held', tray });
  }
}
