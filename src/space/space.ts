import type { Place } from './distance.js';
import type { Obstacle, Position } from './segments.js';

/** One who walks keeps its altitude. One who is `pushed` does too, but can go over the edge of a raised area. */
export type Gait = 'walk' | 'fly' | 'pushed';

export interface Way {
  /** Where it bends, between its start and its end. */
  readonly via: readonly Place[];
  readonly end: Place;
  readonly length: number;
  /** B4: the shut doors that it passes, and so opens, in order. */
  readonly doors: readonly string[];
}

export interface Straight {
  readonly end: Place;
  /** Undefined when the line is clear. */
  readonly stoppedBy?: Obstacle;
}

/** Everything that the rules and the tactics ask of the ground. */
export interface Space {
  /** B2: walls and shut doors stop sight; windows do not. */
  sees(from: Place, to: Place): boolean;
  /** B2: the first thing that stops sight, if any does. */
  screenBetween(from: Place, to: Place): 'wall' | 'door' | undefined;
  /** B5: whether the shot crosses cover that is close to its target and not to the shooter. */
  hasCover(shooter: Place, target: Place): boolean;
  /** B1, B6: why nobody can stand here, if so. A flyer can be above what is impassable. */
  faultAt(position: Position): 'outside' | 'impassable' | undefined;
  /** B6: the height of the ground. */
  floorAt(position: Position): number;
  /** B3: the shortest way, or its first `limit` metres; null when there is none. */
  way(from: Place, to: Place, gait: Gait, limit?: number): Way | null;
  /**
   * B3: at most `limit` metres along the way to someone, stopping once within `gap` and in sight. With no way to
   * it, along the way to a place from which it is so; null when there is no such place either.
   */
  toward(from: Place, goal: Place, gait: Gait, limit: number, gap: number): Way | null;
  /** B3: a rush, a gallop or a push. It opens no door, and stops short of what is in its way. */
  straight(from: Place, to: Place, gait: Gait): Straight;
  /** B4: the doors that a hand reaches from here. */
  doorsWithin(from: Place, reach: number): readonly string[];
  /** B7: places at most `limit` metres' walk away that are behind cover from a threat, or out of its sight. */
  shelters(from: Place, threat: Place, limit: number): readonly Way[];
}
