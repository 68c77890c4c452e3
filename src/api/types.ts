import type { AttackOdds as EngineOdds } from '../engine/combat/odds.js';
import type { Report as EngineReport } from '../engine/core/run.js';
import type { Correction as EngineCorrection } from '../engine/history/correction.js';
import type { QuotedOdds } from '../formats/commands/odds-query.js';
import type { Advice as LabAdvice, RankedOption } from '../lab/advise.js';

/** A validated encounter, from `loadEncounter`. */
export interface Encounter {
  readonly ruleset: string;
  readonly name?: string;
  readonly warnings: readonly string[];
}

export interface FightEvent {
  readonly type: string;
  readonly round: number;
  readonly second?: number;
  readonly [field: string]: unknown;
}

export interface Report extends Omit<EngineReport, 'events'> {
  readonly events: readonly FightEvent[];
}

/** With the chance that a parry works, where one applies. */
type AttackOdds = EngineOdds & { readonly parry?: number; readonly exact: { readonly parry?: string } };

export type Odds = QuotedOdds & AttackOdds;

// Orders, rulings and decisions are open types here: a program's are validated as they come in.

interface Destination {
  readonly to?: readonly [x: number, y: number];
  readonly toward?: string;
  /** With `toward`: stop this far away, instead of at reach. */
  readonly within?: number;
  readonly altitude?: number;
  readonly mounted?: boolean;
}

/** The answer to any decision: an action, a manoeuvre, `parry`, `roll`… */
export interface Order extends Destination {
  readonly do: string;
  readonly target?: string;
  readonly weapon?: string;
  readonly aim?: string;
  readonly distance?: number;
  /** For a blast: its point or, with no map, whom it catches besides its target. */
  readonly at?: readonly [x: number, y: number];
  readonly also?: readonly string[];
  /** For the order `door`: its id. */
  readonly door?: string;
  readonly stop?: boolean;
  readonly moveBefore?: Destination;
  readonly moveAfter?: Destination;
  readonly text?: string;
  /** With `do: 'roll'`: what the real dice add up to. */
  readonly total?: number;
}

export interface Advice extends Omit<LabAdvice, 'options'> {
  readonly options: readonly (Omit<RankedOption, 'order'> & { readonly order: Order })[];
}

export interface Ruling {
  readonly do: string;
  readonly [field: string]: unknown;
}

export interface Decision {
  readonly id: number;
  /** `order`, `roll`, `ruling`, or one of the game's own, such as `parry`. */
  readonly kind: string;
  readonly by: string;
  /** The second of the action being declared, or of the one that a parry would spend. */
  readonly second?: number;
  /** The other party: the attacker to parry, the victim held, the one that a roll is made against. */
  readonly against?: string;
  /** For a roll by someone who is striking: with what. */
  readonly weapon?: string;
  /** For a roll: why, which dice, and the totals that they can show. */
  readonly purpose?: string;
  readonly dice?: string;
  readonly min?: number;
  readonly max?: number;
  /** For a ruling: what `by` is trying. */
  readonly text?: string;
  readonly question: string;
}

export interface Option {
  readonly order: Order;
  readonly odds?: AttackOdds;
  /** Everyone whom its blast would catch. */
  readonly caught?: readonly { readonly target: string; readonly odds?: AttackOdds }[];
  /** For a parry or a hold: the chance that it works. */
  readonly chance?: number;
  readonly label: string;
  readonly legal: boolean;
  /** Why it is not legal, or why it may come to nothing. */
  readonly reason?: string;
}

export interface Roll {
  readonly id: number;
  /** Null for the dice of a ruling. */
  readonly by: string | null;
  readonly purpose: string;
  readonly against?: string;
  readonly dice: string;
  /** Of the dice alone. */
  readonly total: number;
  readonly round: number;
  readonly second?: number;
  /** The place, among the report's events, of the one that tells it. */
  readonly event: number;
}

/** What giving a roll another total does. */
export interface Correction extends Omit<EngineCorrection, 'roll' | 'leftOut'> {
  /** As it stood. */
  readonly roll: Roll;
  /** The commands that no longer apply. */
  readonly leftOut: readonly {
    readonly round: number;
    readonly by?: string;
    readonly order?: Order;
    readonly ruling?: Ruling;
    readonly message: string;
  }[];
}

/** A fight that waits for people. It has no round limit. */
export interface Fight {
  /** Null once the fight has ended. */
  readonly decision: Decision | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  options(scope?: { readonly moveBefore?: Destination; readonly allies?: boolean }): Option[];
  /** What the decider's tactic would answer. */
  suggestion(): Order;
  answer(decisionId: number, order: Order): void;
  /** Lets scripts and tactics play until a person must answer, the fight ends, or `rounds` more have begun. */
  advance(rounds?: number): void;
  rule(ruling: Ruling): void;
  /** The rolls that stand, in order. */
  rolls(): Roll[];
  /** Gives a roll another total, and plays again from there. `undo` takes it all back. */
  correct(rollId: number, total: number): Correction;
  /** What `correct` would do. */
  preview(rollId: number, total: number): Correction;
  undo(): void;
  redo(): void;
  report(): Report;
  /** Text that `openFight` resumes at this very point. */
  save(): string;
}
