import {
  COMBATANT,
  type CommandsOf,
  type Exclusive,
  type Field,
  type Fields,
  ID,
  list,
  MAX_COMBATANTS,
  metres,
  POINT,
  required,
  text,
  whole,
} from '../../schema/fields.js';
import { type Problem, problem } from '../../schema/problem.js';
import type { Place, Point } from '../../space/distance.js';
import { scaledPoint } from '../../space/scale.js';
import type { AttackOdds } from '../combat/odds.js';

export interface Destination {
  readonly to?: Point;
  readonly toward?: string;
  /** With `toward`: stop this far away, instead of at reach. */
  readonly within?: number;
  readonly altitude?: number;
  /** B8: never written. Under fog, the table adds the way that a player's team knows, from its start to its end. */
  readonly drafted?: readonly Place[];
}

interface Placed {
  readonly to?: Point;
  readonly at?: Point;
  readonly moveBefore?: Destination;
  readonly moveAfter?: Destination;
}

/** An order under way still means the same spots once the map is this many times as large. */
export function scaledOrder<T extends object>(order: T & Placed, times: number): T {
  const { to, at, moveBefore, moveAfter } = order;
  return {
    ...order,
    ...(to && { to: scaledPoint(to, times) }),
    ...(at && { at: scaledPoint(at, times) }),
    ...(moveBefore && { moveBefore: scaledOrder(moveBefore, times) }),
    ...(moveAfter && { moveAfter: scaledOrder(moveAfter, times) }),
  };
}

/** Wide on purpose: the fight then says what these particular dice can show. */
export const ROLL_TOTAL = whole(-100_000, 100_000);

/** The answers that are the same in every game: to a request for real dice, and to the wait for a ruling. */
export const COMMON_ANSWERS = { roll: { total: required(ROLL_TOTAL) }, 'roll-for-me': {}, continue: {} };

/** Each game adds its own to this interface, which closes the union. */
export interface OrdersByGame {
  common: CommandsOf<typeof COMMON_ANSWERS>;
}

/** The answer to any decision of any game, told apart by its `do`. */
export type Order = Exclusive<OrdersByGame[keyof OrdersByGame]>;

/** One victim of a blast. */
export interface Caught<Odds = AttackOdds> {
  readonly target: string;
  readonly odds?: Odds;
  /** The mean of the hit points that it would get back. */
  readonly healing?: number;
}

export interface Option<O extends Order = Order> {
  readonly order: O;
  /** Why it is not legal; missing when it is. */
  readonly refusal?: Problem;
  /** Legal, but it will fail unless something changes first. */
  readonly warning?: Problem;
  readonly odds?: AttackOdds;
  /** A1: the mean of the hit points that its target would get back. */
  readonly healing?: number;
  /** B5: how much harder its target's cover makes it; the odds include that. */
  readonly cover?: number;
  /** C9: what the shot loses to an enemy in reach; the odds include that too. */
  readonly inMelee?: number;
  /** G9: everyone whom its blast would catch. */
  readonly caught?: readonly Caught[];
  /** For a yes-or-no question: the chance that it works. */
  readonly chance?: number;
}

/** Narrows the options of a decision. */
export interface OptionScope {
  /** Judge them after this move. */
  readonly moveBefore?: Destination;
  /** List team-mates as targets too. */
  readonly allies?: boolean;
}

export const DESTINATION_FIELDS = { to: POINT, toward: COMBATANT, within: metres() };
/** A blast needs no target if it has a point. */
const TARGET_OR_POINT: Field<string> = { ...COMBATANT, unless: 'at' };
export const BLAST_FIELDS = {
  target: TARGET_OR_POINT,
  at: POINT,
  also: list(COMBATANT, MAX_COMBATANTS),
};
export const ATTACK_FIELDS = { ...BLAST_FIELDS, weapon: ID, distance: metres() };
/** A2: with no target and no point, it is on oneself. */
export const USE_FIELDS = { ability: required(ID), ...BLAST_FIELDS, target: COMBATANT, distance: metres() };
export const RELOAD_FIELDS = { weapon: ID };
export const OTHER_FIELDS = { text: text(500) };

/** The same order with more keys. A spread would not compile where only `orderFields` says which keys it has. */
export const amended = <O extends Order>(order: O, more: Partial<Omit<O, 'do'>>): O =>
  Object.assign({}, order, more);

/** For a menu that takes its orders' names from `orderFields`; `amended` adds the rest. */
export function orderNamed(orderFields: Readonly<Record<string, Fields>>, name: string): Order {
  const isOrder = (order: { readonly do: string }): order is Order => Object.hasOwn(orderFields, order.do);
  const order = { do: name };
  if (!isOrder(order)) throw new Error(`This game has no order called ${name}`);
  return order;
}

export const PASS = { do: 'pass' } as const;

/** The faults of a destination that no game allows. */
export function checkDestination(mapped: boolean, { to, toward, within }: Destination): Problem | null {
  if (to && toward !== undefined) return problem('two-destinations');
  if (within !== undefined && toward === undefined) return problem('within-needs-toward');
  return to && !mapped ? problem('no-map') : null;
}
