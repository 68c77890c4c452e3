import type { Carried } from '../../schema/pictures.js';
import { type Problem, refuse, refuseFaults, unlessRefused } from '../../schema/problem.js';
import { type Decision, isChoice } from '../core/decisions.js';
import type { LateAnswer, Logged } from '../core/events.js';
import type { Option, OptionScope, Order } from '../core/orders.js';
import { byTactic } from '../core/referee.js';
import type { Ruleset } from '../core/ruleset.js';
import { type State, teamsOf, who } from '../core/state.js';
import { atOnce, type Steps } from '../core/steps.js';
import { Names } from '../names/names.js';
import { PlanBook } from '../plans/plan-book.js';
import type { Ruling } from '../rulings/index.js';
import { playersOf, teamsNamed } from '../scenes/players.js';
import { equipped } from '../sheets/catalogue.js';
import type { Encounter } from '../sheets/encounter.js';
import { adviceToLeave } from '../tactics/suggestion.js';
import { asideEditIn, renumbered, rollsIn, wouldWipeOut } from './asides.js';
import { type Correction, planCorrection } from './correction.js';
import { type HandedOver, handOversIn, hasOwnAnswer, type PlayedBy } from './hand-over.js';
import {
  cutAfter,
  extended,
  historyOf,
  type Journal,
  type JournalCommand,
  type JournalEntry,
  type PostAudience,
  type Posted,
  type StandingRoll,
  type Stop,
  standingRolls,
} from './journal.js';
import { CONTINUE, Play } from './play.js';

/** How long tactics play with no person's input before they stop to ask. */
export const UNATTENDED_ROUNDS = 10;

export type Awaited = Decision & { readonly id: number };

function sameDecision(a: Decision | null, b: Decision | null): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A fight with people at it: it waits for decisions and real dice, takes rulings, and can be undone and corrected. */
export class Fight {
  readonly ruleset: Ruleset;
  readonly encounter: Encounter;
  readonly seed: number;
  readonly plans: PlanBook;
  players: readonly string[];
  handedOver: HandedOver | undefined;
  pictures: Carried;
  private posted: Posted | undefined;
  private readonly entries: JournalEntry[];
  private position: number;
  private serial: number;
  private play: Play;
  private given: Names;
  private shown: { readonly of: State; readonly events: number; readonly state: State } | undefined;

  constructor(ruleset: Ruleset, journal: Journal) {
    this.ruleset = equipped(ruleset, journal.encounter.catalogue);
    this.encounter = journal.encounter;
    this.seed = journal.seed;
    this.entries = [...journal.entries];
    this.position = journal.position;
    this.serial = journal.serial;
    this.players = journal.players;
    this.handedOver = journal.handedOver;
    this.pictures = journal.pictures ?? {};
    this.posted = journal.posted;
    this.plans = new PlanBook(this, journal.plans);
    this.play = this.playOfHistory();
    this.given = new Names(this.ruleset, this.encounter, journal.names, this.events);
  }

  static start(ruleset: Ruleset, encounter: Encounter, seed: number, pictures?: Carried): Fight {
    const players = playersOf(encounter);
    return new Fight(ruleset, { encounter, seed, serial: 1, entries: [], position: 0, players, pictures });
  }

  /** With everyone called as the table calls them. */
  get state(): State {
    const { state, log } = this.play;
    if (this.shown?.of !== state || this.shown.events !== log.length)
      this.shown = { of: state, events: log.length, state: this.names.shownIn(state) };
    return this.shown.state;
  }

  /** As the rules have it, with the names of the encounter. */
  get writtenState(): State {
    return this.play.state;
  }

  get names(): Names {
    this.given.follow(this.events, this.writtenState, this.players);
    return this.given;
  }

  get events(): readonly Logged[] {
    return this.play.log;
  }

  /** Null once the fight has ended. */
  get decision(): Awaited | null {
    const { awaited } = this.play;
    return awaited && { id: this.serial, ...awaited };
  }

