import { addTo } from '../../collections/maps.js';
import type { Dice } from '../../dice/notation.js';
import { type Problem, problem, tried } from '../../schema/problem.js';
import { isChoice } from '../core/decisions.js';
import { isOfType } from '../core/events.js';
import type { Order } from '../core/orders.js';
import type { Ruleset } from '../core/ruleset.js';
import { type Combatant, find } from '../core/state.js';
import type { Steps } from '../core/steps.js';
import { RollNeeded } from './fight-dice.js';
import { type HandedOver, withoutOwnAnswers } from './hand-over.js';
import type { Journal, JournalEntry, KeptRoll, Moment, RollRequest, Stop } from './journal.js';
import { Play } from './play.js';

/** A command that the fight no longer takes, and why. */
export interface LeftOut {
  readonly command: NonNullable<JournalEntry['command']>;
  readonly reason: Problem;
}

interface Pending {
  readonly place: number;
  readonly entry: JournalEntry;
  readonly command: NonNullable<JournalEntry['command']>;
}

interface OldRoll {
  /** Of the entry that threw it. */
  readonly place: number;
  readonly kept: KeptRoll;
}

const compare = (a: Moment, b: Moment) => a.round - b.round || (a.second ?? 0) - (b.second ?? 0);

/** A condition acts as the round ends, whichever second was its last. */
const rollKey = ({ round, second, by, purpose, against, weapon }: RollRequest, dice: string) =>
  JSON.stringify(
    by === null ? [dice] : [round, purpose === 'condition' || second, by, purpose, against, weapon, dice],
  );

/** Names a question by what stays the same after a correction: not, say, by the action that would pay for a parry. */
function stopKey({ round, second, awaited }: Stop): string {
  if (awaited?.kind === 'roll') return rollKey({ ...awaited, round, second }, awaited.dice);
  const { kind, by, against } = awaited ?? {};
  return JSON.stringify([round, second, kind, by, against, kind === 'order' && awaited?.second]);
}

/**
 * Plays old commands again from a point where the past has changed. An answer or a roll is found by the question
 * that it was for, not by its turn, so it still counts when what came before it has gone or changed places.
 */
class Replayer extends Play {
  readonly entries: JournalEntry[] = [];
  readonly leftOut: LeftOut[] = [];
  private readonly answers = new Map<string, Pending[]>();
  private readonly rulings: Pending[] = [];
  private readonly oldRolls = new Map<string, OldRoll[]>();
  /** The rolls that play stopped for, thrown in the end or not. */
  private readonly stops = new Set<string>();
  private readonly orders: Pending[] = [];
  private readonly answered = new Set<Pending>();

  /** The rounds after which the fight was left undecided, and the one that it has reached. */
  private readonly standoffs = new Set<number>();
  private presentRound = 0;

  *playAgain(old: readonly JournalEntry[], present: Stop, handedOver?: HandedOver): Steps {
    yield* this.learn(old);
    this.presentRound = present.round;
    this.stops.add(stopKey(present));
    const opening = this.perform('start');
    if (opening.events.length > 0) this.entries.push(opening);
    for (;;) {
      const { stop } = this;
      const answers = this.answers.get(stopKey(stop));
      const isDone = !answers?.[0] && this.hasCaughtUp(stop, present);
      const [ruling] = this.rulings;
      if (ruling && (isDone || this.isDue(ruling, answers?.[0], stop))) this.ruleAgain(ruling);
      else if (isDone) break;
      else this.answerAgain(answers?.shift(), handedOver);
      yield;
    }
    // Rolls and "continue" only follow from the choices, so they are not worth reporting as left out.
    const unasked = [...this.answers.values()].flat().filter(({ command }) => isChoice(command.at.awaited));
    for (const { command } of unasked) this.leftOut.push({ command, reason: problem('no-longer-asked') });
    this.leftOut.sort((a, b) => compare(a.command.at, b.command.at));
  }

  protected override throwDice(
    request: RollRequest,
    dice: Dice,
    roller?: Combatant,
    isSecret?: boolean,
  ): KeptRoll {
    if (roller && this.stopsFor(request, dice, isSecret))
      throw new RollNeeded(roller.id, request.purpose, dice);
    return this.takeOld(request, dice);
  }

  protected override hadPerson(round: number): boolean | undefined {
    if (this.standoffs.has(round)) return false;
    return round < this.presentRound || undefined;
  }

  protected override stopsAt(): boolean {
    const key = stopKey(this.stop);
    return this.stops.has(key) || Boolean(this.answers.get(key)?.length);
  }

  /** Play stops where it did, whoever rolls now: for an answer, or for a ruling made while the roll was awaited. */
  private stopsFor(request: RollRequest, dice: Dice, isSecret = false): boolean {
    const key = rollKey(request, dice.text);
    const [old] = this.oldRollsFor(request, dice);
    if (!old) return !isSecret && this.stops.has(key);
    const [ruling] = this.rulings;
    const isRuledFirst =
      ruling !== undefined && ruling.place <= old.place && stopKey(ruling.command.at) === key;
    return old.kept.asked ?? isRuledFirst;
  }

