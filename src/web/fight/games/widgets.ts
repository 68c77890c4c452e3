import type { ReactNode } from 'react';
import type { Decision, OrderDecision } from '../../../engine/core/decisions.js';
import type { Destination, Order } from '../../../engine/core/orders.js';
import type { Combatant, Game, State } from '../../../engine/core/state.js';
import type { Place, Point } from '../../../space/distance.js';
import type { Gait, Way } from '../../../space/space.js';
import type { Figure } from '../../map/Face.js';
import type { Projection } from '../../map/MapCanvas.js';

interface Intent {
  readonly by: Combatant;
  readonly order: Order;
}

export interface TimelineProps<G extends Game = Game> {
  readonly state: State<G>;
  readonly decision?: Decision | null;
  onSelect?(id: string): void;
}

export interface OverlayProps<G extends Game = Game> {
  readonly state: State<G>;
  readonly on: Projection;
  /** Whoever is giving an order, and the place that it has picked so far. */
  readonly mover?: Combatant<G>;
  readonly goal?: Point;
}

/** How far one move can go. */
export interface Stride {
  readonly length: number;
  readonly gait: Gait;
}

/** Someone whom an order would move. */
export interface Shift {
  readonly who: Combatant;
  readonly to: Place;
}

/** The parts of the table that each game draws in its own way. */
export interface Widgets<G extends Game = Game> {
  Timeline(props: TimelineProps<G>): ReactNode;
  /** Whatever the game has on the map besides the combatants. */
  Overlay?(props: OverlayProps<G>): ReactNode;
  /** What a token shows of how it gets about, and a short mark for each of the game's own conditions. */
  looks?(combatant: Combatant<G>): { readonly figures: Figure[]; readonly marks: string[] };
  /** The decider's plain move, and then any faster one. */
  strides(state: State<G>, decision: OrderDecision): Stride[];
  /** The way to a point, however long, or as much of the way to someone as `length` allows. */
  wayTo(state: State<G>, mover: Combatant<G>, destination: Destination, length: number): Way | null;
  /** Whom an order would move, and where, apart from a move that it names. */
  shifts?(state: State<G>, self: Combatant<G>, order: G['order']): Shift[];
  /** What has been declared and has yet to happen; in a given second, if the game counts them. */
  intents(state: State<G>, second?: number): Intent[];
  /** Moves that are offered as buttons, where the rules allow them. */
  readyMoves?(mover: Combatant<G>): Destination[];
}