  /** A live view: the entries are shared, not copied. */
  get journal(): Journal {
    const { encounter, seed, serial, entries, position, players, handedOver, posted, pictures } = this;
    const names = this.names.toKeep;
    const plans = this.plans.toKeep;
    return {
      encounter,
      seed,
      serial,
      entries,
      position,
      players,
      ...(handedOver && { handedOver }),
      ...(names && { names }),
      ...(posted && { posted }),
      ...(plans && { plans }),
      ...(Object.keys(pictures).length > 0 && { pictures }),
    };
  }

  /** The entries whose events make up the log. */
  get history(): readonly JournalEntry[] {
    return historyOf(this.entries.slice(0, this.position));
  }

  get canUndo(): boolean {
    return this.position > 1;
  }

  get canRedo(): boolean {
    return this.position < this.entries.length;
  }

  /** Whether a script or a tactic answers the awaited decision, rather than a person. A plan is a person's. */
  get isAutomatic(): boolean {
    const { awaited } = this.play;
    if (!isChoice(awaited) || this.plans.awaited) return false;
    return (
      who(this.writtenState, awaited.by).profile.control === 'tactic' || this.scriptedAnswer !== undefined
    );
  }

  /** What a script has ready for the awaited decision. */
  get scriptedAnswer(): Order | undefined {
    const { awaited, scripts } = this.play;
    return awaited ? scripts.nextAnswer(awaited)?.value : undefined;
  }

  options(scope: OptionScope = {}): Option[] {
    const { awaited } = this.play;
    if (!awaited || awaited.kind === 'roll') return [];
    return awaited.kind === 'ruling'
      ? [{ order: CONTINUE }]
      : this.ruleset.options(this.writtenState, awaited, scope);
  }

  /** What the decider's tactic would do if it knew everything. An outmatched person is told to leave. */
  suggestion(): Order {
    this.awaiting(this.serial);
    const { awaited } = this.play;
    return (
      (isChoice(awaited) && adviceToLeave(this.ruleset, this.writtenState, awaited)) || this.play.suggestion()
    );
  }

  /** Why this answer would be refused, if it would. */
  check(order: Order): Problem | null {
    this.awaiting(this.serial);
    return this.play.check(order);
  }

  /** A person's answer. With `follows`, it is undone together with the command before it. With `late`, it is given in their place. */
  answer(id: number, order: Order, follows = false, late?: LateAnswer): void {
    const decision = this.awaiting(id);
    this.give(decision, order, follows, late);
    this.supersedePlan(decision);
  }

  /** The same from the decider's plan, in which the order has this place. */
  answerAsPlanned(order: Order, place: number, follows = false): void {
    const decision = this.awaiting(this.serial);
    const plan = this.plans.awaited;
    this.give(decision, order, follows);
    if (plan) this.plans.noteGiven(decision.by, plan, place);
  }

  /** Lets the script, or else the tactic, answer, unless its answer is `given`. With `asked`, it counts for undo as a person's doing. */
  playAutomatic(asked = false, given?: Order): void {
    const decision = this.awaiting(this.serial);
    if (decision.kind === 'roll') refuse('roll-awaited');
    if (decision.kind === 'ruling') refuse('ruling-awaited');
    const { scripts, referee } = this.play;
    const order = scripts.takeAnswer(referee, decision) ?? given ?? byTactic(referee, decision);
    this.command(asked ? 'person' : 'tactic', { order });
    this.serial++;
    this.giveOwnAnswers();
    this.supersedePlan(decision);
  }

  /** Lets scripts and tactics play until a person must answer. The bound keeps two tactics from playing for ever. */
  advance(rounds = this.state.rules.maxRounds, play = () => this.playAutomatic()): void {
    const lastRound = this.writtenState.round + rounds;
    while (this.isAutomatic && this.writtenState.round < lastRound) play();
  }