  /** An older save does not say against whom, or with what, a secret roll was made. */
  private oldRollsFor({ against, weapon, ...bare }: RollRequest, { text }: Dice): OldRoll[] {
    const { oldRolls } = this;
    return (
      oldRolls.get(rollKey({ ...bare, against, weapon }, text)) ?? oldRolls.get(rollKey(bare, text)) ?? []
    );
  }

  protected override takeDice(request: RollRequest, dice: Dice): KeptRoll {
    return { ...this.takeOld(request, dice), asked: true };
  }

  private takeOld(request: RollRequest, dice: Dice): KeptRoll {
    const old = this.oldRollsFor(request, dice).shift()?.kept;
    const supplied = old ? old.supplied : true;
    if (supplied && request.by !== null)
      this.referee.emit({ type: 'supplied', by: request.by, what: 'roll' });
    return { ...request, roll: old?.roll ?? this.dice.rollFreely(dice), ...(supplied && { supplied }) };
  }

  private *learn(old: readonly JournalEntry[]): Steps {
    for (const [place, entry] of old.entries()) {
      yield;
      const { command, events, rolls = [] } = entry;
      for (const event of events)
        if (isOfType(event, 'fight-ended') && event.result === 'undecided' && !event.ruled)
          this.standoffs.add(event.round);
      for (const kept of rolls)
        if (kept.by !== null) addTo(this.oldRolls, rollKey(kept, kept.roll.dice), { place, kept });
      if (!command) continue;
      const pending = { place, entry, command };
      if (command.at.awaited?.kind === 'roll') this.stops.add(stopKey(command.at));
      if ('order' in command) addTo(this.answers, stopKey(command.at), pending);
      else this.rulings.push(pending);
      if ('order' in command && command.at.awaited?.kind === 'order') this.orders.push(pending);
    }
  }

  /** A ruling keeps its place before the answer that followed it. */
  private isDue({ place, command }: Pending, answer: Pending | undefined, stop: Stop): boolean {
    if (answer) return place < answer.place;
    return compare(command.at, stop) < 0 || stopKey(command.at) === stopKey(stop);
  }

  /** Whether a question that has no old answer is one for the people at the table. */
  private hasCaughtUp(stop: Stop, present: Stop): boolean {
    const { awaited } = stop;
    if (!awaited || stopKey(stop) === stopKey(present) || compare(stop, present) > 0) return true;
    if (awaited.kind !== 'order' && awaited.kind !== 'ruling') return false;
    const isToCome = (order: Pending) => {
      const { at } = order.command;
      const isOut = compare(at, stop) === 0 && find(this.state, at.awaited?.by ?? '')?.out;
      return compare(at, stop) >= 0 && !this.answered.has(order) && !isOut;
    };
    return !this.orders.findLast(isToCome);
  }

  private ruleAgain(ruling: Pending): void {
    this.rulings.shift();
    const { place, command, entry } = ruling;
    // The game master's own dice belong to their ruling, whenever it is made.
    const own = (entry.rolls ?? []).flatMap((kept) => (kept.by === null ? { place, kept } : []));
    if (own[0]) this.oldRolls.set(rollKey(own[0].kept, own[0].kept.roll.dice), own);
    const [reason] = tried(() => this.again(ruling)).problems ?? [];
    if (reason) this.leftOut.push({ command, reason });
  }

  private answerAgain(old: Pending | undefined, handedOver?: HandedOver): void {
    if (old && 'order' in old.command) {
      this.answered.add(old);
      const reason = this.check(old.command.order);
      if (!reason) return this.again(old);
      this.leftOut.push({ command: old.command, reason });
    } else {
      const order = this.ownAnswer(handedOver) ?? this.suggestion();
      this.entries.push(this.perform('tactic', { order, supplied: true }));
    }
  }

  /** A question that was never asked before is answered as its player has said in advance. */
  private ownAnswer(handedOver?: HandedOver): Order | undefined {
    const { by = '', kind = '' } = this.awaited ?? {};
    const standing = handedOver?.[by]?.standing?.[kind];
    if (!standing || standing === 'ask') return undefined;
    return this.ruleset.questions[kind]?.[standing === 'always' ? 'yes' : 'no'];
  }

  private again({ entry, command }: Pending): void {
    this.scripts.used = entry.scripts;
    this.entries.push(this.perform(entry.by, command));
  }
}

/**
 * Keeps the first entries of a history, and plays the rest again up to the present. New dice go on from where
 * the old ones had got to.
 */
export function* playAgain(
  ruleset: Ruleset,
  { encounter, seed, handedOver }: Pick<Journal, 'encounter' | 'seed' | 'handedOver'>,
  history: readonly JournalEntry[],
  keep: number,
  present: Stop,
): Steps<Play & Pick<Replayer, 'entries' | 'leftOut'>> {
  const source = { encounter, seed, handedOver: withoutOwnAnswers(handedOver) };
  const replayer = new Replayer(ruleset, source, history.slice(0, keep));
  const last = history.at(-1);
  if (last) replayer.dice.position = last.generator;
  yield* replayer.playAgain(history.slice(keep), present, handedOver);
  if (last) replayer.scripts.used = last.scripts;
  return replayer;
}
