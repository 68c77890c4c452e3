import type { Awaited } from '../engine/fight.js';
import type { Option as EngineOption, OptionScope, Order } from '../engine/orders.js';
import type { Ruling } from '../engine/ruleset.js';
import type { Report as EngineReport } from '../engine/run.js';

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

export interface Decision extends Awaited {
  readonly question: string;
}

export interface Option extends Pick<EngineOption, 'order' | 'odds' | 'chance'> {
  readonly label: string;
  readonly legal: boolean;
  /** Why it is not legal, or why it may come to nothing. */
  readonly reason?: string;
}

/** A fight that waits for people. It has no round limit. */
export interface Fight {
  /** Null once the fight has ended. */
  readonly decision: Decision | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  options(scope?: OptionScope): Option[];
  /** What the decider's tactic would answer. */
  suggestion(): Order;
  answer(decisionId: number, order: Order): void;
  /** Lets scripts and tactics play until a person must answer, the fight ends, or `rounds` more have begun. */
  advance(rounds?: number): void;
  rule(ruling: Ruling): void;
  undo(): void;
  redo(): void;
  report(): Report;
  /** Text that `openFight` resumes at this very point. */
  save(): string;
}