  rule(ruling: Ruling): void {
    const before = this.play.stop;
    this.command('person', { ruling });
    if (ruling.do === 'edit' && ruling.changes.name) {
      for (const id of ruling.targets) this.names.callAsWritten(who(this.writtenState, id));
      this.shown = undefined;
    }
    if (ruling.do === 'edit' && ruling.changes.control === 'tactic') this.dropPlans(ruling.targets);
    this.handedOver &&= handOversIn(this.state, this.handedOver);
    this.giveOwnAnswers();
    this.askAfreshIfMoved(before);
  }

  /** A player's roll, or change to their counters or portrait. Play that could be redone still can. */
  ruleAside(ruling: Ruling, seed?: number): void {
    const undone = this.entries.slice(this.position);
    const toRedo = undone.every(({ by }) => by === 'aside') ? [] : undone;
    if (wouldWipeOut(toRedo, ruling)) refuse('wait-for-play');
    const before = rollsIn(this.history);
    this.command('aside', { ruling, ...(seed !== undefined && { seed }) });
    for (const entry of renumbered(toRedo, before, rollsIn(this.entries.slice(-1)))) this.entries.push(entry);
  }

  /** Changes who plays or rolls for some combatants, or their standing answers. Undo and redo leave it as it is. */
  handOver(ids: readonly string[], changes: Partial<PlayedBy>): void {
    const before = this.play.stop;
    const handed = ids.map((id) => {
      const { profile } = who(this.state, id);
      const { control = profile.control, dice = profile.dice } = changes;
      const standing = { ...this.handedOver?.[id]?.standing, ...changes.standing };
      return [id, { control, dice, ...(Object.keys(standing).length > 0 && { standing }) }];
    });
    this.handedOver = { ...this.handedOver, ...Object.fromEntries(handed) };
    if (changes.control === 'tactic') this.dropPlans(ids);
    // A roll that was being waited for may now be the app's.
    this.play = this.playOfHistory();
    if (ids.includes(this.play.awaited?.by ?? '')) this.giveOwnAnswers();
    this.askAfreshIfMoved(before);
  }

  /** Says which teams are the players'. Undo and redo leave it as it is. */
  setPlayers(teams: readonly string[]): void {
    const players = teamsNamed(teams, teamsOf(this.state));
    if (String(players.toSorted()) !== String(this.players.toSorted()))
      this.given = this.names.passedOn(this.state, this.players, players);
    this.players = players;
    this.shown = undefined;
  }

  /** The mark of the last post to this audience. */
  postedTo(audience: PostAudience): string | number {
    const mark = this.posted?.[audience] ?? 0;
    return typeof mark === 'number' ? Math.min(mark, this.position) : mark;
  }

  markPosted(audience: PostAudience, mark: string): void {
    this.posted = { master: 0, players: 0, ...this.posted, [audience]: mark };
  }

  /** The rolls that stand, in order. Those of a save in format 1 are not among them. */
  rolls(): StandingRoll[] {
    return standingRolls(this.history);
  }

  /** What `correct` would do, dice and all. */
  preview(roll: number, total: number): Correction {
    return atOnce(planCorrection(this, this.play.stop, roll, total)).correction;
  }

  /** Gives a roll another total, and plays every later command again with the dice that it had. */
  correct(roll: number, total: number): Correction {
    return atOnce(this.correcting(roll, total));
  }

  /** The same, with rests. Nothing changes until its last step, and nothing else may change the fight meanwhile. */
  *correcting(roll: number, total: number): Steps<Correction> {
    const { correction, entry } = yield* planCorrection(this, this.play.stop, roll, total);
    yield;
    if (!entry) return correction;
    this.moveTo(this.append(entry));
    this.giveOwnAnswers();
    return correction;
  }

  /** Goes back to the first decision after this event of the log. One undo returns to the present. */
  goBackTo(event: number): void {
    const {
      keep,
      last: { generator, scripts },
    } = cutAfter(this.history, event);
    const rewrites = { keep, entries: [] };
    this.moveTo(this.append({ by: 'person', events: [], generator, scripts, rewrites }));
  }

