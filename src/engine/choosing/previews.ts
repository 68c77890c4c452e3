import type { Place, Point } from '../../space/distance.js';
import type { Gait, Way } from '../../space/space.js';
import type { OrderDecision } from '../core/decisions.js';
import type { Destination, Order } from '../core/orders.js';
import type { Combatant, Game, State } from '../core/state.js';

type Spot = Pick<Place, 'x' | 'y'>;

/** How far one move can go. */
export interface Stride {
  readonly length: number;
  readonly gait: Gait;
}

/** Someone whom an order would move. */
export interface Displacement {
  readonly who: Combatant;
  readonly to: Place;
}

/** An order that has been declared and has yet to happen. */
export interface Intent {
  readonly by: Combatant;
  readonly order: Order;
}

/** A turn, or an action, whose order has yet to be given. */
export interface TurnLeft {
  readonly by: string;
  /** In a game that counts them. */
  readonly second?: number;
  /** It has begun. */
  readonly isUp?: boolean;
}

/** What carries someone, as it looks from above. */
export type Figure = 'beast' | 'winged-beast' | 'wings' | 'plane' | 'helicopter' | 'airship';

/** How someone gets about, and a short mark for each of the game's own conditions. */
export interface Looks {
  readonly figure?: Figure;
  /** The length of its mount or aircraft, in metres. */
  readonly size?: number;
  readonly marks: string[];
  /** The term for how it gets about, such as `foot`. */
  readonly mode: string;
}

/** Where a line may end: from `near` to `far` metres, within `turn` degrees of the heading; with none, anywhere up to `far`. */
export interface Zone {
  readonly kind: 'zone';
  readonly at: Place;
  readonly heading?: Point | null;
  readonly near: number;
  readonly far: number;
  readonly turn: number;
}

/** Something that a game has on the map besides the combatants. */
export type Marking =
  | Zone
  | { readonly kind: 'lane'; readonly from: Spot; readonly to: Spot; readonly width: number }
  | { readonly kind: 'mount'; readonly at: Spot; readonly of: Combatant };

/** What a game tells someone who is choosing an order. It changes nothing, and works on a player's state too. */
export interface Previews<G extends Game = Game> {
  /** The decider's plain move, and then the one that `run` makes. */
  strides(state: State<G>, decision: OrderDecision): Stride[];
  /** The way to a point, however long, or as much of the way to someone as `length` allows. */
  wayTo(state: State<G>, mover: Combatant<G>, destination: Destination, length: number): Way | null;
  /** Whom an order would move, and where, apart from a move that it names. */
  shifts?(state: State<G>, self: Combatant<G>, order: G['order']): Displacement[];
  /** In a given second, if the game counts them. */
  intents(state: State<G>, second?: number): Intent[];
  /** In this round, the soonest first. */
  turnsLeft(state: State<G>): TurnLeft[];
  /** The heights worth offering as ready moves. */
  heights?(mover: Combatant<G>): number[];
  looks?(combatant: Combatant<G>): Looks;
  /** What carries it when a fight starts. */
  figureOf?(sheet: Combatant<G>['sheet']): Pick<Looks, 'figure' | 'size'>;
  /** `mover` is giving an order, and has picked `goal` so far. */
  markings?(state: State<G>, mover?: Combatant<G>, goal?: Point): Marking[];
}
