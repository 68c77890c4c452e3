import { type Dice, diceOf } from '../../dice/notation.js';
import type { Roll } from '../../dice/random.js';
import { lapseWithAttacks, ruledAttacks } from '../combat/adjustments.js';
import { lapseAtRoundEnd } from '../combat/conditions.js';
import { actAtRoundEnd, canNobodyAct, isWearingDown } from '../combat/round-end.js';
import { makeEntrances } from '../scenes/entrances.js';
import { naturalOutcome, objectiveMet } from '../scenes/objectives.js';
import { alertWatchers, isStandoff } from '../tactics/pursuit.js';
import type { Choice } from './decisions.js';
import type { GameEvent, Logged } from './events.js';
import type { Order } from './orders.js';
import { applierOf } from './replay.js';
import type { Ruleset } from './ruleset.js';
import { type Combatant, type Game, type Outcome, type State, who } from './state.js';

export interface DiceSource {
  /** With `isSecret`, the app makes it even for someone who has real dice. */
  roll(roller: Combatant, purpose: string, dice: Dice, isSecret?: boolean): Roll;
  /** The game master's own dice, which the app always rolls. */
  rollFreely(dice: Dice): Roll;
}

/** Runs the rules on one state, in place. Every way of playing a fight goes through it. */
export class Referee<G extends Game = Game> {
  /** The fight is undecided when this round ends. */
  roundLimit = Number.POSITIVE_INFINITY;
  /** Play stops when this round ends, with the fight still open. */
  lastRound = Number.POSITIVE_INFINITY;
  /** Whether there is a game master to stop for. */
  hasMaster = false;
  /** For playing the past again: whether a person was in that round, whoever plays now. */
  hadPerson?: (round: number) => boolean | undefined;

  constructor(
    readonly ruleset: Ruleset<G>,
    readonly state: State<G>,
    private readonly dice: DiceSource,
    private readonly listener?: (event: GameEvent) => void,
    private readonly apply = applierOf(ruleset),
  ) {}

  emit(event: GameEvent<G>): void {
    this.apply(this.state, event);
    this.listener?.(event);
  }

  roll(roller: Combatant, purpose: string, dice: Dice, isSecret?: boolean): Roll {
    if (dice.sides.length === 0) return { dice: dice.text, total: 0, faces: [] };
    return this.dice.roll(roller, purpose, dice, isSecret);
  }

  rollFreely(notation: string): Roll {
    return this.dice.rollFreely(diceOf(notation));
  }

  /** C6: someone tries something else, or an ability's text. It must be the last thing that its step does. */
  improvise(by: string, text = '', ability?: string): void {
    const stops = this.hasMaster && this.state.rules.askMaster;
    this.emit({ type: 'improvised', by, text, ability, ...(stops && { stops }) });
  }

  /** Makes one step; or else returns the awaited decision, or null when play has stopped. */
  step(): G['choice'] | 'stepped' | null {
    const { state, ruleset } = this;
    if (state.outcome) return null;
    if (!state.roundOpen) return this.openRound();
    const outcome = naturalOutcome(state);
    if (outcome && !ruleset.isBusy(state)) return this.end(outcome);
    const ruled = ruledAttacks(this);
    const progress = ruleset.advance(this);
    lapseWithAttacks(this, ruled);
    if (progress === 'stepped') return progress;
    if (state.map) alertWatchers(this);
    if (typeof progress === 'object') return progress;
    if (state.conditions.length > 0 && actAtRoundEnd(this)) return 'stepped';
    lapseAtRoundEnd(this);
    this.emit({ type: 'round-ended' });
    return 'stepped';
  }

  /** Plays until it stops. Tactics answer whatever `scripted` and the standing answers do not. */
  playOut(scripted?: (decision: G['choice']) => G['order'] | undefined): void {
    for (let next = this.step(); next !== null; next = this.step())
      if (next !== 'stepped') this.obey(next, scripted?.(next) ?? byTactic(this, next));
  }

  /** Takes a legal answer. */
  obey(decision: G['choice'], order: G['order']): void {
    const ruled = ruledAttacks(this);
    this.ruleset.obey(this, decision, order);
    lapseWithAttacks(this, ruled);
  }

  /** The answer given in advance to a yes-or-no question, if there is one. */
  standingAnswer(decision: Choice): Order | undefined {
    if (decision.kind === 'order') return undefined;
    const question = this.ruleset.questions[decision.kind];
    const standing = who(this.state, decision.by).profile.standing[decision.kind];
    if (!question || !standing || standing === 'ask') return undefined;
    return standing === 'always' ? question.yes : question.no;
  }

  /** The event with its time, as the log keeps it. */
  stamp(event: GameEvent): Logged {
    const second = ('second' in event ? event.second : undefined) ?? this.ruleset.secondOf?.(this.state);
    return Object.assign({ type: event.type, round: this.state.round }, event, { second });
  }

  private end({ result, winner, ruled }: Outcome): null {
    const objective = objectiveMet(this.state);
    if (objective) this.emit({ type: 'objective-met', objective });
    this.emit({ type: 'fight-ended', result, winner, ruled });
    return null;
  }

  /**
   * B7: a fight in which nobody can reach anybody is undecided, unless a person might find a way, such as
   * picking a lock. A4: so is one in which nobody can act, which no decision would ever stop.
   */
  private isStuck(): boolean {
    const { state, ruleset } = this;
    const isHalted = canNobodyAct(state);
    if (!(state.map || isHalted) || state.round === 0) return false;
    const mayChange =
      state.objectives?.length ||
      state.combatants.some(({ out }) => out === 'expected') ||
      isWearingDown(state);
    if (isHalted) return !mayChange || state.round >= state.rules.maxRounds;
    const hasPerson =
      this.hadPerson?.(state.round) ??
      (this.hasMaster && state.combatants.some(({ out, profile }) => !out && profile.control === 'person'));
    return !hasPerson && !mayChange && isStandoff(ruleset, state);
  }

  private openRound(): 'stepped' | null {
    const { round } = this.state;
    const met = round > 0 && objectiveMet(this.state);
    if (met) return this.end({ result: 'won', winner: met.team, ruled: false });
    const isStuck = this.isStuck();
    if (isStuck || round >= this.roundLimit) {
      this.emit({
        type: 'fight-ended',
        result: 'undecided',
        winner: null,
        ruled: false,
        ...(!isStuck && { atLimit: true }),
      });
      return null;
    }
    if (round >= this.lastRound) return null;
    this.emit({ type: 'round-started', round: round + 1 });
    makeEntrances(this);
    this.ruleset.startRound?.(this);
    return 'stepped';
  }
}

/** Answers for someone whom no person or script plays. */
export function byTactic(referee: Referee, decision: Choice): Order {
  return referee.standingAnswer(decision) ?? referee.ruleset.tactic(referee.state, decision);
}