  /** Takes back the last thing that a person did and what followed, but for players' counters and portraits. With `single`, only the last command. */
  undo(single = false): void {
    if (!this.canUndo) refuse('nothing-to-undo');
    const lastByPerson = this.entries.findLastIndex(
      ({ by }, index) => index < this.position && by === 'person',
    );
    if (single || lastByPerson < 0) return this.moveTo(this.position - 1);
    const edits = this.liftAsideEdits(lastByPerson);
    this.moveTo(lastByPerson);
    for (const edit of edits) unlessRefused(() => this.ruleAside(edit));
  }

  redo(single = false): void {
    if (!this.canRedo) refuse('nothing-to-redo');
    const withFollowers = !single && this.entries[this.position]?.by === 'person';
    let position = this.position + 1;
    while (withFollowers && position < this.entries.length && this.entries[position]?.by !== 'person')
      position++;
    this.moveTo(position);
  }

  /** Takes out of the journal those since this entry that can be made before it instead. */
  private liftAsideEdits(from: number): Ruling[] {
    const standing = new Set(this.entries.slice(from, this.position).filter(asideEditIn));
    const later = this.entries.splice(from);
    const play = later.filter((entry) => !standing.has(entry));
    const lifted: Ruling[] = [];
    for (const entry of later) {
      const edit = standing.has(entry) && asideEditIn(entry);
      if (edit && !wouldWipeOut(play, edit)) lifted.push(edit);
      else this.entries.push(entry);
    }
    return lifted;
  }

  private give(decision: Decision, order: Order, follows: boolean, late?: LateAnswer): void {
    refuseFaults(this.play.check(order));
    const { scripts } = this.play;
    // A person who answers in a script's place takes the place of that line.
    scripts.take(
      decision.kind === 'roll'
        ? scripts.nextRoll(decision.by, decision.purpose)
        : scripts.nextAnswer(decision),
    );
    this.command(follows ? 'tactic' : 'person', { order, ...(late && { late }) });
    this.serial++;
    this.giveOwnAnswers();
  }

  /** Answers as the decider's player has said in advance. It follows the command before it, and is undone with it. */
  private giveOwnAnswers(): void {
    const { awaited, referee } = this.play;
    if (!isChoice(awaited) || this.scriptedAnswer) return;
    const order = hasOwnAnswer(this.handedOver, awaited) && referee.standingAnswer(awaited);
    if (order) this.give(awaited, order, true);
  }

  /** An order from anywhere else ends a plan. A parry, a hold or a roll does not. */
  private supersedePlan({ kind, by }: Decision): void {
    if (kind === 'order') this.plans.drop(by);
  }

  private dropPlans(ids: readonly string[]): void {
    for (const id of ids) this.plans.drop(id);
  }

  /** A change elsewhere must not make a player's answer stale. */
  private askAfreshIfMoved({ round, awaited }: Stop): void {
    if (round !== this.state.round || !sameDecision(awaited, this.play.awaited)) this.serial++;
  }

  private awaiting(id: number): Decision {
    if (id !== this.serial) refuse('stale-decision');
    return this.play.awaited ?? refuse('fight-over');
  }

  private command(by: JournalEntry['by'], command: JournalCommand): void {
    if (this.canRedo || this.entries.at(-1)?.rewrites) this.plans.forgetUndone();
    this.position = this.append(this.play.perform(by, command));
  }

  /** Puts it in the place of whatever was undone. Returns the position after it. */
  private append(entry: JournalEntry): number {
    this.entries.length = this.position;
    // What replaces something undone is new to everyone.
    this.posted &&= { master: this.postedTo('master'), players: this.postedTo('players') };
    return this.entries.push(entry);
  }

  private moveTo(position: number): void {
    this.position = position;
    this.serial++;
    this.play = this.playOfHistory();
  }

  private playOfHistory(): Play {
    const play = new Play(this.ruleset, this, this.history);
    const opening = play.perform('start');
    if (opening.events.length === 0) return play;
    // A new fight, or a save that stopped where a since-corrected rule no longer waits.
    const last = this.entries[this.position - 1];
    if (last) this.position--;
    this.position = this.append(last ? extended(last, opening) : opening);
    return play;
  }
}
