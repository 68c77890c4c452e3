import { COMBATANT, type Field, ID, list, MAX_COMBATANTS, metres, POINT, text } from '../../schema/fields.js';
import { type Problem, problem } from '../../schema/problem.js';
import type { Point } from '../../space/distance.js';
import type { AttackOdds } from '../combat/odds.js';

export interface Destination {
  readonly to?: Point;
  readonly toward?: string;
  /** With `toward`: stop this far away, instead of at reach. */
  readonly within?: number;
  readonly altitude?: number;
}

/**
 * What the engine and the front ends may read of any game's answer to a decision. A game's own orders are a
 * closed union, made from their fields by `CommandsOf`.
 */
export interface Order extends Destination {
  readonly do: string;
  readonly target?: string;
  readonly weapon?: string;
  readonly aim?: string;
  readonly distance?: number;
  /** G9: the point that a blast is aimed at; with no map, whom it catches besides its target. */
  readonly at?: Point;
  readonly also?: readonly string[];
  readonly door?: string;
  readonly moveBefore?: Destination;
  readonly moveAfter?: Destination;
  readonly text?: string;
  /** With `do: 'roll'`: what the real dice add up to. */
  readonly total?: number;
}

/** One victim of a blast. */
export interface Caught<Odds = AttackOdds> {
  readonly target: string;
  readonly odds?: Odds;
}

export interface Option<O extends Order = Order> {
  readonly order: O;
  /** Why it is not legal; missing when it is. */
  readonly refusal?: Problem;
  /** Legal, but it will fail unless something changes first. */
  readonly warning?: Problem;
  readonly odds?: AttackOdds;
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
export const RELOAD_FIELDS = { weapon: ID };
export const OTHER_FIELDS = { text: text(500) };

/** `{ ...order, ...more }` would give each order a hidden class of its own, which makes every read of it slow. */
export const amended = <O extends Order, More extends Partial<O>>(order: O, more: More): O & More =>
  Object.assign({}, order, more);

export const PASS = { do: 'pass' } as const;

/** The faults of a destination that no game allows. */
export function checkDestination(mapped: boolean, { to, toward, within }: Destination): Problem | null {
  if (to && toward !== undefined) return problem('two-destinations');
  if (within !== undefined && toward === undefined) return problem('within-needs-toward');
  return to && !mapped ? problem('no-map') : null;
}
