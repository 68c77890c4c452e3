import { meansNamed, spendShot } from '../combat/ammunition.js';
import type { OrderDecision } from '../core/decisions.js';
import type { Order } from '../core/orders.js';
import { type DiceSource, Referee } from '../core/referee.js';
import type { Ruleset } from '../core/ruleset.js';
import { type Combatant, copyOfState, type Game, type State, who } from '../core/state.js';

/** What a game tells someone who is planning. The state that it changes is a copy, and may be a player's. */
export interface Foresight<G extends Game = Game> {
  /** Where a round is declared backwards: how many of the decider's actions, not yet declared, come first. */
  actionsBefore?(state: State<G>, decision: OrderDecision): number;
  /** The orders that it has given and has yet to carry out. */
  pending?(state: State<G>, self: Combatant<G>): G['order'][];
  /** Moves, reloads and works doors as the order would, if it is possible. */
  rehearse(referee: Referee<G>, self: Combatant<G>, order: G['order']): void;
  /** Brings on its next decision but `skipped`. */
  bringOn(referee: Referee<G>, self: Combatant<G>, skipped: number): OrderDecision;
}

function noRoll(): never {
  throw new Error('A rehearsal rolls no dice');
}
const NO_DICE: DiceSource = { roll: noRoll, rollFreely: noRoll };

/** How things would stand for someone's next decision after these orders, if nobody else did anything. */
export function foresee(
  ruleset: Ruleset,
  now: State,
  by: string,
  earlier: readonly Order[] = [],
): { state: State; decision: OrderDecision } {
  const { foresight } = ruleset;
  if (!foresight) return { state: now, decision: { kind: 'order', by } };
  const state = copyOfState(now);
  const referee = new Referee(ruleset, state, NO_DICE);
  const self = who(state, by);
  for (const order of [...(foresight.pending?.(state, self) ?? []), ...earlier]) {
    foresight.rehearse(referee, self, order);
    if (order.target !== undefined || order.at || order.ability)
      spendShot(referee, self, meansNamed(self, order));
  }
  return { state, decision: foresight.bringOn(referee, self, earlier.length) };
}
