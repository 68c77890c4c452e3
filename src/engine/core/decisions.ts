import type { Exclusive } from '../../schema/fields.js';

export interface OrderDecision {
  readonly kind: 'order';
  readonly by: string;
  /** The second of the action being declared, in a game that counts them. */
  readonly second?: number;
}

/** What a roll is about, as far as the game can say. */
export interface RollContext {
  /** The one that it is made against. */
  readonly against?: string;
  /** For someone who is striking: with what. */
  readonly weapon?: string;
}

export interface RollDecision extends RollContext {
  readonly kind: 'roll';
  readonly by: string;
  readonly purpose: string;
  /** Which dice, and the totals that they can show. */
  readonly dice: string;
  readonly min: number;
  readonly max: number;
}

/** C6: someone is trying something else, and play waits for the game master to rule on it and say so. */
export interface RulingDecision {
  readonly kind: 'ruling';
  readonly by: string;
  readonly text: string;
}

/** What the rules may ask, by kind. Each game adds its own to this interface, which closes the union. */
export interface DecisionKinds {
  order: OrderDecision;
}

/** What a ruleset asks, and a tactic can answer. */
export type Choice = DecisionKinds[keyof DecisionKinds];

/** What the fight is waiting for. */
export type Decision = Exclusive<Choice | RollDecision | RulingDecision>;

export const isChoice = (decision: Decision | null): decision is Extract<Decision, Choice> =>
  decision !== null && decision.kind !== 'roll' && decision.kind !== 'ruling';
