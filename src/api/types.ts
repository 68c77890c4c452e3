/** The engine's own types, with what the library adds to them. Each game adds its members to the unions. */

import type { GameEvent, Logged } from '../engine/core/events.js';
import type { Option as EngineOption, OptionScope, Order } from '../engine/core/orders.js';
import type { Report as EngineReport } from '../engine/core/report.js';
import type { Correction as EngineCorrection } from '../engine/history/correction.js';
import type { Awaited } from '../engine/history/fight.js';
import type { StandingRoll } from '../engine/history/journal.js';
import type { CONTINUE } from '../engine/history/play.js';
import type { Plan as EnginePlan } from '../engine/plans/plan.js';
import type { Ruling as ReadRuling } from '../engine/rulings/index.js';
import type { Plus } from '../games/12plus/game.js';
import type { Salvaje } from '../games/espacio-salvaje/game.js';
import type { Exclusive } from '../schema/fields.js';

/** A validated encounter, from `loadEncounter`. */
export interface Encounter {
  readonly ruleset: string;
  readonly name?: string;
  readonly warnings: readonly string[];
}

export type FightEvent = Exclusive<Logged<GameEvent<Plus | Salvaje>>>;

export interface Report extends Omit<EngineReport, 'events'> {
  readonly events: readonly FightEvent[];
}

/** An amount of damage or healing is read as dice, and may be written as a plain number. */
type AsWritten<R> = R extends { readonly amount: string }
  ? Omit<R, 'amount'> & { readonly amount: string | number }
  : R;

export type Ruling = Exclusive<AsWritten<ReadRuling>>;

export type Decision = Awaited & { readonly question: string };

export interface Option extends Pick<EngineOption, 'order' | 'odds' | 'healing' | 'caught' | 'chance'> {
  readonly label: string;
  readonly legal: boolean;
  /** Why it is not legal, or why it may come to nothing. */
  readonly reason?: string;
}

export interface Plan extends Omit<EnginePlan, 'stopped'> {
  /** Why its owner is asked all the same. */
  readonly stopped?: { readonly code: string; readonly message: string };
}

/** What giving a roll another total does. */
export interface Correction extends Omit<EngineCorrection, 'leftOut'> {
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
  /** The players' teams: the players' version of the log tells only what they know. */
  readonly players: readonly string[];
  setPlayers(...teams: string[]): void;
  options(scope?: OptionScope): Option[];
  /** What the decider's tactic would answer. */
  suggestion(): Order;
  answer(decisionId: number, order: Order): void;
  /** What is left of each combatant's plan. */
  readonly plans: Readonly<Record<string, Plan>>;
  /** Replaces that one's plan, or clears it if there are no orders. `advance` gives them. */
  plan(combatant: string, orders?: readonly Order[], options?: Pick<Plan, 'repeat' | 'regardless'>): void;
  /** Lets plans, scripts and tactics play until a person must answer, the fight ends, or `rounds` more have begun. */
  advance(rounds?: number): void;
  /** Whoever has been making rulings may well say "continue" by the same door. */
  rule(ruling: Ruling | typeof CONTINUE): void;
  /** The rolls that stand, in order. */
  rolls(): StandingRoll[];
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
