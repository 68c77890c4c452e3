import type { ReactNode } from 'react';
import type { Decision } from '../../../engine/decisions.js';
import type { Destination, Order } from '../../../engine/orders.js';
import type { Combatant, Game, State } from '../../../engine/state.js';
import type { Point } from '../../../space/distance.js';
import type { Projection } from '../map/MapCanvas.js';

export interface Intent {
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
  readonly decision: Decision | null;
  readonly goal?: Point;
}

/** The parts of the table that each game draws in its own way. */
export interface Widgets<G extends Game = Game> {
  Timeline(props: TimelineProps<G>): ReactNode;
  /** On the map: how far the mover can go, and whatever else the game has there. */
  Overlay(props: OverlayProps<G>): ReactNode;
  /** What has been declared and has yet to happen; in a given second, if the game counts them. */
  intents(state: State<G>, second?: number): Intent[];
  /** Moves that are offered as buttons, where the rules allow them. */
  readyMoves?(mover: Combatant<G>): Destination[];
  /** Its own fields of an attack that are filled in beside the options. */
  readonly typedFields?: readonly string[];
}
