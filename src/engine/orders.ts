import type { Point } from '../space/distance.js';
import { COMBATANT, type Fields, ID, metres, POINT, required, text } from './fields.js';
import type { AttackOdds } from './odds.js';
import { type Problem, problem } from './problem.js';

export interface Destination {
  readonly to?: Point;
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
  readonly stop?: boolean;
  readonly moveBefore?: Destination;
  readonly moveAfter?: Destination;
  readonly text?: string;
  /** With `do: 'roll'`: what the real dice add up to. */
  readonly total?: number;
}

/** What the fight is waiting for. */
export interface Decision {
  /** `order`, `roll`, or one of the ruleset's own, such as `parry`. */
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
}

export interface Option {
  readonly order: Order;
  /** Why it is not legal; missing when it is. */
  readonly refusal?: Problem;
  /** Legal, but it will fail unless something changes first. */
  readonly warning?: Problem;
  readonly odds?: AttackOdds;
  /** For a parry or a hold: the chance that it works. */
  readonly chance?: number;
}

/** Narrows the options of a decision. */
export interface OptionScope {
  /** Judge them after this move. */
  readonly moveBefore?: Destination;
  /** List team-mates as targets too. */
  readonly allies?: boolean;
}

export const DESTINATION_FIELDS: Fields = { to: POINT, toward: COMBATANT, within: metres() };
export const ATTACK_FIELDS: Fields = { target: required(COMBATANT), weapon: ID, distance: metres() };
export const OTHER_FIELDS: Fields = { text: text(500) };

export const PASS: Order = { do: 'pass' };

/** The faults of a destination that no game allows. */
export function checkDestination(mapped: boolean, { to, toward, within }: Destination): Problem | null {
  if (to && toward !== undefined) return problem('two-destinations');
  if (within !== undefined && toward === undefined) return problem('within-needs-toward');
  return to && !mapped ? problem('no-map') : null;
}
